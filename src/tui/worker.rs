//! Runs the engine's jobs.

use std::io;

use super::event::Event;
use super::thinking::{Job, JobId};

pub(super) struct Worker;

impl Worker {
    pub(super) fn new(_report: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self
    }

    /// Returns the answers that are ready at once.
    pub(super) fn start(&mut self, id: JobId, job: Job) -> io::Result<Vec<Event>> {
        let mut answers = Vec::new();
        job.run(|answer| answers.push(Event::Answer(id, answer)));
        Ok(answers)
    }

    pub(super) fn stop(&mut self) {}
}
