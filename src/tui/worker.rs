//! Runs the engine's jobs on another thread, so that the screen never waits for one.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::event::Event;
use super::thinking::{Job, JobId};
use crate::engine::Watch;
use crate::play::Pace;

pub(super) struct Worker {
    pace: Pace,
    report: Arc<dyn Fn(Event) + Send + Sync>,
    watch: Arc<Watch>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub(super) fn new(pace: Pace, report: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { pace, report: Arc::new(report), watch: Arc::default(), thread: None }
    }

    /// Stops any job under way. Returns the answers that are ready at once.
    pub(super) fn start(&mut self, id: JobId, job: Job) -> io::Result<Vec<Event>> {
        self.stop();
        self.watch = Arc::default();
        let (pace, watch, report) = (self.pace, Arc::clone(&self.watch), Arc::clone(&self.report));
        let mut answers = Vec::new();
        if job.is_instant() {
            job.run(pace, &watch, |answer| answers.push(Event::Answer(id, answer)));
            return Ok(answers);
        }
        let previous = self.thread.take();
        self.thread = Some(thread::Builder::new().spawn(move || {
            // One job at a time, or a burst of keys could have many holding tables at once.
            let _ = previous.map(JoinHandle::join);
            if !watch.is_stopped() {
                job.run(pace, &watch, |answer| report(Event::Answer(id, answer)));
            }
        })?);
        Ok(answers)
    }

    pub(super) fn stop(&self) {
        self.watch.stop();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}
