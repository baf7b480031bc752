//! Which moves are being searched at this moment, so that threads on one tree share out the work (ABDADA).
//!
//! A thread puts off a move that another has claimed until it has searched the rest. By then the
//! result is mostly in the table that they share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::key::PositionKey;
use super::set::Spot;

const SLOTS: usize = 1024;

/// Hashes of a position and a move. A mix-up only changes the order of the work.
pub(super) struct Claims(Vec<AtomicU64>);

impl Claims {
    pub(super) fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    /// `false` if another thread has it already.
    pub(super) fn claim(&self, key: PositionKey, spot: Spot) -> bool {
        let (slot, hash) = self.locate(key, spot);
        slot.swap(hash, Relaxed) != hash
    }

    pub(super) fn release(&self, key: PositionKey, spot: Spot) {
        self.locate(key, spot).0.store(0, Relaxed);
    }

    fn locate(&self, key: PositionKey, spot: Spot) -> (&AtomicU64, u64) {
        let hash = key.short().wrapping_add(spot.index() as u64);
        (&self.0[hash as usize % SLOTS], hash)
    }
}
