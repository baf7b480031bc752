//! A move in any form of the game, and why one can be refused.

use std::fmt;

use super::cell::Cell;
use super::classic::Foul;
use super::nine::Place;

/// One turn of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Move {
    Place(Cell),
    Slide {
        from: Cell,
        to: Cell,
    },
    /// Only a classic record and the analysis board have it. It is never among the legal moves, so
    /// no engine plays it or counts on it.
    Pass,
}

impl Move {
    /// The cell that holds the player's mark afterwards.
    pub(crate) fn target(self) -> Option<Cell> {
        match self {
            Self::Place(cell) | Self::Slide { to: cell, .. } => Some(cell),
            Self::Pass => None,
        }
    }

    /// The cell that a player points at first to make this move.
    pub(crate) fn start(self) -> Option<Cell> {
        match self {
            Self::Place(cell) | Self::Slide { from: cell, .. } => Some(cell),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Slide { from, to } => f.pad(&format!("{from}-{to}")),
            Self::Pass => f.pad("pass"),
        }
    }
}

/// Why a move that a player gave was not played. Strings hold what they typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Unreadable(String),
    TooLong,
    Zero,
    OffBoard(String),
    Taken(Cell),
    GameOver,
    NoPassing,
    Forbidden(Cell, Foul),
    /// The cell holds the mark that this very move would remove.
    NotGoneYet(Cell),
    NoPiece(Cell),
    OpponentsPiece(Cell),
    /// The piece has no free point next to it.
    Stuck(Cell),
    NoDestination(Cell),
    NoLine {
        from: Cell,
        to: Cell,
    },
    /// The player was sent to this board, and played in another.
    MustPlayIn(Place),
    ClosedBoard(Place),
}

impl Refusal {
    /// Whether a referee would end the game for it, so that a record can hold such a move.
    pub(crate) fn can_lose_a_game(&self) -> bool {
        matches!(self, Self::Forbidden(..) | Self::Taken(_))
    }
}
