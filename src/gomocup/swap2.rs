//! The brain's answer to SWAP2BOARD.

use super::brain::Brain;
use super::request::{ErrorMessage, OFF_BOARD, Stone};
use crate::engine::{Budget, Engine, Level, SearchControl, Swap2Reply, swap2_reply};
use crate::game::{AnyGame, Cell, Mark, Move, Swap2Choice, Swap2Step, Variant};

impl Brain {
    /// The stones that we add: none if we take Black, and our first move if we take White.
    pub(super) fn swap2(
        &mut self,
        stones: &[Stone],
        control: &SearchControl,
    ) -> Result<Vec<Cell>, ErrorMessage> {
        let mut game = Variant::Classic(self.rules()?).start();
        let step = match stones.len() {
            _ if !game.variant().has_swap2() => {
                return Err("swap2 needs a run of five, and a side over 6");
            }
            0 => Swap2Step::PlaceThree,
            3 => Swap2Step::FirstChoice,
            5 => Swap2Step::LastChoice,
            _ => return Err("SWAP2BOARD takes 0, 3 or 5 stones"),
        };
        for stone in stones {
            game.play(Move::Place(stone.cell)).map_err(|_| OFF_BOARD)?;
        }
        let (level, seed) = (self.level, self.seed);
        let added = self.think(control, |engine, budget| {
            added_in_swap2(engine, &game, step, level, seed, budget)
        })?;

        // If TURN comes next, the opponent has the colour that is to move then.
        let game = game.after_all(&added);
        let stone = |(mark, played): (Mark, Move)| {
            Some(Stone { cell: played.target()?, is_ours: mark != game.to_move() })
        };
        self.stones = game.turns().filter_map(stone).collect();
        Ok(added.into_iter().filter_map(Move::target).collect())
    }
}

/// The protocol has one reply for a choice and for the stones that follow from it.
fn added_in_swap2(
    engine: &mut dyn Engine,
    game: &AnyGame,
    step: Swap2Step,
    level: Level,
    seed: u64,
    budget: &mut Budget,
) -> Vec<Move> {
    let share = if step.choices().is_empty() { 1.0 } else { 0.6 };
    match budget.with_share(share, |budget| swap2_reply(engine, game, step, level, seed, budget)) {
        Swap2Reply::Place(stones) => stones,
        Swap2Reply::Choose(Swap2Choice::Take(Mark::X)) => Vec::new(),
        Swap2Reply::Choose(Swap2Choice::Take(Mark::O)) => {
            Vec::from_iter(engine.choose(game, level, seed, budget))
        }
        Swap2Reply::Choose(Swap2Choice::PlaceTwo) => {
            added_in_swap2(engine, game, Swap2Step::PlaceTwo, level, seed, budget)
        }
    }
}
