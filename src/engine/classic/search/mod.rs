//! The selective search that plays on large boards. It skips unpromising moves, so what it
//! concludes is an opinion, never a proof.

mod chances;
mod helpers;
mod history;
mod move_loop;
mod moves;
mod node;
mod score;
mod selectivity;
mod table;

use std::sync::Arc;

use super::claims::Claims;
use super::evaluate::Evaluator;
use super::pattern::{PatternBoard, Threat};
use super::set::{Set, Spot};
use crate::engine::{Budget, Opinion, SearchResult};
use crate::game::{Cell, Game, Move, Rules};
#[cfg(feature = "training")]
pub(crate) use chances::chance_of_winning;
use history::SearchHistory;
use moves::RankedMove;
pub(crate) use moves::{MovePicker, sensible_moves};
pub(crate) use score::{DECIDED, Score};
use score::{ScoreWindow, WIN, win_on};
use selectivity::{ASPIRATION, Depth, PLY, Pressure};
use table::Transpositions;

const DEEPEST: Depth = 100 * PLY;

/// The end of a longer line would have had too little thought to show.
const LONGEST_LINE: usize = 7;
/// Helpers start only after this many nodes, which take about as long as starting a thread.
const NODES_ALONE: u64 = 1_000;
/// Enough to make games differ.
const LEAST_NOISE: Score = 4;

pub(crate) struct Searcher {
    pub(crate) board: PatternBoard,
    pub(crate) evaluator: Evaluator,
    pub(crate) seed: u64,
    pub(super) most_plies: Option<u8>,
    /// How far chance can move an estimate, either way.
    pub(super) noise: Score,
    table: Arc<Transpositions>,
    history: Box<SearchHistory>,
    /// The moves tried so far in each position on the way to this one.
    tried: Vec<Spot>,
    spare_pickers: Vec<MovePicker>,
    helpers: Vec<Searcher>,
    /// Only while several threads search.
    claims: Option<Arc<Claims>>,
    /// As many as there is memory for.
    pub(super) most_helpers: usize,
}

/// The move that looks best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScoredMove {
    pub(crate) spot: Spot,
    pub(crate) score: Score,
    /// It is negative if the budget ran out before there was any score.
    depth: Depth,
}

/// How far iterative deepening has come.
#[derive(Clone)]
struct Root {
    /// The best first.
    moves: Vec<RankedMove>,
    best: ScoredMove,
    /// The last depth at which every move was searched.
    finished_depth: Depth,
}

impl Root {
    fn is_settled(&self, most_plies: Option<u8>) -> bool {
        let deepest = most_plies.map_or(DEEPEST, |plies| DEEPEST.min(Depth::from(plies) * PLY));
        self.best.score.abs() > DECIDED || self.best.depth + PLY >= deepest
    }
}

impl Searcher {
    pub(crate) fn new(rules: Rules, evaluator: Evaluator, most_bytes: usize) -> Self {
        Self::on(Arc::new(Transpositions::new(most_bytes)), rules, evaluator)
    }

    fn on(table: Arc<Transpositions>, rules: Rules, evaluator: Evaluator) -> Self {
        Self {
            board: PatternBoard::new(rules),
            evaluator,
            seed: 0,
            most_plies: None,
            noise: LEAST_NOISE,
            table,
            history: SearchHistory::new(),
            tried: Vec::new(),
            spare_pickers: Vec::new(),
            helpers: Vec::new(),
            claims: None,
            most_helpers: 0,
        }
    }

    pub(super) fn forget(&mut self) {
        self.table.clear();
        self.history = SearchHistory::new();
    }

