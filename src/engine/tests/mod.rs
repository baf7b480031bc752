//! Fair openings, and the engines of sliding, vanishing and ultimate against a naive referee.

mod levels;
mod openings;
mod swap2_and_draws;
mod ultimate_threads;
mod values;

use std::sync::atomic::Ordering::Relaxed;

use super::{Budget, Engine, Limit, SearchControl, Threads, USUAL_BYTES, Values};
use crate::game::{AnyGame, Variant};

fn engine(variant: Variant) -> Box<dyn Engine> {
    variant.engine(USUAL_BYTES)
}

fn with_nodes<T>(nodes: u64, task: impl FnOnce(&mut Budget) -> T) -> T {
    task(&mut Budget::start(Limit::Nodes(nodes), &SearchControl::default()))
}

/// Gives the answer, and how many helpers were started.
pub(super) fn on_eight_threads<T>(limit: Limit, task: impl FnOnce(&mut Budget) -> T) -> (T, u64) {
    let control = SearchControl::default();
    control.allow(Threads::Exactly(8.try_into().unwrap()));
    let answer = task(&mut Budget::start(limit, &control));
    (answer, control.helpers_started.load(Relaxed))
}

fn each_value(engine: &mut dyn Engine, game: &AnyGame) -> Values {
    let mut values = Values::new();
    with_nodes(u64::MAX, |budget| engine.solve_each(game, &mut values, budget, &mut |_| {}));
    values
}
