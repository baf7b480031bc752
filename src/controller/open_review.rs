//! A review, and the game that it is of.

use super::thinking::{Job, Task};
use crate::coach::{Retry, Review};
use crate::game::Mark;
use crate::play::Record;

pub(crate) struct OpenReview {
    pub(crate) record: Record,
    pub(crate) review: Review,
}

impl OpenReview {
    pub(crate) fn new(record: Record) -> Self {
        let learners = Mark::BOTH.into_iter().filter(|&mark| record.players.is_human(mark));
        let mut review = Review::new(record.game().clone(), record.status(), learners.collect());
        review.opening = record.opening;
        Self { review, record }
    }

    pub(super) fn job(&self) -> Option<Job> {
        (!self.review.is_finished()).then(|| Job::about(&self.record, Task::Review))
    }

    /// Whether the engine's findings are still to come, but will have before the player looks.
    pub(crate) fn is_about_to_finish(&self) -> bool {
        self.job().is_some_and(|job| job.is_instant())
    }

    /// A second try at a move, if it is a person's and has a lesson.
    pub(crate) fn retry(&self, index: usize) -> Option<Retry> {
        let note = self.review.notes.get(index)?;
        Retry::new(self.record.game(), note).filter(|_| self.record.players.is_human(note.mark))
    }
}
