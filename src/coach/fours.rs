//! The search for a win by fours, as a player is told of it.

use crate::engine::Budget;
use crate::engine::classic::shortest_win_by_fours;
use crate::game::{AnyGame, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fours {
    Searching,
    /// The shortest, up to the winning move.
    Found(Vec<Move>),
    ThereIsNone,
    OutOfTime,
}

impl Fours {
    /// Only the classic game has fours.
    pub(crate) fn search(game: &AnyGame, most_bytes: usize, budget: &mut Budget) -> Self {
        match game.as_classic().map(|game| shortest_win_by_fours(game, most_bytes, budget)) {
            Some(Ok(Some(line))) => Self::Found(line),
            Some(Ok(None)) | None => Self::ThereIsNone,
            Some(Err(_)) => Self::OutOfTime,
        }
    }
}
