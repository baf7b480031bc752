//! Going to a puzzle, and from one to the next.

use chrono::NaiveDate;

use super::messages::{Difficulty, Notice, PuzzleKind, Update};
use super::mode::Mode;
use super::open_puzzle::{OpenPuzzle, PuzzleState};
use super::state::Controller;
use crate::puzzle::{DailyResult, Length, Progress, PuzzleResult, Source};
use crate::store::StoreRequest;

/// What the choice of a puzzle goes by.
#[derive(Default)]
pub(crate) struct Puzzles {
    pub(crate) progress: Progress,
    pub(crate) today: NaiveDate,
    /// The result of a day's puzzle, once the player has played one to the win in this run.
    pub(crate) to_share: Option<DailyResult>,
}

impl Puzzles {
    pub(super) fn count(&mut self, result: PuzzleResult) {
        self.progress.count(result);
        if let Source::Daily(day) = result.source {
            self.to_share = self.progress.daily_result(day).or(self.to_share);
        }
    }
}

impl Controller {
    pub(super) fn open_puzzle(&mut self, wanted: PuzzleKind) {
        self.switch_to(Mode::Puzzle(Box::new(OpenPuzzle::new(wanted))));
        if wanted == PuzzleKind::FromGames {
            self.ask_store(StoreRequest::List);
        }
        self.load_progress();
        self.updates.push(Update::PuzzleWanted);
    }

    pub(super) fn load_progress(&mut self) {
        self.ask_store(StoreRequest::TellDate);
        self.ask_store(StoreRequest::LoadProgress);
    }

    pub(super) fn take_progress(&mut self, progress: Progress) {
        self.puzzles.progress = progress;
        if self.puzzle().is_some_and(|open| matches!(open.state, PuzzleState::Loading)) {
            self.search_for_a_puzzle();
        }
    }

    /// There is one puzzle a day, so a new one follows it.
    pub(super) fn next_puzzle(&mut self) {
        match self.puzzle().map(|open| (open.wanted, open.variant())) {
            Some((PuzzleKind::Today, Some(variant))) => {
                self.open_puzzle(PuzzleKind::New(variant, None))
            }
            Some(_) => {
                self.updates.push(Update::PuzzleWanted);
                self.search_for_a_puzzle();
            }
            None => {}
        }
    }

    /// The puzzles that follow keep as far from the player's rating as this one is.
    pub(super) fn change_length_of_puzzles(&mut self, difficulty: Difficulty) {
        let Mode::Puzzle(open) = &mut self.mode else { return };
        let Some(puzzle) = open.solving().map(|solving| &solving.puzzle) else { return };
        let (variant, step) =
            (puzzle.game.variant(), if difficulty == Difficulty::Harder { 1 } else { -1 });
        let length = puzzle.win_in.saturating_add_signed(step);
        if !Length::possible(variant).contains(&length) {
            return self.notify(Notice::NoSuchPuzzles(difficulty));
        }
        open.wanted = PuzzleKind::New(variant, None);
        open.extra_moves = length as i8 - self.puzzles.progress.length_for(variant) as i8;
        self.next_puzzle();
    }

    fn search_for_a_puzzle(&mut self) {
        if let Mode::Puzzle(open) = &mut self.mode {
            self.updates.extend(open.search(self.series.next_seed(), &self.puzzles, &self.listing));
        }
    }
}
