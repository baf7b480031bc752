//! The rules of the game, with no input, output, clock or thread.

mod cell;
mod line;
mod mark;
pub(crate) mod notation;
mod position;
mod random;
mod rules;

pub use cell::Cell;
pub(crate) use cell::Step;
pub use mark::Mark;
pub use position::{Game, MoveError, Status};
pub(crate) use random::Dice;
pub use random::random_move;
pub use rules::{Rules, RulesError};

#[cfg(test)]
mod tests;
