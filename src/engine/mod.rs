//! The computer's moves.

mod level;

pub(crate) use level::Level;

use crate::game::{Cell, Game, random_move};

/// The move that a level plays, or `None` once the game is over.
pub(crate) fn choose_move(game: &Game, level: Level, seed: u64) -> Option<Cell> {
    match level {
        Level::Random => random_move(game, seed),
    }
}
