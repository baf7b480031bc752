//! How ultimate's search and prover answer as an [`Engine`].

use super::network::UltimateNetwork;
use super::prover::{UltimateProver, deciding_move};
use super::tree::Tree;
use crate::engine::{
    Budget, Engine, Estimate, Level, Opinion, Proof, SearchResult, USUAL_BYTES, Values,
    beginner_move,
};
use crate::game::ultimate::{UltimateCell, UltimateState};
use crate::game::{AnyGame, Mark, Move, SeededRng};

/// How far a level searches, and how much chance is added to its rating of each move.
struct Player {
    nodes: u64,
    noise: f32,
}

const MEDIUM: Player = Player { nodes: 0, noise: 0.45 };
const HARD: Player = Player { nodes: 10, noise: 0.48 };
const EXPERT: Player = Player { nodes: 35, noise: 0.25 };
const MASTER: Player = Player { nodes: 150, noise: 0.12 };
/// A trace of chance keeps `best` from playing the same game each time.
const LEAST_NOISE: f32 = 0.01;

/// What each move gets in the first round of proofs. Every later round gives it four times as much.
const FIRST_NODES_A_MOVE: u64 = 1_000;

pub(crate) struct UltimateEngine {
    tree: Tree,
    prover: UltimateProver,
}

impl UltimateEngine {
    /// More memory than usual would gain little, so it takes no more.
    pub(crate) fn new() -> Self {
        Self { tree: Tree::new(USUAL_BYTES), prover: UltimateProver::default() }
    }
}

impl Engine for UltimateEngine {
    fn choose(
        &mut self,
        game: &AnyGame,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Move> {
        let rng = &mut SeededRng::for_move(seed, game.moves().len());
        let state = open_state(game)?;
        let player = match level {
            Level::Random | Level::Easy => return beginner_move(game, level, rng),
            Level::Medium => MEDIUM,
            Level::Hard => HARD,
            Level::Expert => EXPERT,
            Level::Master => MASTER,
            Level::Best => {
                self.tree.move_root_to(state);
                self.tree.search(UltimateNetwork::trained(), &[], budget);
                return self.tree.best(LEAST_NOISE, rng).map(UltimateCell::as_move);
            }
        };

        // What a hint or a review has found must not make these levels stronger.
        let mut tree = Tree::new(USUAL_BYTES);
        tree.move_root_to(state);
        budget.with_exactly(player.nodes, |budget| {
            tree.search(UltimateNetwork::trained(), &[], budget)
        });
        tree.best(player.noise, rng).map(UltimateCell::as_move)
    }

    fn solve(&mut self, game: &AnyGame, budget: &mut Budget) -> Option<Proof> {
        Some(self.prover.solve(open_state(game)?, budget)?.map(UltimateCell::as_move))
    }

    /// The prover keeps no distances, so of equal moves this gives the one that looks best.
    fn perfect_move(
        &mut self,
        game: &AnyGame,
        _: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Proof> {
        self.solve(game, budget)
    }

    /// Works in rounds, so that one hard move does not keep the easy ones waiting.
    fn solve_each(
        &mut self,
        game: &AnyGame,
        values: &mut Values,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Values),
    ) {
        let (state, mut nodes) = (UltimateState::replay(game.moves()), FIRST_NODES_A_MOVE);
        let mut unproven = game.legal_moves();
        unproven.retain(|legal| !values.contains_key(legal));
        while !unproven.is_empty() && !budget.is_spent() {
            for &legal in &unproven {
                let prove = |budget: &mut Budget| {
                    self.prover.value_of(state, UltimateCell::of(legal.target()?), budget)
                };
                if let Some(value) = budget.with_nodes(nodes, prove) {
                    values.insert(legal, value);
                    report(values);
                }
            }
            unproven.retain(|legal| !values.contains_key(legal));
            nodes = nodes.saturating_mul(4);
        }
    }

    fn deciding_move(
        &mut self,
        game: &AnyGame,
        winner: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> SearchResult<Option<Move>> {
        Ok(deciding_move(UltimateState::replay(game.moves()), winner, moves, budget)?
            .map(UltimateCell::as_move))
    }

    fn moves_to_win(&mut self, game: &AnyGame, winner: Mark, budget: &mut Budget) -> Option<usize> {
        let mut answers =
            (1..=u8::MAX).map_while(|moves| self.wins_within(game, winner, moves, budget).ok());
        Some(answers.position(|wins| wins)? + 1)
    }

    fn opinion(
        &mut self,
        game: &AnyGame,
        left_out: &[Move],
        budget: &mut Budget,
    ) -> Option<Opinion> {
        let left_out: Vec<UltimateCell> =
            left_out.iter().filter_map(|each| each.target()).map(UltimateCell::of).collect();
        let mut tree = Tree::new(USUAL_BYTES);
        tree.move_root_to(open_state(game)?);
        tree.search(UltimateNetwork::trained(), &left_out, budget);
        let best = tree.best(0.0, &mut SeededRng::new(0))?;
        let replies = tree.expected_replies(best).into_iter().map(UltimateCell::as_move).collect();
        Some(Opinion {
            depth: tree.most_tried_line(best).count(),
            estimate: Estimate::of_rating(tree.rating()),
            best: best.as_move(),
            replies,
        })
    }
}

fn open_state(game: &AnyGame) -> Option<UltimateState> {
    (!game.is_over()).then(|| UltimateState::replay(game.moves()))
}
