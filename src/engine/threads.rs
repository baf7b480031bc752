//! How many threads may search, and how helpers run beside the main one.
//!
//! A helper does the same work as the main thread, on a table that they share. Its own result is
//! thrown away: it helps by what it leaves in the table.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::budget::Budget;

const MOST_BY_DEFAULT: usize = 8;
/// More would only get in each other's way.
const MOST: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Threads {
    /// One for each core, up to eight.
    #[default]
    Cores,
    Exactly(NonZeroUsize),
}

impl Threads {
    pub(crate) const ONE: Self = Self::Exactly(NonZeroUsize::MIN);

    pub(super) fn count(self) -> usize {
        // Counting the cores reads files, so it waits for a search that is long enough to care.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        match self {
            Self::Cores => CORES.min(MOST_BY_DEFAULT),
            Self::Exactly(count) => count.get().min(MOST),
        }
    }
}

/// Runs `main` here, and meanwhile `help` for each helper on a thread of its own. Their budgets end
/// when `main` does.
pub(crate) fn with_helpers<H: Send, T>(
    budget: &mut Budget,
    helpers: &mut [H],
    help: impl Fn(&mut H, &mut Budget) + Sync,
    main: impl FnOnce(&mut Budget) -> T,
) -> T {
    /// Ends the helpers even if `main` panics, since the scope waits for them.
    struct Finished<'a>(&'a AtomicBool);

    impl Drop for Finished<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let (is_finished, help) = (&AtomicBool::new(false), &help);
    thread::scope(|scope| {
        let _finished = Finished(is_finished);
        for helper in helpers {
            let mut budget = budget.until(is_finished);
            // If the system has no thread to give, the search only takes longer.
            let _ = thread::Builder::new().spawn_scoped(scope, move || help(helper, &mut budget));
        }
        main(budget)
    })
}
