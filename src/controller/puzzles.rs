//! Going to a puzzle, and from one to the next.

use chrono::NaiveDate;

use super::messages::{PuzzleKind, Update};
use super::mode::Mode;
use super::open_puzzle::{OpenPuzzle, PuzzleState};
use super::state::Controller;
use crate::puzzle::Progress;
use crate::store::StoreRequest;

/// What the choice of a puzzle goes by. It is not read from the store until puzzles are opened.
#[derive(Default)]
pub(crate) struct Puzzles {
    pub(crate) progress: Progress,
    pub(crate) today: NaiveDate,
}

impl Controller {
    pub(super) fn open_puzzle(&mut self, wanted: PuzzleKind) {
        self.switch_to(Mode::Puzzle(Box::new(OpenPuzzle::new(wanted))));
        if wanted == PuzzleKind::FromGames {
            self.ask_store(StoreRequest::List);
        }
        self.ask_store(StoreRequest::LoadProgress);
        self.updates.push(Update::PuzzleWanted);
    }

    pub(super) fn take_progress(&mut self, progress: Progress, today: NaiveDate) {
        self.puzzles = Puzzles { progress, today };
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

    fn search_for_a_puzzle(&mut self) {
        if let Mode::Puzzle(open) = &mut self.mode {
            self.updates.extend(open.search(self.series.next_seed(), &self.puzzles, &self.listing));
        }
    }
}
