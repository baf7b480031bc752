//! Carries out [`LinkCommand`]s on TCP. All that could wait is on a thread of its own.

mod addresses;
mod caller;
mod connection;
mod listener;
pub(super) mod noise;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::{Cause, LinkCommand, LinkEvent, LinkMessage};
use crate::play::{Code, Endpoint, Invitation};
use caller::Caller;
use connection::Connection;
use listener::Listener;
#[cfg(test)]
pub(super) use listener::MOST_STRANGERS;
use noise::Handshaken;

/// A port that stays the same lets a firewall's rule or a tunnel serve for every game.
const USUAL_PORT: u16 = 13335;
const PAUSE_BETWEEN_CALLS: Duration = Duration::from_secs(1);

type Wake = Arc<dyn Fn() + Send + Sync>;

pub(crate) struct Sockets {
    wake: Wake,
    connector: Option<Connector>,
    arrivals: Option<Receiver<Arrival>>,
    connection: Option<Connection>,
}

/// Where connections come from. Dropping it stops it.
enum Connector {
    Listener { _running: Listener },
    Caller(Caller),
}

enum Arrival {
    Event(LinkEvent),
    Friend(Handshaken),
}

/// How another thread hands over what it has.
#[derive(Clone)]
struct Reporter(Sender<Arrival>, Wake);

impl Sockets {
    /// It opens nothing yet. `wake` is called once for each event that [`Sockets::next_event`] has.
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), connector: None, arrivals: None, connection: None }
    }

    pub(crate) fn carry_out(&mut self, command: LinkCommand) {
        match command {
            LinkCommand::HostAnew(address) => self.listen(address, None),
            LinkCommand::Open(Endpoint::Host { address, code }) => {
                self.listen(Some(address), Some(code))
            }
            LinkCommand::Open(Endpoint::Guest(invitation)) => {
                self.close();
                self.call(invitation, Duration::ZERO);
            }
            LinkCommand::Send(message) => {
                if let Some(connection) = &mut self.connection {
                    connection.send(&message);
                }
            }
            LinkCommand::HangUp => self.await_next_connection(),
            LinkCommand::Close => self.close(),
        }
    }

    pub(crate) fn next_event(&mut self) -> Option<LinkEvent> {
        let event = match self.connection.as_ref().and_then(Connection::next_event) {
            Some(event) => event,
            None => match self.arrivals.as_ref()?.try_recv().ok()? {
                Arrival::Event(event) => event,
                Arrival::Friend(friend) => self.let_in(friend)?,
            },
        };
        if let LinkEvent::Down(_) = event {
            self.await_next_connection();
        }
        Some(event)
    }

    /// Whoever is playing stays, so that an invitation that has leaked cannot take a game over.
    fn let_in(&mut self, friend: Handshaken) -> Option<LinkEvent> {
        match (Connection::start(friend, Arc::clone(&self.wake)), &self.connection) {
            (Ok(mut second), Some(_)) => second.send(&LinkMessage::Taken),
            (Err(_), Some(_)) => {}
            (Ok(first), None) => {
                self.connection = Some(first);
                return Some(LinkEvent::Connected);
            }
            (Err(_), None) => return Some(LinkEvent::Down(Cause::Lost)),
        }
        None
    }

    fn await_next_connection(&mut self) {
        self.connection = None;
        if let Some(Connector::Caller(last)) = &self.connector {
            self.call(last.invitation.clone(), PAUSE_BETWEEN_CALLS);
        }
    }

    fn call(&mut self, invitation: Invitation, pause: Duration) {
        let reporter = self.new_reporter();
        self.connector = Some(Connector::Caller(Caller::start(invitation, pause, reporter)));
    }

    fn listen(&mut self, address: Option<SocketAddr>, code: Option<Code>) {
        self.close();
        let reporter = self.new_reporter();
        let start = || {
            let (socket, code) = (bind(address)?, code.map_or_else(new_code, Ok)?);
            let address = socket.local_addr()?;
            let invitation = |to: SocketAddr| Invitation { address: to.to_string(), code };
            let invitations = addresses::worth_trying(address).map(invitation).collect();
            let listening = LinkEvent::Listening(Endpoint::Host { address, code }, invitations);
            reporter.report(Arrival::Event(listening));
            Listener::start(socket, code, reporter.clone())
        };
        match start() {
            Ok(listener) => self.connector = Some(Connector::Listener { _running: listener }),
            Err(error) => {
                reporter.report(Arrival::Event(LinkEvent::Down(Cause::CannotListen(error.kind()))))
            }
        }
    }

    /// Whatever an earlier thread still reports goes nowhere.
    fn new_reporter(&mut self) -> Reporter {
        let (sender, arrivals) = mpsc::channel();
        self.arrivals = Some(arrivals);
        Reporter(sender, Arc::clone(&self.wake))
    }

    fn close(&mut self) {
        (self.connector, self.arrivals) = (None, None);
        if let Some(mut connection) = self.connection.take() {
            connection.send(&LinkMessage::Leaving);
            connection.finish();
        }
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        self.close();
    }
}

impl Reporter {
    fn report(&self, arrival: Arrival) {
        if self.0.send(arrival).is_ok() {
            (self.1)();
        }
    }
}

fn bind(address: Option<SocketAddr>) -> io::Result<TcpListener> {
    let on_every_interface = [USUAL_PORT, 0].map(|port| (Ipv4Addr::UNSPECIFIED, port).into());
    TcpListener::bind(address.as_ref().map_or(&on_every_interface[..], std::slice::from_ref))
}

fn new_code() -> io::Result<Code> {
    let mut bytes = [0; Code::LENGTH];
    getrandom::fill(&mut bytes).or(Err(io::ErrorKind::Other))?;
    Ok(Code::from_random_bytes(bytes))
}
