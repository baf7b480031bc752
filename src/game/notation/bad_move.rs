//! What can be wrong with a move that a person or a file gives.

use crate::game::{Move, MoveError};

/// The text names no move, or the rules refuse the one that it names. Strings hold what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadMove {
    Unreadable(String),
    TooLong,
    /// It has a row or a column 0.
    Zero,
    /// No board has this cell, or a file counts it from outside its own.
    NoSuchCell(String),
    Illegal(Move, MoveError),
}

impl BadMove {
    pub(crate) fn is_off_the_board(&self) -> bool {
        matches!(self, Self::NoSuchCell(_) | Self::Illegal(_, MoveError::OffBoard))
    }
}
