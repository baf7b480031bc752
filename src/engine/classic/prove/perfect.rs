//! Chooses among moves of equal value: the quickest win, the longest defence, the best trap.

use super::exact::WinQuestion;
use super::solver::is_small;
use crate::engine::classic::ClassicEngine;
use crate::engine::classic::evaluate::heuristic::{forced_move, live_cells, ranked};
use crate::engine::{Budget, Proof, SearchResult, Value};
use crate::game::{Cell, Game, SeededRng};

/// Once the value is proven the answer should come at once, so choosing gets only this much.
const NODES_FOR_CHOOSING: u64 = 60_000;

/// How many of the opponent's moves a trap may take to spring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Traps {
    OneMoveDeep,
    TwoMovesDeep,
}

impl ClassicEngine {
    /// Like [`ClassicEngine::prove`], but with the move that a good opponent would pick.
    pub(crate) fn perfect_cell(
        &mut self,
        game: &Game,
        traps: Traps,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Proof<Cell>> {
        let mut proof = self.prove(game, budget)?;
        if let Some(cell) = forced_move(game) {
            proof.best = cell;
        } else if is_small(game) && live_cells(game) > 0 {
            let moves = ranked(game, 0, rng);
            // Running out of time or nodes only means that the best move so far stays.
            let _ = budget.with_nodes(NODES_FOR_CHOOSING, |budget| match proof.value {
                Value::Win => self.quickest_win(game, &moves, &mut proof.best, budget),
                Value::Draw => {
                    self.set_traps(game, &moves, traps, |cell| proof.best = cell, budget).map(drop)
                }
                Value::Loss => self.longest_defence(game, &moves, &mut proof.best, budget),
            });
        }
        Some(proof)
    }

    fn quickest_win(
        &mut self,
        game: &Game,
        moves: &[Cell],
        best: &mut Cell,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        for horizon in 1..u8::MAX {
            for &cell in moves {
                if self.wins(
                    &game.after(cell),
                    WinQuestion::within(horizon, game.to_move()),
                    budget,
                )? {
                    *best = cell;
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn longest_defence(
        &mut self,
        game: &Game,
        moves: &[Cell],
        best: &mut Cell,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        let (winner, mut horizon) = (game.to_move().other(), 1);
        for &cell in moves {
            while !self.wins(&game.after(cell), WinQuestion::within(horizon, winner), budget)? {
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
        budget: &mut Budget,
    ) -> SearchResult<f64> {
        let mut greatest = None;
        for &cell in moves {
            let next = game.after(cell);
            if self.wins(&next, WinQuestion::ever(next.to_move()), budget)? {
                continue;
            }
            let chance = Some(self.chance_of_a_mistake(&next, traps, budget)?);
            if chance > greatest {
                greatest = chance;
                prefer(cell);
            }
        }
        Ok(greatest.unwrap_or(0.0))
    }

    fn chance_of_a_mistake(
        &mut self,
        game: &Game,
        traps: Traps,
        budget: &mut Budget,
    ) -> SearchResult<f64> {
        let mut faults = 0.0;
        for reply in game.legal_cells() {
            let next = game.after(reply);
            if self.wins(&next, WinQuestion::ever(next.to_move()), budget)? {
                faults += 1.0;
            } else if traps == Traps::TwoMovesDeep {
                let moves: Vec<Cell> = next.legal_cells().collect();
                faults += self.set_traps(&next, &moves, Traps::OneMoveDeep, drop, budget)?;
            }
        }
        Ok(faults / game.legal_cells().count().max(1) as f64)
    }
}