    /// `None` only if every legal move is left out.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        left_out: &[Cell],
        budget: &mut Budget,
    ) -> Option<Cell> {
        let moves = self.set_up(game, left_out)?;
        let spot =
            if moves.has_several() { self.best_of(moves, budget)?.spot } else { moves.first()? };
        Some(spot.cell(game.rules()))
    }

    /// Like [`Searcher::choose`], but it searches even a forced move, and one ply even with no budget.
    pub(super) fn opinion(
        &mut self,
        game: &Game,
        left_out: &[Cell],
        budget: &mut Budget,
    ) -> Option<Opinion> {
        let moves = self.set_up(game, left_out)?;
        let usual = self.most_plies.replace(1);
        let glance = budget.without_limit(|budget| self.best_of(moves, budget));
        self.most_plies = usual;
        let glance = glance?;
        let best = self
            .best_of(moves, budget)
            .filter(|longer| longer.depth > glance.depth)
            .unwrap_or(glance);
        let as_move = |spot: Spot| Move::Place(spot.cell(game.rules()));
        Some(Opinion {
            depth: 1 + usize::try_from(best.depth / PLY).unwrap_or(0),
            estimate: chances::estimate(best.score, &self.evaluator, game.rules().rule()),
            best: as_move(best.spot),
            replies: self.expected_replies(best.spot).into_iter().map(as_move).collect(),
        })
    }

    /// Returns the moves to choose from, if there are any.
    pub(crate) fn set_up(&mut self, game: &Game, left_out: &[Cell]) -> Option<Set> {
        self.board.set_up(game);
        let board = &self.board;
        let left_out: Set = left_out.iter().map(|&cell| Spot::of(cell, game.rules())).collect();
        // Where nothing stops the opponent, getting in the way is still better than giving up.
        let choices = [sensible_moves(board), board.forcing(game.to_move().other()), board.free()];
        choices.into_iter().map(|set| board.legal(set - left_out)).find(|set| !set.is_empty())
    }

    /// Follows the table's best moves and the forced ones, up to a five at most.
    fn expected_replies(&mut self, mut last: Spot) -> Vec<Spot> {
        let mut replies = Vec::new();
        while replies.len() < LONGEST_LINE
            && self.board.threat(last, self.board.to_move()) != Threat::Five
        {
            self.board.play(last);
            let moves = self.board.legal(sensible_moves(&self.board));
            let remembered = self.table.get(self.board.key()).and_then(|entry| entry.best());
            let forced = moves.first().filter(|_| !moves.has_several());
            let Some(next) = forced.or(remembered.filter(|&spot| moves.contains(spot))) else {
                break;
            };
            replies.push(next);
            last = next;
        }
        replies
    }

    /// Iterative deepening: searches one ply deeper at a time, until the budget runs out or the
    /// game looks decided. Returns `None` if there are no moves.
    pub(crate) fn best_of(&mut self, moves: Set, budget: &mut Budget) -> Option<ScoredMove> {
        if let Some(spot) = self
            .board
            .playable(self.board.to_move(), Threat::Five)
            .find(|&spot| moves.contains(spot))
        {
            return Some(ScoredMove { spot, score: win_on(self.board.ply() + 1), depth: 0 });
        }
        self.history.fade();
        let moves = self.in_order(moves);
        let mut root = Root {
            best: ScoredMove { spot: moves.first()?.spot, score: 0, depth: -1 },
            moves,
            finished_depth: -1,
        };
        let alone_until = budget.nodes() + NODES_ALONE;
        while !root.is_settled(self.most_plies) {
            if budget.nodes() > alone_until && self.helpers_allowed(budget) > 0 {
                return Some(self.finish_with_helpers(root, budget));
            }
            if self.deepen(&mut root, budget).is_err() {
                break;
            }
        }
        Some(root.best)
    }

    fn in_order(&mut self, moves: Set) -> Vec<RankedMove> {
        let mut picker = MovePicker::default();
        picker.start(moves, self.table.get(self.board.key()).and_then(|entry| entry.best()));
        let bonus = self.history.bonus(&self.board, self.pressure() == Pressure::Threat);
        std::iter::from_fn(|| picker.next(&self.board, &mut self.evaluator, &bonus)).collect()
    }

    /// Searches all the moves again, a ply deeper than the last time.
    fn deepen(&mut self, root: &mut Root, budget: &mut Budget) -> SearchResult<()> {
        let (last, ply) = (root.best, self.board.ply());
        let depth = if last.depth < 0 { 0 } else { last.depth + PLY };
        self.search_root(&mut root.moves, depth, &mut root.best, budget).inspect_err(|_| {
            self.board.rewind(ply);
            self.tried.clear();
            // The search stopped early, and a move that it did not reach may keep the old score.
            if root.best.score < last.score {
                root.best = ScoredMove { spot: root.best.spot, ..last };
            }
        })?;
        root.finished_depth = depth;
        Ok(())
    }

    /// Each better move goes to the front at once, so a search that is cut short still counts.
    fn search_root(
        &mut self,
        moves: &mut [RankedMove],
        depth: Depth,
        best: &mut ScoredMove,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        (best.score, best.depth) = (self.score_near(*best, depth, budget)?, depth);
        let mut put_off = Vec::new();
        for index in 1..moves.len() {
            let candidate = RankedMove { rank: index as i32, ..moves[index] };
            match self.unless_claimed(candidate, depth, |this| {
                this.keep_if_better(moves, candidate, best, budget)
            }) {
                Some(outcome) => outcome?,
                None => put_off.push(candidate),
            }
        }
        put_off
            .into_iter()
            .try_for_each(|candidate| self.keep_if_better(moves, candidate, best, budget))
    }

    /// Makes a move the best, if it is better.
    fn keep_if_better(
        &mut self,
        moves: &mut [RankedMove],
        candidate: RankedMove,
        best: &mut ScoredMove,
        budget: &mut Budget,
    ) -> SearchResult<()> {
        let (depth, window) = (best.depth, ScoreWindow { alpha: best.score, beta: WIN });
        if best.score > DECIDED
            || (best.score > -DECIDED
                && self.null_window_score(candidate, 0, depth, window, budget)? <= best.score)
        {
            return Ok(());
        }
        let score = self.score_of(candidate.spot, depth, window, budget)?;
        if score > best.score {
            *best = ScoredMove { spot: candidate.spot, score, depth };
            moves.sort_by_key(|other| other.spot != candidate.spot);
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
        let near = ScoreWindow { alpha: last.score - ASPIRATION, beta: last.score + ASPIRATION };
        let wider = match self.score_of(last.spot, depth, near, budget)? {
            score if score <= near.alpha => ScoreWindow { alpha: -WIN, ..near },
            score if score >= near.beta => ScoreWindow { beta: WIN, ..near },
            score => return Ok(score),
        };
        self.score_of(last.spot, depth, wider, budget)
    }
}
