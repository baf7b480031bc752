//! Judges a move in a puzzle, and finds the computer's answer to it.

use crate::engine::{Budget, Engine, Level, SearchResult, Value};
use crate::game::{AnyGame, Move};

/// What is spent on finding out whether a move that is too slow still wins.
const NODES_FOR_A_VALUE: u64 = 300_000;
const NODES_FOR_A_PLAUSIBLE_REPLY: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The move wins in time. No defence lasts longer than this one.
    InTime {
        defence: Move,
        next_solution: Move,
    },
    /// It is proven to win, but later.
    Slower,
    Wrong(Refutation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    /// After it there is no win in time. `None` if the wrong move ended the game.
    pub(crate) reply: Option<Move>,
    /// What the wrong move is worth, if that is proven.
    pub(crate) value: Option<Value>,
}

/// The player to move must win in exactly `win_in`, and `tried` must not win at once.
pub(crate) fn judge(
    engine: &mut dyn Engine,
    game: &AnyGame,
    win_in: u8,
    tried: Move,
    budget: &mut Budget,
) -> SearchResult<Verdict> {
    let (next, winner, left) = (game.after(tried), game.to_move(), win_in.saturating_sub(1));
    if next.is_over() {
        return Ok(Verdict::Wrong(Refutation { reply: None, value: Some(Value::Draw) }));
    }
    if engine.wins_within(&next, winner, left, budget)?
        && let Some(defence) = reply_that_outlasts(engine, &next, left - 1, budget)?
        && let Some(next_solution) =
            engine.deciding_move(&next.after(defence), winner, left, budget)?
    {
        return Ok(Verdict::InTime { defence, next_solution });
    }
    Ok(match budget.with_nodes(NODES_FOR_A_VALUE, |budget| engine.solve(&next, budget)) {
        Some(proof) if proof.value == Value::Loss => Verdict::Slower,
        Some(proof) => {
            Verdict::Wrong(Refutation { reply: Some(proof.best), value: Some(-proof.value) })
        }
        None => {
            let reply = reply_that_outlasts(engine, &next, left, budget)?;
            Verdict::Wrong(Refutation { reply, value: None })
        }
    })
}

/// A move after which the opponent cannot win within this many. With none left any move will do,
/// and a block looks the most natural.
pub(super) fn reply_that_outlasts(
    engine: &mut dyn Engine,
    game: &AnyGame,
    moves: u8,
    budget: &mut Budget,
) -> SearchResult<Option<Move>> {
    let opponent = game.to_move().other();
    if moves > 0 {
        return engine.deciding_move(game, opponent, moves, budget);
    }
    let threats = game.winning_moves(opponent);
    let is_a_block = |legal: &Move| threats.iter().any(|threat| threat.target() == legal.target());
    let plausible = |budget: &mut Budget| engine.choose(game, Level::Hard, 0, budget);
    let block = game.legal_moves().into_iter().find(is_a_block);
    Ok(block.or_else(|| budget.with_nodes(NODES_FOR_A_PLAUSIBLE_REPLY, plausible)))
}
