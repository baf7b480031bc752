//! One call from a guest to the host.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::noise::{self, Handshaken};
use super::{Arrival, Reporter};
use crate::link::{Cause, LinkEvent};
use crate::play::Invitation;

const LONGEST_WAIT: Duration = Duration::from_secs(4);

/// If it is dropped during the pause, no call is made.
pub(super) struct Caller {
    pub(super) invitation: Invitation,
    _is_wanted: Sender<()>,
}

impl Caller {
    pub(super) fn start(invitation: Invitation, pause: Duration, reporter: Reporter) -> Self {
        let failure = |cause| Arrival::Event(LinkEvent::Down(cause));
        let (is_wanted, dropped) = mpsc::channel();
        let (to_call, from_thread) = (invitation.clone(), reporter.clone());
        let started = thread::Builder::new().spawn(move || {
            if dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                from_thread.report(call(&to_call).map_or_else(failure, Arrival::Friend));
            }
        });
        if started.is_err() {
            reporter.report(failure(Cause::Unreachable));
        }
        Self { invitation, _is_wanted: is_wanted }
    }
}

/// A name may have several addresses, of which the host listens on one.
fn call(invitation: &Invitation) -> Result<Handshaken, Cause> {
    let mut cause = Cause::UnknownHost;
    for address in invitation.address.to_socket_addrs().or(Err(cause))? {
        cause = match TcpStream::connect_timeout(&address, LONGEST_WAIT) {
            Ok(stream) => {
                return noise::call(stream, invitation.code).map_err(|error| match error.kind() {
                    ErrorKind::TimedOut | ErrorKind::WouldBlock => Cause::Unreachable,
                    _ => Cause::NotAccepted,
                });
            }
            Err(error) if error.kind() == ErrorKind::ConnectionRefused => Cause::Refused,
            Err(_) => Cause::Unreachable,
        };
    }
    Err(cause)
}
