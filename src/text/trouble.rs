//! What can go wrong with files, in a form that any language can put into words.

use std::io;
use std::path::PathBuf;

use crate::game::Rules;
use crate::game::notation::ListError;

/// Something that the player should know of, though the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    NoHome,
    NotSaved(io::ErrorKind),
    NotDeleted(io::ErrorKind),
    Damaged(PathBuf, Damage),
}

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Unreadable(io::ErrorKind),
    TooLarge,
    Newer,
    Malformed {
        line: usize,
    },
    BadField(&'static str),
    BadBoard,
    BadMove(Rules, ListError),
    /// A line of a `.psq` record that stands among the moves, but is not one.
    NotAMove(String),
    AtLine(usize, Box<Self>),
}

impl Damage {
    /// For a file whose lines are those of the move list.
    pub(crate) fn of_list(rules: Rules, error: ListError) -> Self {
        Self::AtLine(error.line, Box::new(Self::BadMove(rules, error)))
    }
}

impl From<io::Error> for Damage {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}
