//! Principal variation search: alpha-beta that expects its first move to be the best, and tests
//! the others with a window of width one.

use super::Searcher;
use super::move_loop::SearchOutlook;
use super::score::{DECIDED, Score, ScoreWindow, win_on};
use super::selectivity::{self, Depth, PROBE_MARGIN, Pressure};
use super::table::{Bound, Transposition};
use crate::engine::classic::pattern::Threat;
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
        let entry = self.table.get(self.board.key());
        if let Some(entry) = entry
            && !window.is_principal()
            && entry.answers(depth, window.beta)
        {
            return Ok(entry.score());
        }
        if depth <= 0 {
            return self.score_leaf(window, budget);
        }

        let may_cut = !window.is_principal() && window.beta.abs() < DECIDED;
        let outlook = SearchOutlook {
            pressure: self.pressure(),
            remembered: entry.and_then(Transposition::best),
            estimate: may_cut.then(|| self.estimate()),
        };
        if let Some(score) = self.shortcut(entry, outlook, depth, window, budget)? {
            return Ok(score);
        }
        if entry.is_none()
            && let Some(win) = win_by_fours(&mut self.board, budget)?
        {
            let score = win_on(self.board.ply() + win.plies);
            self.table.put(self.board.key(), depth, score, Bound::AtLeast, Some(win.spot));
            return Ok(score);
        }
        let depth = outlook.remembered.map_or(selectivity::depth_if_unknown(depth), |_| depth);
        self.search_moves(outlook, depth, window, budget)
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

    /// A score that spares the full search, if the position is all but sure to be good enough.
    fn shortcut(
        &mut self,
        entry: Option<Transposition>,
        outlook: SearchOutlook,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Option<Score>> {
        let Some(estimate) = outlook.estimate else { return Ok(None) };
        let estimate = entry.map_or(estimate, |entry| entry.improve(estimate));
        if estimate - selectivity::futility_margin(depth, outlook.pressure) >= window.beta {
            // No search backs the estimate, so only half of its lead is believed.
            return Ok(Some(estimate.midpoint(window.beta)));
        }
        let bar = window.alpha + PROBE_MARGIN;
        let is_likely = estimate >= window.beta && entry.is_none_or(|entry| entry.score() > bar);
        let Some(depth) = selectivity::probe_depth(depth).filter(|_| is_likely) else {
            return Ok(None);
        };
        let outlook = SearchOutlook { estimate: None, ..outlook };
        let score = self.search_moves(outlook, depth, ScoreWindow::just_above(bar), budget)?;
        Ok((score > bar).then_some(score))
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

    pub(super) fn pressure(&self) -> Pressure {
        match self.board.to_move().other() {
            opponent if self.board.can_fork(opponent) => Pressure::Threat,
            opponent if self.board.has(opponent, Threat::FourThree) => Pressure::Danger,
            _ => Pressure::None,
        }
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
        let noise = byte * self.noise / 128 - self.noise;
        let plain = self.evaluator.estimate(&mut self.board) / 4;
        (plain + self.history.correction(&self.board) + noise).clamp(-DECIDED / 2, DECIDED / 2)
    }
}
