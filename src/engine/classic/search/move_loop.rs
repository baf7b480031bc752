//! Tries a position's moves in turn, until one is good enough or the rest promise too little.

use super::Searcher;
use super::moves::{RankedMove, sensible_moves};
use super::score::{DECIDED, Score, ScoreWindow, win_on};
use super::selectivity::{self, Depth, Pressure};
use super::table::Bound;
use crate::engine::classic::set::Spot;
use crate::engine::{Budget, SearchResult};

/// What is known of a position before any of its moves is tried.
#[derive(Clone, Copy)]
pub(super) struct SearchOutlook {
    pub(super) pressure: Pressure,
    /// The best move of an earlier search.
    pub(super) remembered: Option<Spot>,
    /// Only if it was needed already.
    pub(super) estimate: Option<Score>,
}

impl Searcher {
    pub(super) fn search_moves(
        &mut self,
        outlook: SearchOutlook,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let SearchOutlook { pressure, remembered, estimate } = outlook;
        let is_threatened = pressure == Pressure::Threat;
        let mut picker = self.spare_pickers.pop().unwrap_or_default();
        picker.start(sensible_moves(&self.board), remembered);
        // With no sensible move, the opponent's fork comes next.
        let (mut best, mut best_move) = (-win_on(self.board.ply() + 4), None);
        let (mut put_off, mut has_more, first_tried) = (Vec::new(), true, self.tried.len());
        while best < window.beta {
            let bonus = self.history.bonus(&self.board, is_threatened);
            let fresh = has_more
                .then(|| picker.next(&self.board, &mut self.evaluator, bonus))
                .flatten()
                .map(|next| if is_threatened { selectivity::as_a_defence(next) } else { next })
                .filter(|&candidate| !selectivity::is_too_late(candidate, depth, best < -DECIDED));
            has_more = fresh.is_some();
            let Some(candidate) = fresh.or_else(|| put_off.pop()) else { break };
            let left = ScoreWindow { alpha: window.alpha.max(best), ..window };
            let mut work =
                |this: &mut Self| this.score_in_turn(candidate, outlook, depth, left, budget);
            let outcome = if has_more {
                self.unless_claimed(candidate, depth, work)
            } else {
                Some(work(self))
            };
            let Some(score) = outcome.transpose()? else {
                put_off.insert(0, candidate);
                continue;
            };
            self.tried.push(candidate.spot);
            if score > left.alpha {
                best_move = Some(candidate.spot);
            }
            best = best.max(score);
        }
        self.spare_pickers.push(picker);

        if let Some(spot) = best_move {
            let tried = &self.tried[first_tried..];
            self.history.note_best(&self.board, is_threatened, spot, tried, depth);
        }
        self.tried.truncate(first_tried);
        // The score is only a bound, which shows an error on one side of the estimate alone.
        if let Some(estimate) =
            estimate.filter(|&estimate| (best >= window.beta) == (best > estimate))
        {
            self.history.note_surprise(&self.board, best - estimate, depth);
        }
        self.table.put(self.board.key(), depth, best, Bound::of(best, window), best_move);
        Ok(best)
    }

    /// The first move gets the whole window, and any other only if a test says that it falls inside.
    fn score_in_turn(
        &mut self,
        candidate: RankedMove,
        outlook: SearchOutlook,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let is_four = self.board.forcing(self.board.to_move()).contains(candidate.spot);
        let next = depth - selectivity::cost(is_four, outlook.pressure);
        if candidate.rank > 0 {
            let candidate = if is_four { selectivity::as_a_four(candidate) } else { candidate };
            let deficit = outlook.estimate.map_or(0, |estimate| window.alpha - estimate);
            let score = self.null_window_score(candidate, deficit, next, window, budget)?;
            if !window.contains(score) {
                return Ok(score);
            }
        }
        self.score_of(candidate.spot, next, window, budget)
    }

    /// Scores a later move only well enough to say whether it beats `alpha`: at reduced depth, and
    /// again at full depth if it does.
    pub(super) fn null_window_score(
        &mut self,
        candidate: RankedMove,
        deficit: Score,
        depth: Depth,
        window: ScoreWindow,
        budget: &mut Budget,
    ) -> SearchResult<Score> {
        let reduction = selectivity::reduction(candidate, deficit, depth, window.is_principal());
        let narrow = ScoreWindow::just_above(window.alpha);
        let score = self.score_of(candidate.spot, depth - reduction, narrow, budget)?;
        if score > window.alpha && reduction > 0 && depth > 0 {
            return self.score_of(candidate.spot, depth, narrow, budget);
        }
        Ok(score)
    }
}
