//! How the classic engine answers as an [`Engine`].

use super::exact::Question;
use super::heuristic::forced_move;
use super::perfect::Traps;
use super::solver::is_small;
use super::soundness::Soundness;
use super::tables::ClassicEngine;
use crate::engine::{Budget, Engine, Level, Opinion, Proof, SearchResult, Value, Values};
use crate::game::{AnyGame, Cell, Game, Mark, Move, SeededRng};

impl Engine for ClassicEngine {
    fn choose(
        &mut self,
        game: &AnyGame,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Move> {
        self.choose_cell(&classic(game), level, seed, budget).map(Move::Place)
    }

    fn solve(&mut self, game: &AnyGame, budget: &mut Budget) -> Option<Proof> {
        Some(self.prove(&classic(game), budget)?.map(Move::Place))
    }

    fn perfect_move(
        &mut self,
        game: &AnyGame,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let proof = self.perfect_cell(&classic(game), Traps::OneMoveDeep, rng, budget)?;
        Some(proof.map(Move::Place))
    }

    fn solve_each(
        &mut self,
        game: &AnyGame,
        values: &mut Values,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Values),
    ) {
        self.prove_each(&classic(game), values, budget, report);
    }

    fn opinion(
        &mut self,
        game: &AnyGame,
        left_out: &[Move],
        budget: &mut Budget,
    ) -> Option<Opinion> {
        let left_out: Vec<Cell> = left_out.iter().filter_map(|each| each.target()).collect();
        let game = Some(classic(game)).filter(|game| !game.is_over())?;
        self.forcing().searcher.opinion(&game, &left_out, budget)
    }

    fn deciding_move(
        &mut self,
        game: &AnyGame,
        winner: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> SearchResult<Option<Move>> {
        Ok(self.distances().deciding_move(&classic(game), winner, moves, budget)?.map(Move::Place))
    }

    /// It looks for the least number, and where that takes too long, the proof by threats has one.
    fn moves_to_win(&mut self, game: &AnyGame, winner: Mark, budget: &mut Budget) -> Option<usize> {
        let game = classic(game);
        let least = |budget: &mut Budget| {
            let mut answers = (1..=u8::MAX)
                .map_while(|moves| self.wins(&game, Question::within(moves, winner), budget).ok());
            Some(answers.position(|wins| wins)? + 1)
        };
        let share = if is_small(&game) { 0.8 } else { 0.3 };
        budget
            .with_share(share, least)
            .or_else(|| self.forcing().moves_to_win(&game, winner, budget))
    }

    fn forced_move(&self, game: &AnyGame) -> Option<Move> {
        forced_move(&classic(game)).map(Move::Place)
    }

    /// Where an extra mark never hurts, if the empty board is a draw, so is every first move.
    fn implied_values(&self, game: &AnyGame, proof: Proof) -> Values {
        let never_hurts = Soundness::of(game.grid()).extra_marks_never_hurt;
        if proof.value == Value::Draw && classic(game).is_empty() && never_hurts {
            return game.legal_moves().into_iter().map(|first| (first, Value::Draw)).collect();
        }
        proof.implied_values(game)
    }
}

/// An engine is only given games of its own variant, so the empty board never stands in.
fn classic(game: &AnyGame) -> Game {
    game.as_classic().cloned().unwrap_or_else(|| Game::new(game.grid()))
}
