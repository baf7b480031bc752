//! The classic game on any board: a run of marks in a row wins.
//!
//! [`game`] is all of 3×3. [`five_rule`] and [`pattern`] only matter to five in a row.

mod five_rule;
mod game;
mod line;
mod pattern;
mod position;
mod referee;
mod tactics;

pub(crate) use five_rule::{FiveRule, Foul};
pub use game::{Game, MoveError};
pub(crate) use pattern::{Pattern, Shape};
pub(super) use position::example;
pub(crate) use referee::Referee;
