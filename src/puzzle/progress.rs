//! How a player has done at puzzles. Like the scores, it is counted from the results.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;

use super::daily::DailyResult;
use super::rating::PuzzleRating;
use super::result::{Help, PositionId, PuzzleEnding, PuzzleResult, Source};
use crate::game::{AnyGame, Variant};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    figures: BTreeMap<Variant, Figures>,
    /// The puzzles solved since the last miss.
    streak: usize,
    /// Each puzzle's first win, or else its latest miss.
    standings: HashMap<PuzzleId, PuzzleResult>,
    solved_with_no_help: HashSet<PositionId>,
}

/// For the puzzles of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figures {
    pub(crate) tried: usize,
    pub(crate) solved: usize,
    pub(crate) on_first_try: usize,
    pub(crate) on_second_try: usize,
    pub(crate) rating: PuzzleRating,
}

/// A puzzle can be played again, but it counts only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PuzzleId {
    Day(NaiveDate),
    Position(PositionId),
}

impl Progress {
    /// Adds a result that is later than all those already counted.
    pub(crate) fn count(&mut self, result: PuzzleResult) {
        let PuzzleResult { variant, position, win_in, source, ending, help } = result;
        if ending == PuzzleEnding::Solved {
            self.solved_with_no_help.insert(position);
        }
        let id = PuzzleId::new(source, position);
        let earlier = self.standings.get(&id).map(|earlier| earlier.ending);
        if earlier.is_some_and(|earlier| earlier != PuzzleEnding::Missed) {
            return;
        }
        self.standings.insert(id, result);

        let figures = self.figures.entry(variant).or_insert_with(|| Figures::at_first(variant));
        figures.tried += usize::from(earlier.is_none());
        figures.solved += usize::from(ending != PuzzleEnding::Missed);
        if earlier.is_none() && ending == PuzzleEnding::Solved {
            figures.on_first_try += 1;
            figures.rating.count_solved(win_in);
            self.streak += 1;
        } else if earlier.is_none() {
            figures.rating.count_missed(win_in);
            self.streak = 0;
        }
        if ending == PuzzleEnding::Finished && help == Help::SECOND_TRY {
            figures.on_second_try += 1;
            figures.rating.count_second_try(win_in);
        }
    }

    /// Of every game in which a puzzle has been tried.
    pub(crate) fn figures(&self) -> &BTreeMap<Variant, Figures> {
        &self.figures
    }

    pub(crate) fn total(&self, count: impl Fn(&Figures) -> usize) -> usize {
        self.figures.values().map(count).sum()
    }

    pub(crate) fn streak(&self) -> usize {
        self.streak
    }

    pub(crate) fn rating(&self, variant: Variant) -> PuzzleRating {
        self.figures.get(&variant).map_or(PuzzleRating::at_first(variant), |own| own.rating)
    }

    pub(crate) fn length_for(&self, variant: Variant) -> u8 {
        self.rating(variant).length(variant)
    }

    pub(crate) fn has_solved_with_no_help(&self, game: &AnyGame) -> bool {
        self.solved_with_no_help.contains(&PositionId::of(game))
    }

    /// What the player had needed when they left this puzzle. A missed win starts afresh each time,
    /// since it comes back until it is solved with no help.
    pub(crate) fn help_so_far(&self, source: Source, game: &AnyGame) -> Help {
        match self.standings.get(&PuzzleId::new(source, PositionId::of(game))) {
            Some(left) if left.ending == PuzzleEnding::Missed && source != Source::OwnGame => {
                left.help
            }
            _ => Help::NONE,
        }
    }

    /// `None` until that day's puzzle has been played to the win.
    pub(crate) fn daily_result(&self, day: NaiveDate) -> Option<DailyResult> {
        let &PuzzleResult { win_in, help, .. } = self.win_on(day)?;
        Some(DailyResult { day, win_in, help, days_in_a_row: self.days_in_a_row(day) })
    }

    pub(crate) fn has_done(&self, day: NaiveDate) -> bool {
        self.win_on(day).is_some()
    }

    /// The run is not broken while today's puzzle can still be done.
    pub(crate) fn days_in_a_row(&self, today: NaiveDate) -> usize {
        let before = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
        usize::from(self.has_done(today)) + before.take_while(|&day| self.has_done(day)).count()
    }

    fn win_on(&self, day: NaiveDate) -> Option<&PuzzleResult> {
        self.standings.get(&PuzzleId::Day(day)).filter(|it| it.ending != PuzzleEnding::Missed)
    }
}

/// From the oldest result on.
impl FromIterator<PuzzleResult> for Progress {
    fn from_iter<I: IntoIterator<Item = PuzzleResult>>(results: I) -> Self {
        let mut progress = Self::default();
        results.into_iter().for_each(|result| progress.count(result));
        progress
    }
}

impl Figures {
    fn at_first(variant: Variant) -> Self {
        let rating = PuzzleRating::at_first(variant);
        Self { tried: 0, solved: 0, on_first_try: 0, on_second_try: 0, rating }
    }
}

impl PuzzleId {
    fn new(source: Source, position: PositionId) -> Self {
        if let Source::Daily(day) = source { Self::Day(day) } else { Self::Position(position) }
    }
}
