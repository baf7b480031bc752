//! Opening a review, and playing on from it or from the analysis board.
//!
//! A review is advice, which marks an unfinished game as assisted. So a stored game that is unfinished
//! is resumed first.

use std::mem;

use super::active_game::ActiveGame;
use super::messages::{Notice, Update};
use super::mode::Mode;
use super::open_review::OpenReview;
use super::state::Controller;
use crate::play::{Opponent, Record, Round, Setup, Starter};
use crate::store::Stored;

impl Controller {
    pub(super) fn review_game_in_play(&mut self) {
        if let Mode::Game(game) = &mut self.mode {
            if game.round.record().bars_the_coach() {
                return self.notify(Notice::CoachIsOff);
            }
            game.round.note_advice();
            let record = game.round.record().clone();
            self.open_review(record);
        }
    }

    pub(super) fn review_stored(&mut self, stored: Stored) {
        if stored.record.is_over() || stored.record.is_a_study() {
            self.open_review(stored.record);
        } else if stored.record.bars_the_coach() {
            self.notify(Notice::CoachIsOff);
        } else {
            self.resume(stored);
            self.review_game_in_play();
        }
    }

    fn open_review(&mut self, record: Record) {
        let closed = self.closed_review.take().filter(|closed| closed.record == record);
        let open = closed.unwrap_or_else(|| Box::new(OpenReview::new(record)));
        self.mode = Mode::Review { open, back_to: Box::new(mem::take(&mut self.mode)) };
        self.updates.push(Update::ReviewOpened);
    }

    /// Practice is a game of its own, so that the reviewed one stays as it is.
    pub(super) fn retry(&mut self, index: usize) {
        let Some(open) = self.review() else { return };
        let Some(retry) = open.retry(index) else { return };
        let record = open.record.practice_from(retry.position.clone());
        self.series.follow(&record, &mut self.settings.setup);
        self.open_new(ActiveGame::retrying(Round::resume(record), retry));
    }

    pub(super) fn play_on(&mut self, opponent: Opponent) {
        let Some(game) = self.analysis_board().map(|board| board.game().clone()) else { return };
        let starter =
            if game.to_move() == game.start().to_move { Starter::You } else { Starter::Opponent };
        self.settings.setup = Setup { opponent, ..self.settings.setup.with(game.variant()) };
        if opponent != Opponent::Human {
            self.settings.setup.starter = starter;
        }
        let record = self.next_record(self.settings.setup, game.clone()).practice_from(game);
        self.open_new(ActiveGame::new(Round::resume(record)));
    }
}
