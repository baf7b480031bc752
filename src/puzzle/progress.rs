//! How a player has done at puzzles. Like the scores, it is worked out from the results.

use std::collections::HashSet;

use chrono::NaiveDate;
use strum::{IntoStaticStr, VariantArray};

use super::generate::Length;
use crate::game::notation::Named;
use crate::game::{AnyGame, Variant};

/// A puzzle that is solved gains a point, and this many points make the wins a move longer.
const POINTS_A_LENGTH: u8 = 3;
const POINTS_LOST_BY_A_MISS: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The oldest first.
    results: Vec<PuzzleResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleResult {
    /// The position that was set.
    pub(crate) game: AnyGame,
    pub(crate) win_in: u8,
    pub(crate) source: Source,
    pub(crate) ending: PuzzleEnding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    New,
    Daily(NaiveDate),
    OwnGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PuzzleEnding {
    /// With no hint and no wrong move.
    Solved,
    /// It is noted at the first hint or wrong move, so that leaving does not save a streak.
    Missed,
    /// Played to the win after a miss.
    Finished,
}

impl Progress {
    pub(crate) fn new(results: Vec<PuzzleResult>) -> Self {
        Self { results }
    }

    pub(crate) fn add(&mut self, result: PuzzleResult) {
        self.results.push(result);
    }

    pub(crate) fn solved(&self) -> usize {
        self.first_tries().filter(|result| result.ending == PuzzleEnding::Solved).count()
    }

    /// The puzzles solved since the last miss.
    pub(crate) fn streak(&self) -> usize {
        let is_solved = |result: &PuzzleResult| result.ending == PuzzleEnding::Solved;
        self.first_tries().fold(0, |streak, result| if is_solved(result) { streak + 1 } else { 0 })
    }

    /// To miss a harder puzzle than this costs nothing, and to solve an easier one gains nothing.
    pub(crate) fn length_for(&self, variant: Variant) -> u8 {
        let (least, most) = Length::usual(variant).into_inner();
        let length = |points: u8| least + points / POINTS_A_LENGTH;
        let most_points = (most - least + 1) * POINTS_A_LENGTH - 1;
        let own = self.first_tries().filter(|result| result.game.variant() == variant);
        length(own.fold(0, |points, result| match result.ending {
            PuzzleEnding::Solved if result.win_in >= length(points) => most_points.min(points + 1),
            PuzzleEnding::Missed if result.win_in <= length(points) => {
                points.saturating_sub(POINTS_LOST_BY_A_MISS)
            }
            _ => points,
        }))
    }

    pub(crate) fn has_solved(&self, game: &AnyGame) -> bool {
        self.results
            .iter()
            .any(|result| result.ending == PuzzleEnding::Solved && result.game == *game)
    }

    /// Whether that day's puzzle was played to the win, with help or without.
    pub(crate) fn has_done(&self, day: NaiveDate) -> bool {
        self.results.iter().any(|result| {
            result.source == Source::Daily(day) && result.ending != PuzzleEnding::Missed
        })
    }

    /// The run is not broken while today's puzzle can still be done.
    pub(crate) fn days_in_a_row(&self, today: NaiveDate) -> usize {
        let before = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        usize::from(self.has_done(today)) + before.take_while(|&day| self.has_done(day)).count()
    }

    /// A puzzle can be played again, but it counts only once. A missed win comes back, and counts
    /// until it is solved.
    fn first_tries(&self) -> impl Iterator<Item = &PuzzleResult> {
        let (mut days, mut positions) = (HashSet::new(), HashSet::new());
        self.results.iter().filter(move |result| match (result.ending, result.source) {
            (PuzzleEnding::Finished, _) => false,
            (_, Source::Daily(day)) => days.insert(day),
            (PuzzleEnding::Missed, Source::OwnGame) => !positions.contains(&result.game),
            (_, Source::New | Source::OwnGame) => positions.insert(&result.game),
        })
    }
}

impl Named for PuzzleEnding {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
