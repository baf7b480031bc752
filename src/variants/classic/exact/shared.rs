//! What the threads of one proof share: the results, and which moves are being searched.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::keys::Keys;
use super::passes::Failures;
use crate::game::Rules;
use crate::variants::classic::proof_table::{Key, ProofTable};
use crate::variants::classic::set::{Set, Spot};

/// Each part of the table has its own lock, so threads seldom wait.
const PARTS: usize = 64;
const CLAIM_SLOTS: usize = 1024;

pub(super) struct Shared<const WORDS: usize> {
    pub(super) keys: Keys,
    table: Vec<Mutex<ProofTable<Entry<WORDS>>>>,
    /// Hashes of a position and a move. A wrong one only changes the order of the work.
    claims: Vec<AtomicU64>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<const WORDS: usize> {
    /// Set if the attacker is proven not to win.
    pub(super) zone: Set<WORDS>,
    pub(super) known: Known,
    /// The logarithm of the nodes that it took.
    pub(super) work: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Known {
    Won,
    Held,
    Unproven(Failures),
}

/// Tells other threads to search something else first, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl<const WORDS: usize> Shared<WORDS> {
    pub(super) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self {
            keys: Keys::new(rules),
            table: (0..PARTS).map(|_| Mutex::new(ProofTable::one_of(PARTS, most_bytes))).collect(),
            claims: (0..CLAIM_SLOTS).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    pub(super) fn get(&self, key: Key) -> Option<Entry<WORDS>> {
        self.part(key).get(key)
    }

    /// A failure never replaces what another thread has proven meanwhile.
    pub(super) fn put(&self, key: Key, entry: Entry<WORDS>) {
        let is_proven = |entry: Entry<WORDS>| !matches!(entry.known, Known::Unproven(_));
        let mut part = self.part(key);
        if is_proven(entry) || !part.get(key).is_some_and(is_proven) {
            part.put_by_worth(key, entry, |entry| entry.work);
        }
    }

    /// `None` if another thread is searching this move.
    pub(super) fn claim(&self, key: Key, spot: Spot) -> Option<Claim<'_>> {
        let hash = key.short().wrapping_add(spot.index() as u64);
        let slot = &self.claims[hash as usize % CLAIM_SLOTS];
        (slot.swap(hash, Relaxed) != hash).then(|| Claim(slot))
    }

    fn part(&self, key: Key) -> MutexGuard<'_, ProofTable<Entry<WORDS>>> {
        self.table[key.short() as usize % PARTS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
