//! What every free cell is worth.

use crate::engine::{Engine, Meter, Value, Values};
use crate::game::{Cell, Game};

const GUESSES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evaluation {
    pub(crate) proven: Values,
    /// The cells that look best, the best first. This is an estimate.
    pub(crate) promising: Vec<Cell>,
    pub(crate) is_finished: bool,
}

/// Reports each step: the easy proofs, the promising cells if any are left, then the hard proofs.
pub(crate) fn evaluate(game: &Game, meter: &mut Meter, mut report: impl FnMut(Evaluation)) {
    let mut engine = Engine::new(game.rules());
    let (mut proven, mut promising) = (Values::new(), Vec::new());
    let mut tell = |proven: &Values, promising: &[Cell], is_finished| {
        report(Evaluation { proven: proven.clone(), promising: promising.to_vec(), is_finished });
    };

    meter.with_share(0.1, |meter| {
        engine.solve_each(game, &mut proven, meter, |proven| tell(proven, &[], false));
    });
    // Nothing looks best beside a proven win.
    let is_won = proven.values().any(|&value| value == Value::Win);
    let guesses = if is_won { 0 } else { GUESSES.min(game.free_count() - proven.len()) };
    for _ in 0..guesses {
        let left_out: Vec<Cell> = proven.keys().chain(&promising).copied().collect();
        promising.extend(meter.with_share(0.08, |meter| engine.guess(game, &left_out, meter)));
        tell(&proven, &promising, false);
    }
    // A win is likeliest to be proven at the most promising cell.
    if let Some(&cell) = promising.first() {
        let value = meter.with_share(0.3, |meter| engine.value_of(game, cell, meter));
        proven.extend(value.map(|value| (cell, value)));
    }
    engine.solve_each(game, &mut proven, meter, |proven| tell(proven, &promising, false));
    tell(&proven, &promising, true);
}
