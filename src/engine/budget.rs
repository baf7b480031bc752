//! How long a search may run, and how it is stopped.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::threads::Threads;

/// What a slow machine searches. It turns a time into a limit that is the same on every run.
const NODES_A_SECOND: f64 = 500_000.0;
/// Reading the clock costs as much as a node, so it is seldom read.
const NODES_BETWEEN_CHECKS: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Time(Duration),
    Nodes(u64),
    None,
}

impl Limit {
    pub(crate) fn of(time: Duration, is_repeatable: bool) -> Self {
        let nodes = (time.as_secs_f64() * NODES_A_SECOND) as u64;
        if is_repeatable { Self::Nodes(nodes) } else { Self::Time(time) }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        match self {
            Self::Time(time) => Self::Time(time.mul_f64(factor)),
            Self::Nodes(nodes) => Self::Nodes((nodes as f64 * factor) as u64),
            Self::None => Self::None,
        }
    }
}

/// Lets another thread follow a search, and stop it.
#[derive(Debug, Default)]
pub(crate) struct SearchControl {
    is_stopped: AtomicBool,
    nodes: AtomicU64,
    /// Unless this is set, a search keeps to its own thread, and so can be repeated.
    threads: OnceLock<Threads>,
    /// How much a helper gets done is up to the system, so tests ask only whether it was started.
    #[cfg(test)]
    pub(super) helpers_started: AtomicU64,
}

impl SearchControl {
    /// Only the first call counts.
    pub(crate) fn allow(&self, threads: Threads) {
        let _ = self.threads.set(threads);
    }

    pub(crate) fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    /// The nodes of every search that it has watched.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}

/// A search ran out of time or nodes, or was stopped. `?` carries this up through the tree, so no
/// half-searched result can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

pub(crate) type SearchResult<T> = Result<T, OutOfBudget>;

/// Counts a search's nodes against its limit.
pub(crate) struct Budget<'a> {
    control: &'a SearchControl,
    /// For a helper, whether the thread that it helps has finished.
    main_has_finished: Option<&'a AtomicBool>,
    deadline: Option<Instant>,
    most_nodes: Option<u64>,
    nodes: u64,
    nodes_reported: u64,
    next_check: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn start(limit: Limit, control: &'a SearchControl) -> Self {
        let (deadline, most_nodes) = match limit {
            Limit::Time(time) => (Instant::now().checked_add(time), None),
            Limit::Nodes(nodes) => (None, Some(nodes)),
            Limit::None => (None, None),
        };
        Self {
            control,
            main_has_finished: None,
            deadline,
            most_nodes,
            nodes: 0,
            nodes_reported: 0,
            next_check: 0,
        }
    }

    /// A budget that lasts until the flag is set.
    pub(super) fn for_helper<'b>(&self, main_has_finished: &'b AtomicBool) -> Budget<'b>
    where
        'a: 'b,
    {
        #[cfg(test)]
        self.control.helpers_started.fetch_add(1, Relaxed);
        let mut budget = Budget::start(Limit::None, self.control);
        budget.main_has_finished = Some(main_has_finished);
        budget
    }

    /// Like [`Budget::helpers`], but it never has to count the cores.
    pub(crate) fn allows_helpers(&self) -> bool {
        self.main_has_finished.is_none()
            && self.control.threads.get().is_some_and(|&threads| threads != Threads::ONE)
    }

    /// How many more threads may search.
    pub(crate) fn helpers(&self) -> usize {
        self.control
            .threads
            .get()
            .filter(|_| self.allows_helpers())
            .map_or(0, |threads| threads.count() - 1)
    }

    /// What this thread has counted.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the limit has been reached or the search stopped.
    pub(crate) fn is_spent(&mut self) -> bool {
        self.report();
        self.control.is_stopped()
            || self.main_has_finished.is_some_and(|flag| flag.load(Relaxed))
            || self.most_nodes.is_some_and(|most| self.nodes >= most)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Runs a task on a share, from 0 to 1, of what is left.
    pub(crate) fn with_share<T>(&mut self, share: f64, task: impl FnOnce(&mut Self) -> T) -> T {
        let now = Instant::now();
        let deadline = self.deadline.map(|end| now + end.duration_since(now).mul_f64(share));
        let left = self.most_nodes.map(|most| most.saturating_sub(self.nodes));
        self.with_limits(deadline, left.map(|left| self.nodes + (left as f64 * share) as u64), task)
    }

    /// Runs a task for at most this many nodes of what is left.
    pub(crate) fn with_nodes<T>(&mut self, nodes: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let most = self.nodes.saturating_add(nodes).min(self.most_nodes.unwrap_or(u64::MAX));
        self.with_limits(self.deadline, Some(most), task)
    }

    /// Runs a task for at most this much of what is left.
    pub(crate) fn within<T>(&mut self, limit: Limit, task: impl FnOnce(&mut Self) -> T) -> T {
        match limit {
            Limit::Time(time) => {
                let deadline =
                    Instant::now().checked_add(time).into_iter().chain(self.deadline).min();
                self.with_limits(deadline, self.most_nodes, task)
            }
            Limit::Nodes(nodes) => self.with_nodes(nodes, task),
            Limit::None => task(self),
        }
    }

    /// Runs a task that is known to be short, even if the limit has been reached.
    pub(crate) fn without_limit<T>(&mut self, task: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limits(None, None, task)
    }

    /// Runs a short task for this many nodes whatever the limit, so that it ends alike on any machine.
    pub(crate) fn with_exactly<T>(&mut self, nodes: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        self.with_limits(None, Some(self.nodes.saturating_add(nodes)), task)
    }

    /// Counts work, in units of about one node of the main search.
    pub(crate) fn count(&mut self, nodes: u64) -> SearchResult<()> {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            if self.is_spent() {
                return Err(OutOfBudget);
            }
            self.next_check =
                (self.nodes + NODES_BETWEEN_CHECKS).min(self.most_nodes.unwrap_or(u64::MAX));
        }
        Ok(())
    }

    fn with_limits<T>(
        &mut self,
        deadline: Option<Instant>,
        most_nodes: Option<u64>,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = (self.deadline, self.most_nodes);
        (self.deadline, self.most_nodes, self.next_check) = (deadline, most_nodes, 0);
        let outcome = task(self);
        (self.deadline, self.most_nodes, self.next_check) = (outer.0, outer.1, 0);
        outcome
    }

    fn report(&mut self) {
        self.control.nodes.fetch_add(self.nodes - self.nodes_reported, Relaxed);
        self.nodes_reported = self.nodes;
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
