//! In a game that is decided, the shortest way to win it and the toughest defence.
//!
//! Both come from asking the engine whether the winner needs at most one move, two, three and so
//! on. A yes is often quick to find where a no is not, so an answer that takes too long is skipped.

use super::lines::{NODES_FOR_A_STEP, move_that_keeps};
use crate::engine::{Budget, Engine, SearchResult, Value};
use crate::game::{AnyGame, Cell, Mark, Move};

/// A win of more moves is not counted. This is the longest that a small game has.
const MOST_MOVES_COUNTED: u8 = 11;
const MOST_NODES_FOR_A_QUESTION: u64 = 60_000;
/// Short wins are counted even when the time is up.
const LEAST_NODES_FOR_A_QUESTION: u64 = 1_000;
const SHARE_FOR_A_QUESTION: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CountedMove {
    pub(super) best: Move,
    /// The winner needs no more moves than this, counted from before `best`.
    pub(super) moves_to_win: Option<u8>,
    /// For the loser, whether it is proven that no other move holds out longer.
    pub(super) is_toughest: bool,
}

/// The move for either side, where `winner` is proven to win, and perhaps `within` some moves.
pub(super) fn best_choice(
    engine: &mut dyn Engine,
    game: &AnyGame,
    winner: Mark,
    within: Option<u8>,
    budget: &mut Budget,
) -> Option<CountedMove> {
    let moves_to_win = fewest_moves(engine, game, winner, within, budget);
    let is_winning = game.to_move() == winner;
    let counted = moves_to_win.and_then(|moves| match is_winning {
        true => {
            let find = |budget: &mut Budget| engine.deciding_move(game, winner, moves, budget);
            budget.with_exactly(NODES_FOR_A_STEP, find).ok()?
        }
        false => defence_that_outlasts(engine, game, moves - 1, budget),
    });
    let value = if is_winning { Value::Win } else { Value::Loss };
    Some(CountedMove {
        best: counted.or_else(|| move_that_keeps(engine, game, value, budget))?,
        moves_to_win: moves_to_win.filter(|_| counted.is_some() || !is_winning),
        is_toughest: counted.is_some() && !is_winning,
    })
}

/// The least number of its own moves in which `winner` is found to force a win. It is one at least.
pub(super) fn fewest_moves(
    engine: &mut dyn Engine,
    game: &AnyGame,
    winner: Mark,
    within: Option<u8>,
    budget: &mut Budget,
) -> Option<u8> {
    let is_enough = |engine: &mut dyn Engine, moves, budget: &mut Budget| {
        ask(budget, |budget| engine.wins_within(game, winner, moves, budget))
    };
    if let Some(known) = within {
        let fewer =
            (1..known).rev().take_while(|&moves| is_enough(engine, moves, budget) == Ok(true));
        return fewer.last().or(within);
    }
    for moves in 1..=MOST_MOVES_COUNTED {
        match is_enough(engine, moves, budget) {
            Ok(true) => return Some(moves),
            Err(_) if budget.is_spent() => break,
            _ => {}
        }
    }
    None
}

/// A move after which the opponent is proven to need more than this many moves. Of those, one that
/// stops a trap teaches more than one that ignores it or only gains a move.
pub(super) fn defence_that_outlasts(
    engine: &mut dyn Engine,
    game: &AnyGame,
    moves: u8,
    budget: &mut Budget,
) -> Option<Move> {
    if moves == 0 {
        return last_defence(game);
    }
    let (winner, traps) = (game.to_move().other(), game.traps_faced());
    let any = ask(budget, |budget| engine.deciding_move(game, winner, moves, budget)).ok()??;
    if traps.is_empty() || game.avoids_traps(any, &traps) {
        return Some(any);
    }
    let stops_one = game.legal_moves().into_iter().filter(|each| traps.contains(each));
    let mut answers = game.answers_to(&traps).into_iter().chain(stops_one);
    let outlasts = |&answer: &Move| {
        ask(budget, |budget| engine.wins_within(&game.after(answer), winner, moves, budget))
            == Ok(false)
    };
    answers.find(outlasts).or(Some(any))
}

/// Where every move loses at once, the one that a person would try: the nearest to a threat.
pub(super) fn last_defence(game: &AnyGame) -> Option<Move> {
    let threats: Vec<Cell> = game.threats_faced().iter().filter_map(|win| win.target()).collect();
    let distance = |legal: &Move| {
        let cell = legal.target()?;
        let steps = |threat: &Cell| {
            threat.row().abs_diff(cell.row()) + threat.column().abs_diff(cell.column())
        };
        threats.iter().map(steps).min()
    };
    game.legal_moves().into_iter().min_by_key(distance)
}

fn ask<T>(
    budget: &mut Budget,
    mut question: impl FnMut(&mut Budget) -> SearchResult<T>,
) -> SearchResult<T> {
    budget.with_exactly(LEAST_NODES_FOR_A_QUESTION, &mut question).or_else(|_| {
        budget.with_share(SHARE_FOR_A_QUESTION, |budget| {
            budget.with_nodes(MOST_NODES_FOR_A_QUESTION, question)
        })
    })
}
