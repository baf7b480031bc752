//! What a game with a friend on another machine is made of. `link/` has the protocol that plays it.

mod act;
mod code;
mod invitation;
mod terms;

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::notation::Named;
pub(crate) use act::{Act, ActError, Offer};
pub(crate) use code::Code;
pub(crate) use invitation::{Invitation, InvitationError};
pub(crate) use terms::Terms;

/// The marks change hands in swap2 and in a rematch, so the two players go by these.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LinkRole {
    Host,
    Guest,
}

/// This program's end of the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Endpoint {
    Host { address: SocketAddr, code: Code },
    Guest(Invitation),
}

/// What a game needs to go on after a restart. It is kept until both sides have the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedLink {
    pub(crate) endpoint: Endpoint,
    /// All that has been done in the game, which is what the two sides compare.
    pub(crate) acts: Vec<Act>,
    /// What the player has offered or accepted, and the friend may yet carry out.
    pub(crate) offers: Vec<Offer>,
}

impl LinkRole {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl Named for LinkRole {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Endpoint {
    pub(crate) fn code(&self) -> Code {
        match self {
            Self::Host { code, .. } | Self::Guest(Invitation { code, .. }) => *code,
        }
    }
}
