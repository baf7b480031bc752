//! The part of a game's file that lets a game between two machines go on.

use serde::{Deserialize, Serialize};

use crate::game::notation::{normalize, write_list};
use crate::play::{
    Act, Code, Endpoint, Invitation, LinkRole, Offer, Record, SavedLink, Seat, Terms,
};

#[derive(Serialize, Deserialize)]
pub(super) struct LinkFields {
    address: String,
    code: String,
    acts: String,
    offers: String,
}

impl LinkFields {
    pub(super) fn of(SavedLink { endpoint, acts, offers }: &SavedLink) -> Self {
        let address = match endpoint {
            Endpoint::Host { address, .. } => address.to_string(),
            Endpoint::Guest(invitation) => invitation.address.clone(),
        };
        let code = endpoint.code().spelt_out();
        Self { address, code, acts: write_list(acts), offers: write_list(offers) }
    }

    /// `None` unless its acts lead to the game that the rest of the file has.
    pub(super) fn read(self, record: &Record) -> Option<SavedLink> {
        let Seat::Remote(role) = record.seat else { return None };
        let code = Code::read(&normalize(&self.code))?;
        let endpoint = match role {
            LinkRole::Host => Endpoint::Host { address: self.address.parse().ok()?, code },
            LinkRole::Guest => Endpoint::Guest(
                Invitation::find_in(&format!("{}/{}", self.address, self.code)).ok()?,
            ),
        };
        let acts = Act::read_list(&self.acts, record.game().variant())?;
        let offers = self.offers.split_whitespace().map(Offer::read).collect::<Option<_>>()?;
        let replayed = Terms::of(record).replay(role, &acts).ok()?;
        let state = |it: &Record| (it.game().clone(), it.players, it.swap2, it.off_the_board);
        (state(&replayed) == state(record)).then_some(SavedLink { endpoint, acts, offers })
    }
}
