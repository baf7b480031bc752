//! Principal variation search: alpha-beta that expects its first move to be the best, and tests
//! the others with a window of width one.

use super::Searcher;
use super::moves::{RankedMove, sensible_moves};
use super::score::{DECIDED, Score, ScoreWindow, win_on};
use super::selectivity::{self, Depth};
use super::table::{Bound, Transposition};
use crate::engine::classic::pattern::{Role, Threat};
use crate::engine::classic::prove::fours::win_by_fours;
use crate::engine::classic::set::Spot;
use crate::engine::{Budget, SearchResult};

impl Searcher {
    /// The score of a move, for the player who makes it.
    pub(super) fn score_of(
        &mut self,
        spot: Spot,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        self.board.play(spot);
        let score = -self.search(depth, -window, budget)?;
        self.board.undo();
        Ok(score)
    }

    /// Scores a later move only well enough to say whether it beats `alpha`: at reduced depth, and
    /// again at full depth if it does.
    pub(super) fn null_window_score(
        &mut self,
        candidate: RankedMove,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let reduction = selectivity::reduction(candidate, depth, window.is_principal());
        let narrow = ScoreWindow::just_above(window.alpha);
        let score = self.score_of(candidate.spot, depth - reduction, narrow, budget)?;
        if score > window.alpha && reduction > 0 && depth > 0 {
            return self.score_of(candidate.spot, depth, narrow, budget);
        }
        Ok(score)
    }

    fn search(
        &mut self,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        budget.count(1)?;
        if let Some(score) = self.immediate_result() {
            return Ok(score);
        }
        if let Some(block) = self.board.find(self.board.to_move().other(), Threat::Five) {
            if self.board.rules().is_freestyle() {
                return self.score_of(block, depth, window, budget);
            }
            return self.score_blocks(depth, window, budget);
        }
        // `immediate_result` finds the quicker wins, so nothing here can beat `alpha`.
        if window.alpha >= win_on(self.board.ply() + 5) {
            return Ok(window.alpha);
        }
        if depth <= 0 {
            return self.score_leaf(window, budget);
        }

        let entry = self.table.get(self.board.key());
        if !window.is_principal()
            && let Some(score) = self.shortcut(entry, depth, window, budget)?
        {
            return Ok(score);
        }
        if entry.is_none()
            && let Some(win) = win_by_fours(&mut self.board, budget)?
        {
            let score = win_on(self.board.ply() + win.plies);
            self.table.put(self.board.key(), depth, score, Bound::AtLeast, Some(win.spot));
            return Ok(score);
        }
        self.search_moves(entry.and_then(Transposition::best), depth, window, budget)
    }

    /// Under caro a five can have two blocks, and under renju its one block can be forbidden.
    fn score_blocks(
        &mut self,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let mut best = -win_on(self.board.ply() + 2);
        for block in self.board.blocks() {
            if best < window.beta {
                let left = ScoreWindow { alpha: window.alpha.max(best), ..window };
                best = best.max(self.score_of(block, depth, left, budget)?);
            }
        }
        Ok(best)
    }

