//! What an engine thinks of a position that it has not proven.

use std::ops::Neg;

use super::value::Value;
use crate::game::Move;

/// One player's expected score, with a draw as a half. It is never 0 or 100%, as only a proof is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Estimate {
    percent: u8,
}

/// How a position looks for the player to move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opinion {
    pub(crate) estimate: Estimate,
    pub(crate) best: Move,
    /// How play might go on after that move.
    pub(crate) replies: Vec<Move>,
    /// How many moves of both players it has looked ahead.
    pub(crate) depth: usize,
}

/// What is known of a position or a move, for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Proven(Value),
    Estimated(Estimate),
}

impl Estimate {
    /// From a search's scale, which runs from -1 to 1.
    pub(crate) fn of_rating(rating: f32) -> Self {
        Self { percent: ((50.0 + 50.0 * rating).round() as u8).clamp(1, 99) }
    }

    pub(crate) fn percent(self) -> u8 {
        self.percent
    }

    /// From 0 to 1, as JSON has it.
    pub(crate) fn share(self) -> f64 {
        f64::from(self.percent) / 100.0
    }
}

impl Opinion {
    pub(crate) fn line(&self) -> Vec<Move> {
        [&[self.best], &self.replies[..]].concat()
    }
}

impl Standing {
    pub(crate) fn value(self) -> Option<Value> {
        if let Self::Proven(value) = self { Some(value) } else { None }
    }

    pub(crate) fn estimate(self) -> Option<Estimate> {
        if let Self::Estimated(estimate) = self { Some(estimate) } else { None }
    }

    pub(crate) fn percent(self) -> u8 {
        match self {
            Self::Proven(Value::Loss) => 0,
            Self::Proven(Value::Draw) => 50,
            Self::Proven(Value::Win) => 100,
            Self::Estimated(estimate) => estimate.percent,
        }
    }
}

/// The same, for the other player.
impl Neg for Standing {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(-value),
            Self::Estimated(Estimate { percent }) => {
                Self::Estimated(Estimate { percent: 100 - percent })
            }
        }
    }
}

/// An S-curve from -1 to 1. Unlike `tanh` it is quick, and the same on every platform.
pub(crate) fn squash(value: f32) -> f32 {
    value / (1.0 + value * value).sqrt()
}
