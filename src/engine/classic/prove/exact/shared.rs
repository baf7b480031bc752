//! What the threads of one proof share: the results, and which moves are being searched.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::passes::Failures;
use crate::engine::classic::claims::Claims;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::prove::proof_table::ProofTable;
use crate::engine::classic::set::Set;

/// Each part of the table has its own lock, so threads seldom wait.
const PARTS: usize = 64;

pub(crate) struct Shared<const CELLS: usize> {
    table: Vec<Mutex<ProofTable<ProofEntry<CELLS>>>>,
    pub(super) claims: Claims,
}

#[derive(Clone, Copy)]
pub(super) struct ProofEntry<const CELLS: usize> {
    /// Only if it is [`Known::Held`].
    pub(super) zone: Set<CELLS>,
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

impl<const CELLS: usize> Shared<CELLS> {
    pub(crate) fn new(most_bytes: usize) -> Self {
        Self {
            table: (0..PARTS).map(|_| Mutex::new(ProofTable::one_of(PARTS, most_bytes))).collect(),
            claims: Claims::new(),
        }
    }

    pub(super) fn get(&self, key: PositionKey) -> Option<ProofEntry<CELLS>> {
        self.part(key).get(key)
    }

    /// A failure never replaces what another thread has proven meanwhile.
    pub(super) fn put(&self, key: PositionKey, entry: ProofEntry<CELLS>) {
        let is_proven = |entry: ProofEntry<CELLS>| !matches!(entry.known, Known::Unproven(_));
        let mut part = self.part(key);
        if is_proven(entry) || !part.get(key).is_some_and(is_proven) {
            part.put_by_worth(key, entry, |entry| entry.work);
        }
    }

    fn part(&self, key: PositionKey) -> MutexGuard<'_, ProofTable<ProofEntry<CELLS>>> {
        self.table[key.short() as usize % PARTS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
