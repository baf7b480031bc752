//! The classic game on any board: a run of marks in a row wins.
//!
//! [`game`] is all of 3×3. [`gomoku_rule`] and [`pattern`] only matter to five in a row.

mod game;
mod gomoku_rule;
mod line;
mod pattern;
mod position;
mod referee;

pub use game::Game;
pub(crate) use gomoku_rule::{Foul, GomokuRule};
pub(crate) use line::Line;
pub(crate) use pattern::{Pattern, Shape};
pub(super) use position::example;
pub(crate) use referee::Referee;
