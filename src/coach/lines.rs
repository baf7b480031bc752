//! Plays a proof out into a line of moves.

use crate::engine::{Budget, Engine, Level, Proof, Value};
use crate::game::{AnyGame, Move, SeededRng};

const NODES_FOR_A_DEFENCE: u64 = 500;
const NODES_FOR_THE_QUICKEST_WAY: u64 = 2_000;
const NODES_FOR_A_TRAP: u64 = 500;
const NODES_FOR_A_DRAWING_MOVE: u64 = 2_000;
/// The tables hold the proof, so a step seldom needs more than a few.
const NODES_FOR_A_STEP: u64 = 3_000_000;
/// A draw has no end worth reaching.
const LONGEST_DRAWN_LINE: usize = 6;

/// It begins with the proof's move. A win or a loss goes on to the winning move even if the time is
/// up, unless the search is stopped.
pub(crate) fn play_out(
    engine: &mut dyn Engine,
    start: &AnyGame,
    proof: Proof,
    budget: &mut Budget,
) -> Vec<Move> {
    let (mut game, rng, first) =
        (start.after(proof.best), &mut SeededRng::new(0), start.moves().len());
    budget.without_limit(|budget| {
        while !game.is_over() {
            let value = if game.to_move() == start.to_move() { proof.value } else { -proof.value };
            if value == Value::Draw && game.moves().len() - first >= LONGEST_DRAWN_LINE {
                break;
            }
            let nodes =
                if value == Value::Draw { NODES_FOR_A_TRAP } else { NODES_FOR_THE_QUICKEST_WAY };
            let perfect =
                budget.with_nodes(nodes, |budget| engine.perfect_move(&game, rng, budget));
            let next = perfect.map(|proof| proof.best).or_else(|| match value {
                Value::Win => budget
                    .with_nodes(NODES_FOR_A_STEP, |budget| Some(engine.solve(&game, budget)?.best)),
                Value::Draw => budget.with_nodes(NODES_FOR_A_DRAWING_MOVE, |budget| {
                    Some(engine.solve(&game, budget)?.best)
                }),
                // Every defence is proven to lose, so a plausible one will do.
                Value::Loss => budget.with_nodes(NODES_FOR_A_DEFENCE, |budget| {
                    engine.choose(&game, Level::Best, 0, budget)
                }),
            });
            if next.is_none_or(|played| game.play(played).is_err()) {
                break;
            }
        }
    });
    game.moves()[first..].to_vec()
}

/// The same, but from the quickest win or the longest defence, if that is soon found.
pub(super) fn play_out_the_best(
    engine: &mut dyn Engine,
    start: &AnyGame,
    proof: Proof,
    budget: &mut Budget,
) -> Vec<Move> {
    let quickest = |budget: &mut Budget| engine.perfect_move(start, &mut SeededRng::new(0), budget);
    let best =
        budget.without_limit(|budget| budget.with_nodes(10 * NODES_FOR_THE_QUICKEST_WAY, quickest));
    play_out(engine, start, best.unwrap_or(proof), budget)
}
