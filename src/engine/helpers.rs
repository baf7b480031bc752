//! Threads that search beside the main one.
//!
//! A helper does the same work as the main thread, on a table that they share. It helps mostly by
//! what it leaves there, though the selective search takes a helper's move if it got further.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::budget::Budget;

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
            let mut budget = budget.for_helper(is_finished);
            // If the system has no thread to give, the search only takes longer.
            let _ = thread::Builder::new().spawn_scoped(scope, move || help(helper, &mut budget));
        }
        main(budget)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;
    use crate::engine::{Limit, SearchControl};

    #[test]
    fn helpers_run_beside_the_main_thread_and_their_budgets_end_with_it() {
        let (control, all_have_counted) = (SearchControl::default(), Barrier::new(4));
        let mut was_running = [false; 3];
        let help = |was_running: &mut bool, budget: &mut Budget| {
            *was_running = budget.count(10).is_ok();
            all_have_counted.wait();
            while !budget.is_spent() {
                thread::yield_now();
            }
        };
        let budget = &mut Budget::start(Limit::None, &control);
        with_helpers(budget, &mut was_running, help, |_| all_have_counted.wait());
        assert_eq!((was_running, control.nodes()), ([true; 3], 30));
        assert!(!budget.is_spent());
    }
}
