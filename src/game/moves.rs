//! A move in any form of the game.

use std::fmt;

use super::cell::Cell;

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
