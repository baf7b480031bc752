//! The link to a friend's machine. `docs/protocol.md` describes the protocol.
//!
//! A [`Session`] is the protocol, and has no I/O: it is given [`LinkEvent`]s, and answers with
//! [`LinkCommand`]s. [`Sockets`] carries those out, on threads.

mod cause;
mod message;
mod session;
mod shared_game;
mod sockets;

use std::net::SocketAddr;

use crate::play::{Endpoint, Invitation};
pub(crate) use cause::{Cause, MessageFault};
pub(crate) use message::LinkMessage;
pub(crate) use session::{LinkState, Session};
pub(crate) use shared_game::{News, SharedGame};
pub(crate) use sockets::Sockets;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkCommand {
    /// Listens with a new code. With no address, it is on every interface.
    HostAnew(Option<SocketAddr>),
    /// Listens or calls, until it is closed.
    Open(Endpoint),
    Send(LinkMessage),
    /// Ends this connection, and awaits the next.
    HangUp,
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkEvent {
    Listening(Endpoint, Vec<Invitation>),
    /// The other side has shown that it has the code.
    Connected,
    Received(Result<LinkMessage, MessageFault>),
    /// The connection has ended, or could not be made.
    Down(Cause),
}

#[cfg(test)]
mod tests;
