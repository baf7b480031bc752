//! A player's rating at the puzzles of one game. It moves as an Elo rating does, with each puzzle
//! for an opponent that is rated by its length.

use std::fmt;

use super::length::Length;
use crate::game::Variant;

const WIN_IN_NONE: f64 = 600.0;
const POINTS_A_MOVE: f64 = 200.0;
/// Three puzzles solved in a row make the next a move longer.
const MOST_CHANGE: f64 = 80.0;
/// What a second try is worth, where the first is worth 1.
const SECOND_TRY: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleRating(f64);

impl PuzzleRating {
    pub(super) fn at_first(variant: Variant) -> Self {
        Self::of_length(*Length::usual(variant).start())
    }

    /// The length of the puzzles that it is a match for.
    pub(super) fn length(self, variant: Variant) -> u8 {
        let (least, most) = Length::usual(variant).into_inner();
        (((self.0 - WIN_IN_NONE) / POINTS_A_MOVE).round() as u8).clamp(least, most)
    }

    pub(super) fn count_solved(&mut self, win_in: u8) {
        self.0 += MOST_CHANGE * (1.0 - self.chance_to_solve(win_in));
    }

    pub(super) fn count_missed(&mut self, win_in: u8) {
        self.0 = (self.0 - MOST_CHANGE * self.chance_to_solve(win_in)).max(WIN_IN_NONE);
    }

    /// It follows a miss, and gives some of that back.
    pub(super) fn count_second_try(&mut self, win_in: u8) {
        self.0 += MOST_CHANGE * SECOND_TRY * (1.0 - self.chance_to_solve(win_in));
    }

    fn of_length(win_in: u8) -> Self {
        Self(WIN_IN_NONE + POINTS_A_MOVE * f64::from(win_in))
    }

    fn chance_to_solve(self, win_in: u8) -> f64 {
        1.0 / (1.0 + libm::exp10((Self::of_length(win_in).0 - self.0) / 400.0))
    }
}

impl fmt::Display for PuzzleRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}", self.0)
    }
}
