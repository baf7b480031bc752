//! Chooses among moves of equal value: the quickest win, the longest defence, the best trap.

use super::exact::Question;
use super::instinct::{forced_move, ranked};
use super::meter::Searched;
use super::solver::{is_small, unhurried};
use super::{Engine, Meter, Proof, Value};
use crate::game::{Cell, Dice, Game};

/// Once the value is proven the answer should come at once, so choosing gets only this much.
const NODES_FOR_CHOOSING: u64 = 60_000;

impl Engine {
    /// Like [`Engine::solve`], but with the move that a good opponent would pick.
    pub(crate) fn perfect_move(
        &mut self,
        game: &Game,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<Proof> {
        unhurried(game, meter, |meter| {
            let mut proof = self.solve(game, meter)?;
            if let Some(cell) = forced_move(game) {
                proof.best = cell;
            } else if is_small(game) {
                let moves = ranked(game, 0, dice);
                // Running out of nodes only means that the best move so far stays.
                let _ = meter.with_nodes(NODES_FOR_CHOOSING, |meter| match proof.value {
                    Value::Win => self.hurry(game, &moves, &mut proof.best, meter),
                    Value::Draw => self.set_traps(game, &moves, &mut proof.best, meter),
                    Value::Loss => self.resist(game, &moves, &mut proof.best, meter),
                });
            }
            Some(proof)
        })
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

    /// Of the moves that keep the draw, takes the one to which most replies lose.
    fn set_traps(
        &mut self,
        game: &Game,
        moves: &[Cell],
        best: &mut Cell,
        meter: &mut Meter,
    ) -> Searched<()> {
        let [we_win, they_win] = [game.to_move(), game.to_move().other()].map(Question::ever);
        let mut most_traps = None;
        for &cell in moves {
            let next = game.after(cell);
            if self.wins(&next, they_win, meter)? {
                continue;
            }
            let mut traps = 0;
            for reply in next.free_cells() {
                traps += u32::from(self.wins(&next.after(reply), we_win, meter)?);
            }
            if Some(traps) > most_traps {
                (*best, most_traps) = (cell, Some(traps));
            }
        }
        Ok(())
    }
}
