//! The controller's tests play whole games through the protocol.

mod messages;
mod sockets;
