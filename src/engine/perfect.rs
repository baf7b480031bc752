//! Chooses among moves of equal value: the quickest win, the longest defence, the best trap.

use super::exact::Question;
use super::instinct::{forced_move, live_cells, ranked};
use super::meter::Searched;
use super::solver::is_small;
use super::{Engine, Meter, Proof, Value};
use crate::game::{Cell, Dice, Game};

/// Once the value is proven the answer should come at once, so choosing gets only this much.
const NODES_FOR_CHOOSING: u64 = 60_000;

/// How many of the opponent's moves a trap may take to spring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Traps {
    OneMoveDeep,
    TwoMovesDeep,
}

impl Engine {
    /// Like [`Engine::solve`], but with the move that a good opponent would pick.
    pub(crate) fn perfect_move(
        &mut self,
        game: &Game,
        traps: Traps,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Proof> {
        let mut proof = self.solve(game, meter)?;
        if let Some(cell) = forced_move(game) {
            proof.best = cell;
        } else if is_small(game) && live_cells(game) > 0 {
            let moves = ranked(game, 0, dice);
            // Running out of time or nodes only means that the best move so far stays.
            let _ = meter.with_nodes(NODES_FOR_CHOOSING, |meter| match proof.value {
                Value::Win => self.hurry(game, &moves, &mut proof.best, meter),
                Value::Draw => {
                    self.set_traps(game, &moves, traps, |cell| proof.best = cell, meter).map(drop)
                }
                Value::Loss => self.resist(game, &moves, &mut proof.best, meter),
            });
        }
        Some(proof)
    }

    fn hurry(
        &mut self,
        game: &Game,
        moves: &[Cell],
        best: &mut Cell,
        meter: &mut Meter,
    ) -> Searched<()> {
        for horizon in 1..u8::MAX {
            for &cell in moves {
                if self.wins(&game.after(cell), Question::within(horizon, game.to_move()), meter)? {
                    *best = cell;
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn resist(
        &mut self,
        game: &Game,
        moves: &[Cell],
        best: &mut Cell,
        meter: &mut Meter,
    ) -> Searched<()> {
        let (winner, mut horizon) = (game.to_move().other(), 1);
        for &cell in moves {
            while !self.wins(&game.after(cell), Question::within(horizon, winner), meter)? {
                (*best, horizon) = (cell, horizon + 1);
            }
        }
        Ok(())
    }

    /// Of the moves that keep the draw, takes the one after which the opponent is likeliest to go
    /// wrong by chance, and returns that chance.
    fn set_traps(
        &mut self,
        game: &Game,
        moves: &[Cell],
        traps: Traps,
        mut prefer: impl FnMut(Cell),
        meter: &mut Meter,
    ) -> Searched<f64> {
        let mut greatest = None;
        for &cell in moves {
            let next = game.after(cell);
            if self.wins(&next, Question::ever(next.to_move()), meter)? {
                continue;
            }
            let chance = Some(self.chance_of_a_slip(&next, traps, meter)?);
            if chance > greatest {
                greatest = chance;
                prefer(cell);
            }
        }
        Ok(greatest.unwrap_or(0.0))
    }

    fn chance_of_a_slip(&mut self, game: &Game, traps: Traps, meter: &mut Meter) -> Searched<f64> {
        let mut slips = 0.0;
        for reply in game.free_cells() {
            let next = game.after(reply);
            if self.wins(&next, Question::ever(next.to_move()), meter)? {
                slips += 1.0;
            } else if traps == Traps::TwoMovesDeep {
                let moves: Vec<Cell> = next.free_cells().collect();
                slips += self.set_traps(&next, &moves, Traps::OneMoveDeep, drop, meter)?;
            }
        }
        Ok(slips / game.free_count().max(1) as f64)
    }
}
