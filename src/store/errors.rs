//! What can go wrong with files. These are data, and `text` words them in each language.

use std::io;
use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::game::notation::{ListError, Tag};
use crate::game::{GameKind, GomokuRule, StartError, Status, Variant};

/// Something that the player should know of, though the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    NoHome,
    NotSaved(io::ErrorKind),
    NotDeleted(io::ErrorKind),
    Damaged(PathBuf, FileError),
}

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    Unreadable(io::ErrorKind),
    TooLarge {
        mebibytes: usize,
    },
    /// Its bytes are not text in this charset.
    NotText(&'static Encoding),
    UnknownCharset(String),
    /// A text swallows its closing bracket, and with it the next property. A wrong charset can do that.
    TextRunsOn,
    RenLib,
    /// A move list has a comment or a variation in brackets.
    BracketedMoves,
    Newer,
    Malformed {
        line: usize,
    },
    BadField(&'static str),
    BadBoard,
    /// The board would do, but not under this rule.
    NeedsFive(GomokuRule),
    BadMove(Variant, ListError),
    /// A line of a `.psq` record that stands among the moves, but is not one.
    NotAMove(String),
    /// An SGF record of some other game.
    OtherGame,
    /// An SGF record that is marked as go, or not at all, on a board that go is played on.
    LikelyGo,
    UnknownRule(String),
    BadTag(Tag),
    /// It has this tag for a game that has no choice of board or rule.
    OnlyForClassic(&'static str, GameKind),
    BadStart(Variant, StartError),
    /// The record gives one result, and its moves another.
    WrongResult {
        recorded: Status,
        played: Status,
    },
    AtLine(usize, Box<Self>),
    /// The record names no rule, and under this one it would not have had the error.
    TryRule(GomokuRule, Box<Self>),
}

impl FileError {
    pub(super) fn at_line(self, line: usize) -> Self {
        Self::AtLine(line, Box::new(self))
    }

    /// The same error with no line.
    pub(crate) fn cause(&self) -> &Self {
        if let Self::AtLine(_, cause) = self { cause } else { self }
    }

    /// For a file whose lines are those of the move list.
    pub(super) fn of_list(variant: Variant, error: ListError) -> Self {
        let line = error.line;
        Self::BadMove(variant, error).at_line(line)
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}
