//! What comes back from the engine and from the store.

use super::mode::Mode;
use super::state::Controller;
use super::thinking::{Answer, JobId};
use crate::play::Record;
use crate::store::StoreReply;

impl Controller {
    /// An answer to a job that has been given up is dropped.
    pub(crate) fn accept_answer(&mut self, id: JobId, answer: Answer) {
        if id != self.job_id {
            return;
        }
        match (&mut self.mode, answer) {
            (Mode::Game(game), Answer::Opening(found)) => {
                self.updates.extend(game.take_opening(found));
            }
            (Mode::Game(game), answer) => self.updates.extend(game.accept(answer)),
            (Mode::Puzzle(open), answer) => {
                self.updates.extend(open.accept(answer, &self.puzzles.progress));
            }
            (Mode::Review { open, .. }, Answer::Findings(index, findings)) => {
                open.review.add(index, *findings)
            }
            (Mode::Analysis { board, .. }, answer) => board.accept(answer),
            _ => {}
        }
        while let Some(chosen) = self.mode.next_typed_ahead() {
            self.updates.extend(self.mode.play(chosen));
        }
        self.derive_effects();
    }

    /// Whether a reply changes anything. Most only confirm that a save has worked, as the last did.
    pub(crate) fn is_news(&self, reply: &StoreReply) -> bool {
        match reply {
            StoreReply::Saved(result) => result.as_ref().err() != self.save_failure.as_ref(),
            StoreReply::Listed(new) => {
                let old = &self.listing;
                (&new.games, &new.warnings, new.is_partial)
                    != (&old.games, &old.warnings, old.is_partial)
            }
            StoreReply::Progress(progress, warnings) => {
                *progress != self.puzzles.progress || !warnings.is_empty()
            }
            _ => true,
        }
    }

    pub(crate) fn accept_reply(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Listed(listing) => {
                if !listing.is_partial {
                    self.scores = listing.scores();
                }
                self.warning = self.warning.take().or(listing.warnings.first().cloned());
                self.listing = listing;
                if let Mode::Receiving(message) = &self.mode {
                    self.receive(Record::clone(message));
                }
                self.find_game_of_invitation();
            }
            StoreReply::Finished(record) => self.scores.count(&record),
            StoreReply::Date(today) => self.puzzles.today = today,
            StoreReply::Progress(progress, warnings) => {
                self.warning = warnings.into_iter().next().or(self.warning.take());
                self.take_progress(progress);
            }
            StoreReply::MovedOnElsewhere => self.forget_game(),
            StoreReply::Forked { seed } => {
                if let Some(game) = self.game_mut().filter(|game| game.round.record().seed == seed)
                {
                    game.round.stop_counting();
                }
            }
            StoreReply::LatestUnfinished(found) => match self.mode {
                Mode::Continuing => self.continue_game(found),
                _ => self.latest_unfinished = found,
            },
            StoreReply::Saved(result) => self.save_failure = result.err(),
            StoreReply::Warning(warning) => self.warning = Some(warning),
        }
        self.derive_effects();
    }
}
