//! A review, and the game that it is of.

use super::thinking::{Job, Task};
use crate::coach::{Note, Retry, Review};
use crate::play::Record;

pub(crate) struct OpenReview {
    pub(crate) record: Record,
    pub(crate) review: Review,
}

impl OpenReview {
    pub(super) fn new(record: Record) -> Self {
        Self { review: Review::new(record.game().clone()), record }
    }

    pub(super) fn job(&self) -> Option<Job> {
        (!self.review.is_finished()).then(|| Job::about(&self.record, Task::Review))
    }

    /// A second try at a move, if it is a person's and has a lesson.
    pub(crate) fn retry(&self, index: usize) -> Option<Retry> {
        let note = self.review.note(index)?;
        Retry::new(self.record.game(), note).filter(|_| self.record.players.is_human(note.mark))
    }

    /// The move that the people in the game have most to learn from.
    pub(crate) fn key_move(&self) -> Option<&Note> {
        self.review.focus(|mark| self.record.players.is_human(mark))
    }
}
