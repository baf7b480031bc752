//! Standard input, a line at a time, with a way to stop waiting when a flag falls or a friend moves.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::input::{InputLine, read_line};

/// A read cannot be given up, so one that may have to be is left to a thread.
pub(super) struct Keyboard {
    /// `None` is an interruption.
    sender: Sender<Option<io::Result<InputLine>>>,
    receiver: Receiver<Option<io::Result<InputLine>>>,
    is_thread_reading: bool,
    put_back: Option<InputLine>,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, is_thread_reading: false, put_back: None }
    }

    /// Each call of it ends one wait.
    pub(super) fn interrupter(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(None))
    }

    /// Whether the lines come from a file or a program, which may have written them all ahead.
    pub(super) fn is_a_script(&self) -> bool {
        !io::stdin().is_terminal()
    }

    pub(super) fn read(&mut self) -> io::Result<Option<InputLine>> {
        if self.is_thread_reading || self.put_back.is_some() {
            return self.read_within(None);
        }
        read_line(&mut io::stdin().lock()).map(Some)
    }

    /// `None` if the `limit` or an interruption comes first. Then a later call gets the line.
    pub(super) fn read_within(&mut self, limit: Option<Duration>) -> io::Result<Option<InputLine>> {
        if self.put_back.is_none() && !self.is_thread_reading {
            let sender = self.sender.clone();
            thread::Builder::new()
                .spawn(move || sender.send(Some(read_line(&mut io::stdin().lock()))))?;
            self.is_thread_reading = true;
        }
        if self.put_back.is_none() {
            self.wait(limit)?;
        }
        Ok(self.put_back.take())
    }

    /// The same, but any line stays to be read.
    pub(super) fn wait(&mut self, limit: Option<Duration>) -> io::Result<()> {
        let received = match limit {
            Some(time) => self.receiver.recv_timeout(time).ok(),
            None => self.receiver.recv().ok(),
        };
        if let Some(line) = received.flatten() {
            self.is_thread_reading = false;
            self.put_back(line?);
        }
        Ok(())
    }

    pub(super) fn put_back(&mut self, line: InputLine) {
        self.put_back = Some(line);
    }
}
