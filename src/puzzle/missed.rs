//! Finds the puzzles in a game that somebody has played.

use super::length::Length;
use super::position::Puzzle;
use crate::engine::{Budget, Engine, Value};
use crate::game::AnyGame;
use crate::play::Players;

/// For each length. Most turns have no win, and every one of them has to be looked at.
const NODES_TO_FIND_A_WIN: u64 = 2_000;
const NODES_FOR_A_VALUE: u64 = 100_000;

/// The turns at which a person had a forced win, and made a move that is not known to keep it.
pub(crate) fn missed_wins(
    engine: &mut dyn Engine,
    game: &AnyGame,
    players: Players,
    budget: &mut Budget,
) -> Vec<Puzzle> {
    let turns = game.turns().enumerate().filter(|&(_, (mark, _))| players.is_human(mark));
    let mut found: Vec<Puzzle> =
        turns.filter_map(|(moves, _)| missed_at(engine, game, moves, budget)).collect();
    // A win that was overlooked turn after turn is one puzzle.
    found.dedup_by(|later, earlier| later.solutions == earlier.solutions);
    found
}

fn missed_at(
    engine: &mut dyn Engine,
    game: &AnyGame,
    moves: usize,
    budget: &mut Budget,
) -> Option<Puzzle> {
    let (position, played) = (game.rewound(moves), game.moves()[moves]);
    let win_in = (1..=*Length::usual(game.variant()).end()).find(|&length| {
        let wins =
            |budget: &mut Budget| engine.wins_within(&position, position.to_move(), length, budget);
        budget.with_nodes(NODES_TO_FIND_A_WIN, wins) == Ok(true)
    })?;
    let value =
        budget.with_nodes(NODES_FOR_A_VALUE, |budget| engine.value_of(&position, played, budget));
    if value == Some(Value::Win) {
        return None;
    }
    Puzzle::prove(engine, &position, win_in, budget)
        .filter(|puzzle| !puzzle.solutions.contains(&played))
}
