//! Games in progress: who plays which mark, whose turn it is, undo and redo, and the score.
//!
//! Both the full screen and line mode play through this layer, so they cannot differ.

mod launch;
mod pace;
mod record;
mod round;
mod scores;
mod series;
mod setup;

pub(crate) use launch::{Launch, Opening};
pub(crate) use pace::Pace;
pub(crate) use record::{Outcome, Players, Record};
pub(crate) use round::{Notice, Round, Turn};
pub(crate) use scores::{Scores, Tally};
pub(crate) use series::Series;
pub(crate) use setup::{Opponent, Setup, Starter};

#[cfg(test)]
mod tests;
