//! Why there is no link.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    CannotListen(ErrorKind),
    UnknownHost,
    /// Nothing listens on that port.
    Refused,
    Unreachable,
    /// Something took the call, but did not know the code.
    NotAccepted,
    /// Somebody else with the code is connected.
    Taken,
    Lost,
    Left,
    FriendsFault(MessageFault),
    /// The friend's program says that ours has sent it.
    OwnFault(MessageFault),
}

/// What is wrong with a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MessageFault {
    TooLong,
    Unreadable,
    OtherVersion,
    /// Its game does not go on from ours.
    OtherGame,
    IllegalMove,
    OutOfTurn,
    NotAgreed,
    GainedTime,
}
