//! What a position is worth under perfect play.

use std::collections::BTreeMap;
use std::ops::Neg;

use crate::game::{Cell, Game, Status};

/// What playing each cell is worth, where that is proven.
pub(crate) type Values = BTreeMap<Cell, Value>;

/// A proven result, for one player. What is not proven has no `Value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The value of a finished game, for the player whose turn it would be.
    pub(crate) fn at_end(game: &Game) -> Option<Self> {
        match game.status() {
            Status::Win(_) => Some(Self::Loss),
            Status::Draw => Some(Self::Draw),
            Status::Continue => None,
        }
    }

    /// The word for it in JSON.
    pub(crate) fn name(value: Option<Self>) -> &'static str {
        match value {
            Some(Self::Win) => "win",
            Some(Self::Draw) => "draw",
            Some(Self::Loss) => "loss",
            None => "unknown",
        }
    }
}

/// The same result, for the other player.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
