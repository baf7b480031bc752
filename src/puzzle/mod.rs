//! Puzzles: positions where the player to move wins in a number of moves that is proven exact.
//!
//! Every search here is bounded by nodes and never by the clock, so a seed gives the same puzzle
//! on any machine.

mod clue;
mod generate;
mod judge;
mod missed;
mod position;
mod progress;
mod solving;

pub(crate) use clue::Clue;
pub(crate) use generate::{Length, Recipe};
pub(crate) use judge::{Verdict, judge};
pub(crate) use missed::missed_wins;
pub(crate) use position::Puzzle;
pub(crate) use progress::{Progress, PuzzleEnding, PuzzleResult, Source};
pub(crate) use solving::{Feedback, PuzzleHint, Solving};

#[cfg(test)]
mod tests;
