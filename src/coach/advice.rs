//! Advice on the position in play: a hint with its reason, and the value of every move.

use super::idea::Idea;
use super::shortest::{best_choice, last_defence};
use crate::engine::{Budget, Engine, Proof, Value, Values};
use crate::game::{AnyGame, Move, SeededRng};

/// How many unproven moves an evaluation ranks.
const GUESSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The move, and what it can be seen to do.
    pub(crate) idea: Idea,
    pub(crate) prospect: Prospect,
}

/// What the engine knows of the move that it advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// It is proven to win.
    Wins,
    /// No move is better, because it is forced, or keeps a draw and no more is to be had.
    Best,
    LooksBest,
    /// Every move loses, and none holds out longer.
    Toughest,
    /// Every move loses.
    LooksToughest,
    /// Every move lets the opponent win at once.
    Hopeless,
}

/// A best move, and a reason for it that is true of the position. `None` once the game is over.
pub(crate) fn hint(
    engine: &mut dyn Engine,
    game: &AnyGame,
    seed: u64,
    budget: &mut Budget,
) -> Option<Hint> {
    let (best, prospect) = best_move(engine, game, seed, budget)?;
    Some(Hint { idea: Idea::of(game, best), prospect })
}

fn best_move(
    engine: &mut dyn Engine,
    game: &AnyGame,
    seed: u64,
    budget: &mut Budget,
) -> Option<(Move, Prospect)> {
    if let Some(win) =
        game.wins_at_once().first().copied().or_else(|| game.traps().first().copied())
    {
        return Some((win, Prospect::Wins));
    }
    match game.safe_moves()[..] {
        [] => return Some((last_defence(game)?, Prospect::Hopeless)),
        [only] if !game.threats_faced().is_empty() => return Some((only, Prospect::Best)),
        _ => {}
    }
    let rng = &mut SeededRng::for_move(seed, game.moves().len());
    let Some(Proof { value, best }) =
        budget.with_share(0.5, |budget| engine.perfect_move(game, rng, budget))
    else {
        return Some((engine.opinion(game, &[], budget)?.best, Prospect::LooksBest));
    };
    let winner = match value {
        Value::Win => game.to_move(),
        Value::Loss => game.to_move().other(),
        Value::Draw => return Some((best, Prospect::Best)),
    };
    let choice =
        budget.with_share(0.5, |budget| best_choice(engine, game, winner, None, budget))?;
    let prospect = match value {
        Value::Win => Prospect::Wins,
        _ if choice.is_toughest => Prospect::Toughest,
        _ => Prospect::LooksToughest,
    };
    Some((choice.best, prospect))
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
