//! Runs the engine's jobs on another thread, so that the screen never waits for one.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::host::Message;
use crate::controller::{Answer, Job, JobId, Thinker, ThinkingTime};
use crate::engine::SearchControl;

pub(super) struct Worker {
    time: ThinkingTime,
    answers: Sender<Message>,
    /// For the jobs that are quicker to run here than to hand over.
    instant_thinker: Thinker,
    /// The thread starts with its first job, so the small game never has one.
    jobs: Option<Sender<(JobId, Job, Arc<SearchControl>)>>,
    control: Arc<SearchControl>,
}

impl Worker {
    pub(super) fn new(time: ThinkingTime, answers: Sender<Message>) -> Self {
        let instant_thinker = Thinker::new(time);
        Self { time, answers, instant_thinker, jobs: None, control: Arc::default() }
    }

    /// Stops any job under way, and starts this one. Returns the answers that are ready at once.
    pub(super) fn start(&mut self, id: JobId, job: Job) -> io::Result<Vec<Answer>> {
        self.stop();
        self.control = Arc::default();
        let mut answers = Vec::new();
        if job.is_instant() {
            self.instant_thinker.run(&job, &self.control, |answer| answers.push(answer));
            return Ok(answers);
        }
        let jobs = self.jobs.take().map_or_else(|| self.spawn(), Ok)?;
        // The thread only ends once this sender is dropped, so sending cannot fail.
        let _ = self.jobs.insert(jobs).send((id, job, Arc::clone(&self.control)));
        Ok(answers)
    }

    pub(super) fn stop(&self) {
        self.control.stop();
    }

    fn spawn(&self) -> io::Result<Sender<(JobId, Job, Arc<SearchControl>)>> {
        let (sender, jobs) = mpsc::channel::<(JobId, Job, Arc<SearchControl>)>();
        let (mut thinker, answers) = (Thinker::new(self.time), self.answers.clone());
        thread::Builder::new().spawn(move || {
            for (id, job, control) in jobs.iter().filter(|(.., control)| !control.is_stopped()) {
                thinker
                    .run(&job, &control, |answer| drop(answers.send(Message::Answer(id, answer))));
            }
        })?;
        Ok(sender)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}
