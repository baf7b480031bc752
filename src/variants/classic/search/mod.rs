//! The selective search that plays on large boards. It skips unpromising moves, so what it
//! concludes is an opinion, never a proof.

mod moves;
mod node;
mod score;
mod selectivity;
mod table;

use super::pattern::{Board, Threat};
use super::set::{Set, Spot};
use crate::engine::{Budget, SearchResult};
use crate::game::{Cell, Game, Rules};
pub(super) use moves::sensible_moves;
use moves::{Candidate, MovePicker};
pub(super) use score::DECIDED;
use score::{Score, WIN, Window, win_on};
use selectivity::{ASPIRATION, Depth, PLY};
use table::Transpositions;

const DEEPEST: Depth = 100 * PLY;

pub(super) struct Searcher {
    pub(super) board: Board,
    pub(super) seed: u64,
    pub(super) most_plies: Option<u8>,
    table: Transpositions,
    spare_pickers: Vec<MovePicker>,
}

/// The move that looks best.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredMove {
    pub(super) spot: Spot,
    pub(super) score: Score,
}

impl Searcher {
    pub(super) fn new(rules: Rules, most_bytes: usize) -> Self {
        let (board, table) = (Board::new(rules), Transpositions::new(most_bytes));
        Self { board, seed: 0, most_plies: None, table, spare_pickers: Vec::new() }
    }

    /// `None` only if every legal move is left out.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        left_out: &[Cell],
        budget: &mut Budget,
    ) -> Option<Cell> {
        self.board.set_up(game);
        let (board, rules) = (&self.board, game.rules());
        let left_out: Set = left_out.iter().map(|&cell| Spot::of(cell, rules)).collect();
        // Where nothing stops the opponent, getting in the way is still better than giving up.
        let choices = [sensible_moves(board), board.forcing(game.to_move().other()), board.free()];
        let moves = choices
            .into_iter()
            .map(|set| board.legal(set - left_out))
            .find(|set| !set.is_empty())?;
        let spot =
            if moves.has_several() { self.best_of(moves, budget)?.spot } else { moves.first()? };
        Some(spot.cell(rules))
    }

    /// How a game that is not over looks for the player to move, from -1 to 1.
    pub(super) fn rating(&mut self, game: &Game, budget: &mut Budget) -> f32 {
        self.board.set_up(game);
        let best = self.best_of(sensible_moves(&self.board), budget);
        best.map_or(-1.0, |best| score::as_rating(best.score))
    }

    /// Iterative deepening: searches one ply deeper at a time, until the budget runs out or the
    /// game looks decided. Returns `None` if there are no moves.
    pub(super) fn best_of(&mut self, moves: Set, budget: &mut Budget) -> Option<ScoredMove> {
        let ply = self.board.ply();
        if let Some(spot) = self.board.find(self.board.to_move(), Threat::Five) {
            return Some(ScoredMove { spot, score: win_on(ply + 1) });
        }
        let entry = self.table.get(self.board.key());
        let mut picker = MovePicker::default();
        picker.start(moves, entry.and_then(|entry| entry.best()));
        let mut moves: Vec<Candidate> = std::iter::from_fn(|| picker.next(&self.board)).collect();
        let mut best = ScoredMove { spot: moves.first()?.spot, score: 0 };
        let deepest =
            self.most_plies.map_or(DEEPEST, |plies| DEEPEST.min(Depth::from(plies) * PLY));
        for depth in (0..deepest).step_by(PLY as usize) {
            if self.search_root(&mut moves, depth, &mut best, budget).is_err() {
                self.board.rewind(ply);
                break;
            }
            if best.score.abs() > DECIDED {
                break;
            }
        }
        Some(best)
    }

    /// Each better move goes to the front at once, so a search that is cut short still counts.
    fn search_root(
        &mut self,
        moves: &mut [Candidate],
        depth: Depth,
        best: &mut ScoredMove,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        best.score = self.score_near(*best, depth, budget)?;
        for index in 1..moves.len() {
            let candidate = Candidate { rank: index as i32, ..moves[index] };
            let window = Window { alpha: best.score, beta: WIN };
            if best.score > DECIDED {
                break;
            }
            if best.score > -DECIDED && self.test(candidate, depth, window, budget)? <= best.score {
                continue;
            }
            let score = self.score_of(candidate.spot, depth, window, budget)?;
            if score > best.score {
                *best = ScoredMove { spot: candidate.spot, score };
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// An aspiration window: the last score is a good guess, and a narrow window is quicker.
    fn score_near(
        &mut self,
        last: ScoredMove,
        depth: Depth,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let near = Window { alpha: last.score - ASPIRATION, beta: last.score + ASPIRATION };
        let wider = match self.score_of(last.spot, depth, near, budget)? {
            score if score <= near.alpha => Window { alpha: -WIN, ..near },
            score if score >= near.beta => Window { beta: WIN, ..near },
            score => return Ok(score),
        };
        self.score_of(last.spot, depth, wider, budget)
    }
}
