//! Grows the tree, on one thread or several.
//!
//! Threads share one tree behind a lock. Each reserves a batch of leaves, rates their moves without
//! the lock, and takes it again to attach them.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;

use super::network::{Sums, UltimateNetwork};
use super::tree::{Leaf, Tree};
use crate::engine::{Budget, with_helpers};
use crate::game::Mark;
use crate::game::ultimate::UltimateCell;

/// The first leaves decide where all the rest are looked for, so they are taken one by one.
const LEAVES_ALONE: u64 = 1_000;
/// With fewer, the threads would wait for the lock. With more, they would pick on stale ratings.
const BATCH: usize = 8;
/// Only one thread at a time can walk the tree, and each that waits for it keeps a core busy.
const MOST_HELPERS: usize = 2;

impl Tree {
    /// Grows the tree until the budget or the memory is spent, or the result is proven. The game
    /// must not be over. Moves that are left out stay out, so such a tree is not to be kept.
    pub(crate) fn search(
        &mut self,
        network: &UltimateNetwork,
        left_out: &[UltimateCell],
        budget: &mut Budget,
    ) {
        let sums = Mark::BOTH.map(|mark| network.sums(&self.root(), mark));
        let mut leaf = Leaf::new();
        if self.is_bare() && self.reserve(&mut leaf) {
            leaf.rate_moves(left_out, network, &sums);
            self.attach(&mut leaf);
        }
        let helpers_start_at = budget.nodes() + LEAVES_ALONE;
        while self.can_grow() && budget.count(1).is_ok() {
            if budget.nodes() > helpers_start_at && budget.helpers() > 0 {
                let tree = Mutex::new(self);
                let grow = |budget: &mut Budget| grow_in_batches(&tree, network, &sums, budget);
                let helpers = &mut vec![(); budget.helpers().min(MOST_HELPERS)];
                return with_helpers(budget, helpers, |(), budget| grow(budget), grow);
            }
            if self.reserve(&mut leaf) {
                leaf.rate_moves(&[], network, &sums);
                self.attach(&mut leaf);
            }
        }
    }
}

/// It attaches all that it has reserved before it ends, so the tree can be kept.
fn grow_in_batches(
    tree: &Mutex<&mut Tree>,
    network: &UltimateNetwork,
    sums: &[Sums; 2],
    budget: &mut Budget,
) {
    let (mut leaves, mut reserved) = ([(); BATCH].map(|()| Leaf::new()), 0);
    while let Some(mut tree) = lock_without_sleeping(tree) {
        leaves[..reserved].iter_mut().for_each(|leaf| tree.attach(leaf));
        if !tree.can_grow() || budget.count(reserved.max(1) as u64).is_err() {
            return;
        }
        reserved = leaves.iter_mut().map_while(|leaf| tree.reserve(leaf).then_some(())).count();
        drop(tree);
        leaves[..reserved].iter_mut().for_each(|leaf| leaf.rate_moves(&[], network, sums));
    }
}

/// A thread that slept would wake long after the lock was free, and two would be no quicker than
/// one. `None` if another thread has panicked.
fn lock_without_sleeping<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    loop {
        match mutex.try_lock() {
            Ok(guard) => return Some(guard),
            Err(TryLockError::WouldBlock) => thread::yield_now(),
            Err(TryLockError::Poisoned(_)) => return None,
        }
    }
}
