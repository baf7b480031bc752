//! A connection after its handshake, with a thread that reads and one that writes.

use std::io::{self, ErrorKind};
use std::net::Shutdown;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::Wake;
use super::noise::{Encrypted, Handshaken};
use crate::link::{Cause, Fault, LinkEvent, LinkMessage};

/// With nothing else to say, each side sends an empty frame this often, to show that it is there.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A socket that is closed before the other side has finished can lose the last thing written.
const LONGEST_GOODBYE: Duration = Duration::from_millis(250);
/// Reading stops while this many wait, so a flood of them cannot fill the memory.
const MOST_WAITING_MESSAGES: usize = 32;

/// When it is dropped, it still sends what it was given, and then closes.
pub(super) struct Connection {
    outbox: Sender<Vec<u8>>,
    events: Receiver<LinkEvent>,
}

impl Connection {
    pub(super) fn start(
        Handshaken { incoming, outgoing }: Handshaken,
        wake: Wake,
    ) -> io::Result<Self> {
        let (outbox, to_write) = mpsc::channel();
        let (report, events) = mpsc::sync_channel(MOST_WAITING_MESSAGES);
        let (is_reading, has_read_all) = mpsc::channel::<()>();
        thread::Builder::new().spawn(move || write_all(&to_write, outgoing, &has_read_all))?;
        thread::Builder::new().spawn(move || {
            read_all(incoming, |event| report.send(event).iter().for_each(|()| wake()));
            drop(is_reading);
        })?;
        Ok(Self { outbox, events })
    }

    /// If it cannot be sent, the thread that reads will find that the link has dropped.
    pub(super) fn send(&self, message: &LinkMessage) {
        let _ = self.outbox.send(message.write());
    }

    pub(super) fn next_event(&self) -> Option<LinkEvent> {
        self.events.try_recv().ok()
    }

    /// Waits a moment for the other side to close too, since the program may be about to end.
    pub(super) fn finish(self) {
        drop(self.outbox);
        let began = Instant::now();
        while let Some(left) = LONGEST_GOODBYE.checked_sub(began.elapsed())
            && self.events.recv_timeout(left).is_ok()
        {}
    }
}

fn read_all(mut incoming: Encrypted, report: impl Fn(LinkEvent)) {
    loop {
        match incoming.receive(LinkMessage::MOST_BYTES) {
            Ok(heartbeat) if heartbeat.is_empty() => {}
            Ok(bytes) => report(LinkEvent::Received(LinkMessage::read(&bytes))),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return report(LinkEvent::Received(Err(Fault::TooLong)));
            }
            Err(_) => return report(LinkEvent::Down(Cause::Lost)),
        }
    }
}

fn write_all(messages: &Receiver<Vec<u8>>, mut outgoing: Encrypted, has_read_all: &Receiver<()>) {
    let next = || match messages.recv_timeout(HEARTBEAT) {
        Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
        other => other.ok(),
    };
    while next().is_some_and(|message| outgoing.send(&message).is_ok()) {}
    outgoing.shut_down(Shutdown::Write);
    let _ = has_read_all.recv_timeout(LONGEST_GOODBYE);
    outgoing.shut_down(Shutdown::Both);
}
