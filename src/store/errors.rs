//! What can go wrong with files. These are data, and `text` words them in each language.

use std::io;
use std::path::PathBuf;

use crate::game::notation::ListError;
use crate::game::{FiveRule, Mark, Variant};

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
    TooLarge,
    NotUtf8,
    Newer,
    Malformed {
        line: usize,
    },
    BadField(&'static str),
    BadBoard,
    /// The board would do, but not under this rule.
    NeedsFive(FiveRule),
    BadMove(Variant, ListError),
    /// A line of a `.psq` record that stands among the moves, but is not one.
    NotAMove(String),
    /// An SGF record of some other game.
    OtherGame,
    UnknownRule(String),
    TooDeep,
    OutOfTurn(Mark),
    AtLine(usize, Box<Self>),
    /// The record names no rule, and under this one it would not have had the error.
    TryRule(FiveRule, Box<Self>),
}

impl FileError {
    pub(super) fn at_line(self, line: usize) -> Self {
        Self::AtLine(line, Box::new(self))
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
