//! What makes a position a puzzle.

use super::judge::reply_that_outlasts;
use super::theme::Theme;
use crate::engine::{Budget, Engine, SearchResult};
use crate::game::{AnyGame, Move};

/// A position that takes more than this to prove exact is passed over.
const MOST_NODES: u64 = 200_000;
/// With more first moves that win as soon, there would be nothing to find.
const MOST_SOLUTIONS: usize = 2;
/// Most moves are settled by this many nodes, so a third solution is mostly found before the rest.
const NODES_FOR_A_FIRST_LOOK: u64 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) game: AnyGame,
    /// The winner's moves in the shortest win against the best defence, the last one included.
    pub(crate) win_in: u8,
    /// Every first move that wins so soon, in reading order.
    pub(crate) solutions: Vec<Move>,
    /// Only five in a row has themes.
    pub(crate) theme: Option<Theme>,
}

impl Puzzle {
    /// `None` unless the player to move wins in exactly this many, and in few enough ways.
    pub(super) fn prove(
        engine: &mut dyn Engine,
        game: &AnyGame,
        win_in: u8,
        budget: &mut Budget,
    ) -> Option<Self> {
        budget
            .with_nodes(MOST_NODES, |budget| Self::try_each_move(engine, game, win_in, budget))
            .ok()?
    }

    fn try_each_move(
        engine: &mut dyn Engine,
        game: &AnyGame,
        win_in: u8,
        budget: &mut Budget,
    ) -> SearchResult<Option<Self>> {
        let (winner, left) = (game.to_move(), win_in.saturating_sub(1));
        if engine.wins_within(game, winner, left, budget)? {
            return Ok(None);
        }
        let (mut solutions, mut unsettled) = (Vec::new(), game.legal_moves());
        for nodes in [NODES_FOR_A_FIRST_LOOK, u64::MAX] {
            for first in std::mem::take(&mut unsettled) {
                let wins = |budget: &mut Budget| {
                    engine.wins_within(&game.after(first), winner, left, budget)
                };
                match budget.with_nodes(nodes, wins) {
                    Ok(true) if solutions.len() == MOST_SOLUTIONS => return Ok(None),
                    Ok(true) => solutions.push(first),
                    Ok(false) => {}
                    Err(error) if budget.is_spent() => return Err(error),
                    Err(_) => unsettled.push(first),
                }
            }
        }
        solutions.sort_unstable();
        if solutions.is_empty() {
            return Ok(None);
        }
        let mut puzzle = Self { game: game.clone(), win_in, solutions, theme: None };
        if game.grid().is_five_in_a_row() {
            puzzle.theme = Some(Theme::of(&puzzle, engine, budget)?);
        }
        Ok(Some(puzzle))
    }

    /// The positions in which the defender is to move, as the first solution meets the longest defence.
    pub(super) fn defenders_turns(
        &self,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> SearchResult<Vec<AnyGame>> {
        let (winner, mut turns) = (self.game.to_move(), Vec::new());
        let (mut game, mut attack) = (self.game.clone(), self.solutions.first().copied());
        for left in (1..self.win_in).rev() {
            let turn = game.after_all(attack.as_slice());
            game = turn.after_all(reply_that_outlasts(engine, &turn, left - 1, budget)?.as_slice());
            attack = engine.deciding_move(&game, winner, left, budget)?;
            turns.push(turn);
        }
        Ok(turns)
    }
}
