//! The rules of the game, with no input, output, clock or thread.
//!
//! [`Game`] is the classic game, and is public. The rest of the program plays through [`AnyGame`],
//! which can hold any form of the game.

mod any_game;
mod cell;
mod classic;
mod line;
mod mark;
pub(crate) mod notation;
mod random;
mod rules;

pub(crate) use any_game::{AnyGame, Explanation, Move, Position, Refusal, Tactic, Variant};
pub use cell::Cell;
pub(crate) use cell::Step;
pub use classic::{Game, MoveError};
pub use mark::{Mark, Status};
pub(crate) use random::SeededRng;
pub use random::random_move;
pub use rules::{Rules, RulesError};

#[cfg(test)]
mod tests;
