//! Advice on the position in play: a hint with its reason, and the value of every move.

use std::collections::BTreeSet;

use crate::engine::{Budget, Engine, Value, Values};
use crate::game::{
    AnyGame, Cell, Consequence, Explanation, Mark, Move, Pattern, SeededRng, Tactic,
};

/// How many unproven moves an evaluation ranks.
const GUESSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) best: Move,
    pub(crate) mark: Mark,
    pub(crate) reason: Reason,
    /// Whether the move is proven to win, where the reason does not say so.
    pub(crate) forces_a_win: bool,
    pub(crate) consequence: Option<Consequence>,
    /// The other cells that the reason rests on.
    pub(crate) highlighted: BTreeSet<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Tactic(Tactic),
    /// The move is proven to have this value, and no other has a higher one.
    Proven(Value),
    LooksStrongest,
}

/// A best move, and a reason for it that is true of the position. `None` once the game is over.
pub(crate) fn hint(
    engine: &mut dyn Engine,
    game: &AnyGame,
    seed: u64,
    budget: &mut Budget,
) -> Option<Hint> {
    if game.is_over() {
        return None;
    }
    let (best, value) = best_move(engine, game, seed, budget)?;
    // To stop one threat is beside the point in a game that is already won or lost.
    let is_decided = matches!(value, Some(Value::Win | Value::Loss));
    let explanation = game.explain(best).filter(|explanation| {
        !(is_decided
            && matches!(
                explanation.tactic,
                Tactic::Blocks
                    | Tactic::StopsFork(_)
                    | Tactic::Prevents(_)
                    | Tactic::Stops(Pattern::OpenThree)
            ))
    });
    let (reason, mut highlighted) = match explanation {
        Some(Explanation { tactic, cells }) => (Reason::Tactic(tactic), cells),
        None => (value.map_or(Reason::LooksStrongest, Reason::Proven), BTreeSet::new()),
    };
    highlighted.retain(|&cell| Some(cell) != best.target());
    Some(Hint {
        best,
        mark: game.to_move(),
        forces_a_win: value == Some(Value::Win)
            && matches!(reason, Reason::Tactic(Tactic::Makes(_))),
        reason,
        consequence: game.consequence(best),
        highlighted,
    })
}

fn best_move(
    engine: &mut dyn Engine,
    game: &AnyGame,
    seed: u64,
    budget: &mut Budget,
) -> Option<(Move, Option<Value>)> {
    if let Some(forced) = engine.forced_move(game) {
        let next = game.after(forced);
        let is_in_vain = !next.is_over() && !next.winning_moves(next.to_move()).is_empty();
        return Some((forced, is_in_vain.then_some(Value::Loss)));
    }
    let rng = &mut SeededRng::for_move(seed, game.moves().len());
    match budget.with_share(0.5, |budget| engine.perfect_move(game, rng, budget)) {
        Some(proof) => Some((proof.best, Some(proof.value))),
        None => Some((engine.opinion(game, &[], budget)?.best, None)),
    }
}

/// What every legal move is worth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evaluation {
    pub(crate) proven: Values,
    /// The moves that look best, the best first. This is an estimate.
    pub(crate) promising: Vec<Move>,
    pub(crate) is_finished: bool,
}

/// Reports each step: the easy proofs, the promising moves if any are left, then the hard proofs.
pub(crate) fn evaluate(
    engine: &mut dyn Engine,
    game: &AnyGame,
    budget: &mut Budget,
    mut report: impl FnMut(Evaluation),
) {
    let (mut proven, mut promising) = (Values::new(), Vec::new());
    let mut report_so_far = |proven: &Values, promising: &[Move]| {
        let (proven, promising) = (proven.clone(), promising.to_vec());
        report(Evaluation { proven, promising, is_finished: false });
    };

    budget.with_share(0.1, |budget| {
        engine.solve_each(game, &mut proven, budget, &mut |proven| report_so_far(proven, &[]));
    });
    // Nothing looks best beside a proven win.
    let is_won = proven.values().any(|&value| value == Value::Win);
    let guesses = if is_won { 0 } else { GUESSES.min(game.legal_moves().len() - proven.len()) };
    for _ in 0..guesses {
        let left_out: Vec<Move> = proven.keys().chain(&promising).copied().collect();
        let opinion = budget.with_share(0.08, |budget| engine.opinion(game, &left_out, budget));
        promising.extend(opinion.map(|opinion| opinion.best));
        report_so_far(&proven, &promising);
    }
    // A win is likeliest to be proven for the most promising move.
    if let Some(&first) = promising.first()
        && let Some(value) = budget.with_share(0.3, |budget| engine.value_of(game, first, budget))
    {
        proven.insert(first, value);
    }
    engine.solve_each(game, &mut proven, budget, &mut |proven| report_so_far(proven, &promising));
    report(Evaluation { proven, promising, is_finished: true });
}
