//! Running totals over the free cells, for one player.

use super::profile::Threat;
use crate::engine::classic::set::{Set, Spot};

#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    /// How many cells have each threat.
    pub(super) counts: [u16; Threat::COUNT],
    /// The cells that make a four or better.
    pub(super) forcing: Set,
}

impl Totals {
    pub(super) fn replace(&mut self, spot: Spot, old: Threat, new: Threat) {
        if old != new {
            // The count of cells with no threat is never read, so it may wrap.
            self.counts[old as usize] = self.counts[old as usize].wrapping_sub(1);
            self.counts[new as usize] = self.counts[new as usize].wrapping_add(1);
            if (old >= Threat::BareFour) != (new >= Threat::BareFour) {
                self.forcing.toggle(spot);
            }
        }
    }
}