    /// A score that spares trying any move.
    fn shortcut(
        &mut self,
        entry: Option<Transposition>,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Option<Score>> {
        if let Some(entry) = entry.filter(|entry| entry.answers(depth, window.beta)) {
            return Ok(Some(entry.score()));
        }
        if window.beta.abs() >= DECIDED {
            return Ok(None);
        }
        let estimate = self.estimate();
        let estimate = entry.map_or(estimate, |entry| entry.improve(estimate));
        if estimate + selectivity::razor_margin(depth) < window.alpha {
            return self.score_leaf(window, budget).map(Some);
        }
        if estimate < window.beta || self.is_threatened() {
            return Ok(None);
        }
        if estimate - selectivity::futility_margin(depth) >= window.beta {
            return Ok(Some(estimate));
        }
        let follows_a_move = self.board.last_move_of(Role::Opponent).is_some();
        let Some(depth) = selectivity::depth_after_pass(depth).filter(|_| follows_a_move) else {
            return Ok(None);
        };
        self.board.pass();
        let score = -self.search(depth, -window, budget)?;
        self.board.undo();
        Ok((score >= window.beta).then_some(score.min(DECIDED - 1)))
    }

    fn search_moves(
        &mut self,
        remembered: Option<Spot>,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let is_threatened = self.is_threatened();
        let mut picker = self.spare_pickers.pop().unwrap_or_default();
        picker.start(sensible_moves(&self.board), remembered);
        // With no sensible move, the opponent's fork comes next.
        let (mut best, mut best_move) = (-win_on(self.board.ply() + 4), None);
        let (mut put_off, mut has_more) = (Vec::new(), true);
        while best < window.beta {
            let fresh = has_more
                .then(|| picker.next(&self.board, &mut self.evaluator))
                .flatten()
                .filter(|&candidate| !selectivity::is_too_late(candidate, depth, best < -DECIDED));
            has_more = fresh.is_some();
            let Some(candidate) = fresh.or_else(|| put_off.pop()) else { break };
            let left = ScoreWindow { alpha: window.alpha.max(best), ..window };
            let mut work =
                |this: &mut Self| this.score_in_turn(candidate, depth, left, is_threatened, budget);
            let Some(score) = (if has_more {
                self.unless_claimed(candidate, depth, work)
            } else {
                Some(work(self))
            })
            .transpose()?
            else {
                put_off.insert(0, candidate);
                continue;
            };
            if score > left.alpha {
                best_move = Some(candidate.spot);
            }
            best = best.max(score);
        }
        self.spare_pickers.push(picker);
        self.table.put(self.board.key(), depth, best, Bound::of(best, window), best_move);
        Ok(best)
    }

    /// The first move gets the whole window, and any other only if a test says that it falls inside.
    fn score_in_turn(
        &mut self,
        candidate: RankedMove,
        depth: Depth,
        window: ScoreWindow,
        is_threatened: bool,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let is_four = self.board.forcing(self.board.to_move()).contains(candidate.spot);
        let next = depth - selectivity::cost(is_four, is_threatened);
        if candidate.rank > 0 {
            let score = self.null_window_score(candidate, next, window, budget)?;
            if !window.contains(score) {
                return Ok(score);
            }
        }
        self.score_of(candidate.spot, next, window, budget)
    }

    /// A result that the threats on the board decide without any search.
    fn immediate_result(&self) -> Option<Score> {
        let board = &self.board;
        let (mover, opponent, ply) = (board.to_move(), board.to_move().other(), board.ply());
        let rule = board.rules().rule();
        let has_double = || {
            (board.has(mover, Threat::FourThree) || board.has(mover, Threat::DoubleThree))
                && !rule.has_fouls_for(mover)
        };
        match board.count(opponent, Threat::Five) {
            _ if board.has(mover, Threat::Five) => Some(win_on(ply + 1)),
            2.. if rule.does_a_closed_five_win() => Some(-win_on(ply + 2)),
            1.. => None,
            _ if board.can_fork(mover) => Some(win_on(ply + 3)),
            _ if has_double() && board.forcing(opponent).is_empty() => Some(win_on(ply + 5)),
            _ => board.free().is_empty().then_some(0),
        }
    }

    fn is_threatened(&self) -> bool {
        self.board.can_fork(self.board.to_move().other())
    }

    /// Scores a leaf: the estimate, unless continuous fours win.
    fn score_leaf(&mut self, window: ScoreWindow, budget: &mut Budget) -> SearchResult<Score> {
        let estimate = self.estimate();
        let win =
            if estimate < window.beta { win_by_fours(&mut self.board, budget)? } else { None };
        Ok(win.map_or(estimate, |win| win_on(self.board.ply() + win.plies)))
    }

    /// The noise is fixed by the position and the seed.
    fn estimate(&mut self) -> Score {
        let byte = (self.board.key().short().wrapping_mul(self.seed | 1) >> 56) as Score;
        (self.evaluator.estimate(&self.board) / 4 + byte * self.noise / 128 - self.noise)
            .clamp(-DECIDED / 2, DECIDED / 2)
    }
}
