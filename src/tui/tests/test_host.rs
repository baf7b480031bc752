//! A world for the event loop in which the test sets the clock, and nothing happens unasked.

use std::collections::VecDeque;
use std::io;
use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::controller::{Answer, Job, JobId, Thinker, ThinkingTime};
use crate::engine::{SearchControl, Threads};
use crate::link::{LinkCommand, LinkEvent};
use crate::tui::host::{Host, Message};

pub(super) const TIME: ThinkingTime = ThinkingTime {
    time: Some(Duration::from_millis(20)),
    is_repeatable: true,
    threads: Threads::ONE,
};

pub(super) struct TestHost {
    now: Duration,
    /// How far the clock may go while the loop waits.
    pub(super) stop_time: Duration,
    /// What the loop gets when it next waits.
    pub(super) messages: Vec<Message>,
    /// While this is set, jobs wait in `held` as if the engine were slow.
    pub(super) is_slow: bool,
    pub(super) held: Vec<(JobId, Job)>,
    pub(super) is_in_background: bool,
    pub(super) clipboard: String,
    pub(super) link_commands: Vec<LinkCommand>,
    pub(super) before_link_command: Box<dyn Fn()>,
    pub(super) link_events: VecDeque<LinkEvent>,
    /// The store reads on real threads, which send to this.
    channel: (Sender<Message>, Receiver<Message>),
}

impl TestHost {
    pub(super) fn new() -> Self {
        Self {
            now: Duration::ZERO,
            stop_time: Duration::ZERO,
            messages: Vec::new(),
            is_slow: false,
            held: Vec::new(),
            is_in_background: false,
            clipboard: String::new(),
            link_commands: Vec::new(),
            before_link_command: Box::new(|| {}),
            link_events: VecDeque::new(),
            channel: mpsc::channel(),
        }
    }

    pub(super) fn message_from_a_thread(&self) -> Message {
        self.channel.1.recv_timeout(Duration::from_secs(60)).unwrap()
    }
}

pub(super) fn answers_to(job: &Job) -> Vec<Answer> {
    // Ultimate's network is slow in a debug build.
    let is_ultimate = job.game.small_boards().is_some();
    let time = TIME.time.map(|time| if is_ultimate { time / 20 } else { time });
    let (mut thinker, mut answers) = (Thinker::new(ThinkingTime { time, ..TIME }), Vec::new());
    thinker.run(job, &SearchControl::default(), |answer| answers.push(answer));
    answers
}

impl Host for TestHost {
    fn now(&self) -> Duration {
        self.now
    }

    fn sender(&self) -> Sender<Message> {
        self.channel.0.clone()
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Message> {
        if self.messages.is_empty() {
            self.now = timeout.map_or(self.stop_time, |time| self.stop_time.min(self.now + time));
        }
        mem::take(&mut self.messages)
    }

    fn start_job(&mut self, id: JobId, job: Job) -> io::Result<Vec<Answer>> {
        if self.is_slow {
            self.held.push((id, job));
            return Ok(Vec::new());
        }
        Ok(answers_to(&job))
    }

    fn stop_job(&mut self) {}

    fn command_link(&mut self, command: LinkCommand) {
        (self.before_link_command)();
        self.link_commands.push(command);
    }

    fn next_link_event(&mut self) -> Option<LinkEvent> {
        self.link_events.pop_front()
    }

    fn watch_terminal(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn has_terminal(&mut self) -> io::Result<bool> {
        Ok(!self.is_in_background)
    }

    fn reset_terminal(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn copy(&mut self, text: &str) -> io::Result<()> {
        text.clone_into(&mut self.clipboard);
        Ok(())
    }

    /// As if the shell had then been told `bg`.
    fn suspend(&mut self) -> io::Result<()> {
        self.is_in_background = true;
        Ok(())
    }
}
