//! Plays a proof out into a line of moves.

use super::shortest::{CountedMove, best_choice};
use crate::engine::{Budget, Engine, Level, Proof, Value};
use crate::game::{AnyGame, Mark, Move, SeededRng};

const NODES_FOR_A_DEFENCE: u64 = 500;
const NODES_FOR_THE_QUICKEST_WAY: u64 = 2_000;
const NODES_FOR_A_TRAP: u64 = 500;
const NODES_FOR_A_DRAWING_MOVE: u64 = 2_000;
/// The tables hold the proof, so a step seldom needs more than a few.
pub(super) const NODES_FOR_A_STEP: u64 = 3_000_000;
/// A draw has no end worth reaching.
const LONGEST_DRAWN_LINE: usize = 6;
/// What each step of a line may take of the time that is left.
const SHARE_FOR_A_STEP: f64 = 0.2;

/// It begins with the proof's move. A win or a loss goes on to the winning move even if the time is
/// up, unless the search is stopped.
pub(crate) fn play_out(
    engine: &mut dyn Engine,
    start: &AnyGame,
    proof: Proof,
    budget: &mut Budget,
) -> Vec<Move> {
    let (mut game, first) = (start.after(proof.best), start.moves().len());
    while !game.is_over() {
        let value = if game.to_move() == start.to_move() { proof.value } else { -proof.value };
        if value == Value::Draw && game.moves().len() - first >= LONGEST_DRAWN_LINE {
            break;
        }
        let next = move_that_keeps(engine, &game, value, budget);
        if next.is_none_or(|played| game.play(played).is_err()) {
            break;
        }
    }
    game.moves()[first..].to_vec()
}

/// The same, but it may begin with a better move than the proof's.
pub(super) fn play_out_the_best(
    engine: &mut dyn Engine,
    start: &AnyGame,
    proof: Proof,
    budget: &mut Budget,
) -> Vec<Move> {
    match proof.value {
        Value::Win => play_out_a_win(engine, start, start.to_move(), budget),
        Value::Loss => play_out_a_win(engine, start, start.to_move().other(), budget),
        Value::Draw => {
            let best = move_that_keeps(engine, start, Value::Draw, budget).unwrap_or(proof.best);
            play_out(engine, start, Proof { best, ..proof }, budget)
        }
    }
}

/// A proven winner takes the shortest way that the budget can find, and the loser the longest.
pub(super) fn play_out_a_win(
    engine: &mut dyn Engine,
    start: &AnyGame,
    winner: Mark,
    budget: &mut Budget,
) -> Vec<Move> {
    let (mut game, mut within) = (start.clone(), None);
    while !game.is_over() {
        let choose = |budget: &mut Budget| best_choice(engine, &game, winner, within, budget);
        let Some(CountedMove { best, moves_to_win, .. }) =
            budget.with_share(SHARE_FOR_A_STEP, choose)
        else {
            break;
        };
        within = moves_to_win.map(|moves| moves - u8::from(game.to_move() == winner));
        if game.play(best).is_err() {
            break;
        }
    }
    game.moves()[start.moves().len()..].to_vec()
}

/// A move that keeps a proven value. It takes little work, whatever the limit.
pub(super) fn move_that_keeps(
    engine: &mut dyn Engine,
    game: &AnyGame,
    value: Value,
    budget: &mut Budget,
) -> Option<Move> {
    // It may be the only way to draw, and the engines never pass.
    if value == Value::Draw && game.may_be_drawn_by_a_pass() {
        return Some(Move::Pass);
    }
    let nodes = if value == Value::Draw { NODES_FOR_A_TRAP } else { NODES_FOR_THE_QUICKEST_WAY };
    let rng = &mut SeededRng::new(0);
    if let Some(proof) = budget.with_exactly(nodes, |budget| engine.perfect_move(game, rng, budget))
    {
        return Some(proof.best);
    }
    let nodes = match value {
        Value::Win => NODES_FOR_A_STEP,
        Value::Draw => NODES_FOR_A_DRAWING_MOVE,
        // Every defence is proven to lose, so a plausible one will do.
        Value::Loss => {
            let plausible = |budget: &mut Budget| engine.choose(game, Level::Best, 0, budget);
            return budget.with_exactly(NODES_FOR_A_DEFENCE, plausible);
        }
    };
    budget.with_exactly(nodes, |budget| Some(engine.solve(game, budget)?.best))
}
