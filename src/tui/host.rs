//! All that the event loop needs of the world outside: the clock, threads, sockets, and the terminal's modes.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::terminal::{TerminalEvent, TerminalGuard};
use super::worker::Worker;
use crate::controller::{Answer, Job, JobId, ThinkingTime};
use crate::link::{LinkCommand, LinkEvent, Sockets};

/// A long burst of keys is shown in steps, and not only once it has all been read.
const MOST_MESSAGES_A_FRAME: usize = 512;

/// What other threads tell the event loop. All go down one channel, so it has one thing to wait on.
pub(super) enum Message {
    Terminal(TerminalEvent),
    Answer(JobId, Answer),
    /// The store has read something in the background.
    StoreReady,
    /// The link to a friend has an event.
    LinkReady,
}

pub(super) trait Host {
    /// The time since the start.
    fn now(&self) -> Duration;

    fn sender(&self) -> Sender<Message>;

    /// Sleeps until a message comes or the timeout has passed, and gives the messages that wait.
    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Message>;

    /// Stops any job under way, and starts this one. It returns the answers that are ready at once,
    /// and the rest come as messages.
    fn start_job(&mut self, id: JobId, job: Job) -> io::Result<Vec<Answer>>;

    fn stop_job(&mut self);

    fn command_link(&mut self, command: LinkCommand);

    fn next_link_event(&mut self) -> Option<LinkEvent>;

    /// From now on, keys and signals come as messages.
    fn watch_terminal(&mut self) -> io::Result<()>;

    /// Whether a frame may be drawn, which a job in the shell's background must not do.
    fn has_terminal(&mut self) -> io::Result<bool>;

    /// Sets the terminal's modes again, after the shell has had it.
    fn reset_terminal(&mut self) -> io::Result<()>;

    /// Puts this on the clipboard, if the terminal or the system allows.
    fn copy(&mut self, text: &str) -> io::Result<()>;

    /// Goes back to the shell, and returns when the process is continued.
    fn suspend(&mut self) -> io::Result<()>;
}

pub(super) struct RealHost {
    start: Instant,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    worker: Worker,
    sockets: Sockets,
    guard: TerminalGuard,
}

impl RealHost {
    pub(super) fn take_terminal(out: &mut impl Write, time: ThinkingTime) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let (worker, guard) = (Worker::new(time, sender.clone()), TerminalGuard::take(out)?);
        let to_wake = sender.clone();
        let sockets = Sockets::new(move || drop(to_wake.send(Message::LinkReady)));
        Ok(Self { start: Instant::now(), sender, messages, worker, sockets, guard })
    }

    pub(super) fn hand_back(self, outcome: anyhow::Result<()>) -> anyhow::Result<()> {
        self.guard.hand_back(outcome)
    }
}

impl Host for RealHost {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn sender(&self) -> Sender<Message> {
        self.sender.clone()
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Message> {
        let first = match timeout {
            Some(timeout) => self.messages.recv_timeout(timeout).ok(),
            None => self.messages.recv().ok(),
        };
        first.into_iter().chain(self.messages.try_iter()).take(MOST_MESSAGES_A_FRAME).collect()
    }

    fn start_job(&mut self, id: JobId, job: Job) -> io::Result<Vec<Answer>> {
        self.worker.start(id, job)
    }

    fn stop_job(&mut self) {
        self.worker.stop();
    }

    fn command_link(&mut self, command: LinkCommand) {
        self.sockets.carry_out(command);
    }

    fn next_link_event(&mut self) -> Option<LinkEvent> {
        self.sockets.next_event()
    }

    fn watch_terminal(&mut self) -> io::Result<()> {
        let sender = self.sender();
        self.guard.watch(move |event| drop(sender.send(Message::Terminal(event))))
    }

    fn has_terminal(&mut self) -> io::Result<bool> {
        self.guard.is_held_or_taken_back()
    }

    fn reset_terminal(&mut self) -> io::Result<()> {
        self.guard.take_again()
    }

    fn copy(&mut self, text: &str) -> io::Result<()> {
        self.guard.copy(text)
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.guard.suspend()
    }
}
