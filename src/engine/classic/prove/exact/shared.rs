//! What the threads of one proof share: the results, which moves are being searched, and the
//! news of what has just been settled.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::passes::Failures;
use crate::engine::classic::claims::Claims;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::prove::proof_table::ProofTable;
use crate::engine::classic::set::Set;

/// Each part of the table has its own lock, so threads seldom wait.
const PARTS: usize = 64;
const LEAST_WORK_FOR_NEWS: u8 = 8;

pub(crate) struct Shared<const CELLS: usize> {
    table: Vec<Mutex<ProofTable<ProofEntry<CELLS>>>>,
    pub(super) claims: Claims,
    /// Part of the key of the last position that took a thread long to settle. It is boxed, so that
    /// a write to it does not take the fields beside it from the other cores' caches.
    news: Box<AtomicU64>,
}

/// Lets a thread learn that another has settled a position which it is still inside. A mix-up only
/// wastes a little work.
#[derive(Default)]
pub(super) struct Whereabouts {
    /// The positions on the way to the present one.
    path: Vec<u64>,
    last_news: u64,
}

impl Whereabouts {
    /// `false` if the search has been overtaken, and should start again from the root.
    pub(super) fn enter<const CELLS: usize>(
        &mut self,
        key: PositionKey,
        shared: &Shared<CELLS>,
    ) -> bool {
        self.path.push(key.short());
        let news = shared.news.load(Relaxed);
        news == std::mem::replace(&mut self.last_news, news) || !self.path.contains(&news)
    }

    /// `work` is as in [`ProofEntry`].
    pub(super) fn leave<const CELLS: usize>(&mut self, work: u8, shared: &Shared<CELLS>) {
        if let Some(key) = self.path.pop().filter(|_| work >= LEAST_WORK_FOR_NEWS) {
            self.last_news = key;
            shared.news.store(key, Relaxed);
        }
    }

    pub(super) fn return_to_the_root(&mut self) {
        self.path.clear();
    }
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
            news: Box::default(),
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
