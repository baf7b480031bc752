//! Standard input, a line at a time, with a way to stop waiting when a flag falls.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::input::{InputLine, read_line};

/// A read cannot be given up, so one that may have to be is left to a thread.
#[derive(Default)]
pub(super) struct Keyboard {
    pending: Option<Receiver<io::Result<InputLine>>>,
}

impl Keyboard {
    pub(super) fn read(&mut self) -> io::Result<InputLine> {
        match self.pending.take() {
            Some(pending) => pending.recv().unwrap_or(Ok(InputLine::End)),
            None => read_line(&mut io::stdin().lock()),
        }
    }

    /// `None` if no line has come yet. Then the next call gets it.
    pub(super) fn read_within(&mut self, time: Duration) -> io::Result<Option<InputLine>> {
        let pending = self.pending.take().map_or_else(start_reading, Ok)?;
        match pending.recv_timeout(time) {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(InputLine::End)),
            Err(RecvTimeoutError::Timeout) => {
                self.pending = Some(pending);
                Ok(None)
            }
        }
    }
}

fn start_reading() -> io::Result<Receiver<io::Result<InputLine>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(read_line(&mut io::stdin().lock())))?;
    Ok(receiver)
}
