//! A connection after its handshake, with a thread that reads and one that writes.

use std::io::{self, ErrorKind};
use std::net::Shutdown;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Wake;
use super::noise::{Encrypted, Handshaken};
use crate::link::{Cause, LinkEvent, LinkMessage, MessageFault};

/// With nothing else to say, each side sends an empty frame this often, to show that it is there.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A socket that is closed before the other side has finished can lose the last thing written.
const LONGEST_GOODBYE: Duration = Duration::from_millis(250);
/// In each direction, so that neither a flood nor a friend who does not read can fill the memory.
const MOST_WAITING_MESSAGES: usize = 256;

/// When it is dropped, it still sends what it was given, and then closes.
pub(super) struct Connection {
    /// `None` once it is closing.
    outbox: Option<SyncSender<Vec<u8>>>,
    events: Receiver<LinkEvent>,
}

impl Connection {
    pub(super) fn start(
        Handshaken { incoming, outgoing }: Handshaken,
        wake: Wake,
    ) -> io::Result<Self> {
        let (outbox, to_write) = mpsc::sync_channel(MOST_WAITING_MESSAGES);
        let (to_report, events) = mpsc::sync_channel(MOST_WAITING_MESSAGES);
        let (is_reading, has_read_all) = mpsc::channel::<()>();
        thread::Builder::new().spawn(move || write_all(&to_write, outgoing, &has_read_all))?;
        thread::Builder::new().spawn(move || {
            read_all(incoming, |event| {
                if to_report.send(event).is_ok() {
                    wake();
                }
            });
            drop(is_reading);
        })?;
        Ok(Self { outbox: Some(outbox), events })
    }

    /// If it cannot be sent, the connection closes, and the thread that reads reports that.
    pub(super) fn send(&mut self, message: &LinkMessage) {
        self.outbox.take_if(|outbox| outbox.try_send(message.write()).is_err());
    }

    pub(super) fn next_event(&self) -> Option<LinkEvent> {
        self.events.try_recv().ok()
    }

    /// Waits a moment for the other side to close too, since the program may be about to end.
    pub(super) fn finish(self) {
        drop(self.outbox);
        let began = Instant::now();
        while let Some(left) = LONGEST_GOODBYE.checked_sub(began.elapsed()) {
            if self.events.recv_timeout(left).is_err() {
                break;
            }
        }
    }
}

fn read_all(mut incoming: Encrypted, report: impl Fn(LinkEvent)) {
    loop {
        match incoming.receive(LinkMessage::MOST_BYTES) {
            Ok(heartbeat) if heartbeat.is_empty() => {}
            Ok(bytes) => report(LinkEvent::Received(LinkMessage::read(&bytes))),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return report(LinkEvent::Received(Err(MessageFault::TooLong)));
            }
            Err(_) => return report(LinkEvent::Down(Cause::Lost)),
        }
    }
}

fn write_all(messages: &Receiver<Vec<u8>>, mut outgoing: Encrypted, has_read_all: &Receiver<()>) {
    loop {
        let message = match messages.recv_timeout(HEARTBEAT) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if outgoing.send(&message).is_err() {
            break;
        }
    }
    outgoing.shut_down(Shutdown::Write);
    let _ = has_read_all.recv_timeout(LONGEST_GOODBYE);
    outgoing.shut_down(Shutdown::Both);
}
