//! How the classic engine answers as an [`Engine`].

use super::heuristic::forced_move;
use super::perfect::Traps;
use super::tables::ClassicEngine;
use crate::engine::{Budget, Engine, Level, Proof, Value, Values};
use crate::game::{AnyGame, Cell, Game, Move, SeededRng};

impl Engine for ClassicEngine {
    fn choose(
        &mut self,
        game: &AnyGame,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Move> {
        self.choose_cell(&replay(game), level, seed, budget).map(Move::Place)
    }

    fn solve(&mut self, game: &AnyGame, budget: &mut Budget) -> Option<Proof> {
        Some(self.prove(&replay(game), budget)?.map(Move::Place))
    }

    fn perfect_move(
        &mut self,
        game: &AnyGame,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let proof = self.perfect_cell(&replay(game), Traps::OneMoveDeep, rng, budget)?;
        Some(proof.map(Move::Place))
    }

    fn solve_each(
        &mut self,
        game: &AnyGame,
        values: &mut Values,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Values),
    ) {
        self.prove_each(&replay(game), values, budget, report);
    }

    fn guess(&mut self, game: &AnyGame, left_out: &[Move], budget: &mut Budget) -> Option<Move> {
        let left_out: Vec<Cell> = left_out.iter().map(|each| each.target()).collect();
        let game = replay(game);
        self.forcing().searcher.choose(&game, &left_out, budget).map(Move::Place)
    }

    fn forced_move(&self, game: &AnyGame) -> Option<Move> {
        forced_move(&replay(game)).map(Move::Place)
    }

    /// An extra mark never hurts X, so if the empty board is a draw, so is every first move.
    fn implied_values(&self, game: &AnyGame, proof: Proof) -> Values {
        if proof.value == Value::Draw && game.moves().is_empty() {
            return game.legal_moves().into_iter().map(|first| (first, Value::Draw)).collect();
        }
        proof.implied_values(game)
    }
}

fn replay(game: &AnyGame) -> Game {
    let mut classic = Game::new(game.grid());
    for played in game.moves() {
        // These moves were accepted by the same rules.
        let _ = classic.play(played.target());
    }
    classic
}
