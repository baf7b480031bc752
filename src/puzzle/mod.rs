//! Puzzles: positions where the player to move wins in a number of moves that is proven exact.
//!
//! Every search here is bounded by nodes and never by the clock, so a seed gives the same puzzle
//! on any machine.

mod clue;
mod compose;
mod daily;
mod generate;
mod judge;
mod length;
mod missed;
mod position;
mod progress;
mod rating;
mod result;
mod sketch;
mod solving;
mod stones;
mod theme;

pub(crate) use clue::Clue;
pub(crate) use daily::{DailyResult, daily_number};
pub(crate) use generate::Recipe;
pub(crate) use judge::{Verdict, judge};
pub(crate) use length::Length;
pub(crate) use missed::missed_wins;
pub(crate) use position::Puzzle;
pub(crate) use progress::Progress;
pub(crate) use result::{Help, PositionId, PuzzleEnding, PuzzleResult, Source};
pub(crate) use solving::{Feedback, PuzzleHint, Solving};
pub(crate) use theme::Theme;

#[cfg(test)]
mod tests;
