//! The classic engine's parts, and how it answers as an [`Engine`]. `opponent.rs`, `prove/solver.rs`
//! and `prove/perfect.rs` add the longer methods.

use super::evaluate::Evaluator;
use super::evaluate::heuristic::{forced_move, obvious_moves};
use super::prove::distance::Distances;
use super::prove::exact::{self, Prove, WinQuestion};
use super::prove::exhaustive::Exhaustive;
use super::prove::forcing::Forcing;
use super::prove::perfect::Traps;
use super::prove::solver::is_small;
use super::prove::soundness::Soundness;
use super::search::Searcher;
use crate::engine::{Budget, Engine, Level, Opinion, Proof, SearchResult, Value, Values};
use crate::game::{AnyGame, Cell, Game, Mark, Move, Rules, SeededRng, Status};

/// Up to this many cells, the exact prover is the quicker at counting moves too.
const LARGEST_FOR_EXACT_DISTANCES: usize = 49;
const LEAST_BYTES_FOR_THE_NETWORK: usize = 4 << 20;
/// The levels that use it search little.
const CASUAL_TABLE_BYTES: usize = 64 << 10;

pub(crate) struct ClassicEngine {
    rules: Rules,
    most_bytes: usize,
    /// A limit on how deep `best` looks, which a Gomocup manager may set.
    pub(crate) most_plies: Option<u8>,
    // Each part is made on first use, so a small game never pays for the large tables.
    exact: Option<Box<dyn Prove>>,
    forcing: Option<Forcing>,
    distances: Option<Distances>,
    /// For the levels below `best`, which must not gain from what a hint has found.
    casual: Option<Searcher>,
}

impl ClassicEngine {
    pub(crate) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self {
            rules,
            most_bytes,
            most_plies: None,
            exact: None,
            forcing: None,
            distances: None,
            casual: None,
        }
    }

    pub(super) fn exact(&mut self) -> &mut dyn Prove {
        let (rules, most_bytes) = (self.rules, self.most_bytes / 16 * 9);
        let prover = || -> Box<dyn Prove> {
            if Soundness::of(rules).extra_marks_never_hurt {
                exact::prover(rules, most_bytes)
            } else {
                Box::new(Exhaustive::new(rules, most_bytes))
            }
        };
        self.exact.get_or_insert_with(prover).as_mut()
    }

    pub(super) fn forcing(&mut self) -> &mut Forcing {
        self.forcing.get_or_insert_with(|| {
            let has_room = self.most_bytes >= LEAST_BYTES_FOR_THE_NETWORK;
            let evaluator =
                if has_room { Evaluator::strongest_for(self.rules) } else { Evaluator::Shapes };
            Forcing::new(self.rules, evaluator, self.most_bytes / 8 * 3)
        })
    }

    pub(super) fn distances(&mut self) -> &mut Distances {
        self.distances.get_or_insert_with(|| Distances::new(self.rules, self.most_bytes / 16))
    }

    pub(super) fn casual_searcher(&mut self) -> &mut Searcher {
        self.casual
            .get_or_insert_with(|| Searcher::new(self.rules, Evaluator::Shapes, CASUAL_TABLE_BYTES))
    }

    /// Asks the prover that suits the question, unless it has an answer already.
    pub(super) fn wins(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        let (attacker, rules) = (question.attacker, self.rules);
        let suits_exact = Soundness::of(rules).extra_marks_never_hurt
            && rules.area() <= LARGEST_FOR_EXACT_DISTANCES;
        match question.horizon {
            _ if game.is_over() => Ok(game.status() == Status::Win(attacker)),
            Some(0) => Ok(false),
            Some(moves) if !suits_exact => {
                let decided = self.distances().deciding_move(game, attacker, moves, budget)?;
                Ok(decided.is_some() == (game.to_move() == attacker))
            }
            _ => self.exact().wins(game, question, budget),
        }
    }
}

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
        let game = classic(game);
        if self.rules != Rules::CLASSIC {
            return Ok(self
                .distances()
                .deciding_move(&game, winner, moves, budget)?
                .map(Move::Place));
        }
        // On 3×3 it is far quicker to try each move than to make the tables that larger boards need.
        let is_winners_turn = game.to_move() == winner;
        let left = WinQuestion::within(moves.saturating_sub(is_winners_turn.into()), winner);
        for cell in obvious_moves(&game) {
            if self.wins(&game.after(cell), left, budget)? == is_winners_turn {
                return Ok(Some(Move::Place(cell)));
            }
        }
        Ok(None)
    }

    /// It looks for the least number, and where that takes too long, the proof by threats has one.
    fn moves_to_win(&mut self, game: &AnyGame, winner: Mark, budget: &mut Budget) -> Option<usize> {
        let game = classic(game);
        let least = |budget: &mut Budget| {
            let mut answers = (1..=u8::MAX).map_while(|moves| {
                self.wins(&game, WinQuestion::within(moves, winner), budget).ok()
            });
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
