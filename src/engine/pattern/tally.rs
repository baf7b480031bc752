//! Running totals over the free cells, for one player.

use super::profile::Threat;
use super::weights::Rating;
use crate::engine::set::{Set, Spot};

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// By `Role`.
    pub(super) score: [i32; 2],
    /// How many cells have each threat.
    pub(super) counts: [u16; Threat::COUNT],
    /// The cells that make a four or better.
    pub(super) forcing: Set,
}

impl Tally {
    pub(super) fn replace(&mut self, spot: Spot, old: &Rating, new: &Rating) {
        for role in 0..2 {
            self.score[role] += i32::from(new.score[role]) - i32::from(old.score[role]);
        }
        if old.threat != new.threat {
            // The count of cells with no threat is never read, so it may wrap.
            let counts = &mut self.counts;
            counts[old.threat as usize] = counts[old.threat as usize].wrapping_sub(1);
            counts[new.threat as usize] = counts[new.threat as usize].wrapping_add(1);
            if (old.threat >= Threat::BareFour) != (new.threat >= Threat::BareFour) {
                self.forcing.toggle(spot);
            }
        }
    }
}
