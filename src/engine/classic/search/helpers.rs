//! Searching on several threads. Each deepens the same position with the same transposition table,
//! and [`Claims`] keep them from searching the same move at once.

use std::mem;
use std::sync::Arc;

use super::moves::RankedMove;
use super::selectivity::{Depth, PLY};
use super::{DECIDED, Root, ScoredMove, Searcher};
use crate::engine::classic::claims::Claims;
use crate::engine::{Budget, with_helpers};

/// A shallower search is over too soon to be worth a claim.
const LEAST_SHARED_DEPTH: Depth = 3 * PLY;

impl Searcher {
    /// Does some work on a move, unless another thread is at it. The first move is not shared out,
    /// since the others need its score.
    pub(super) fn unless_claimed<T>(
        &mut self,
        candidate: RankedMove,
        depth: Depth,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let (key, is_shared) =
            (self.board.key(), candidate.rank > 0 && depth >= LEAST_SHARED_DEPTH);
        let claims = self.claims.as_ref().filter(|_| is_shared);
        if claims.is_some_and(|claims| !claims.claim(key, candidate.spot)) {
            return None;
        }
        let outcome = work(self);
        if let Some(claims) = self.claims.as_ref().filter(|_| is_shared) {
            claims.release(key, candidate.spot);
        }
        Some(outcome)
    }

    pub(super) fn finish_with_helpers(
        &mut self,
        mut root: Root,
        budget: &mut Budget,
    ) -> ScoredMove {
        let mut helpers = self.take_helpers(budget);
        self.claims = Some(Arc::new(Claims::new()));
        let mut tasks = Vec::new();
        for helper in &mut helpers {
            helper.claims.clone_from(&self.claims);
            tasks.push((helper, root.clone()));
        }
        with_helpers(
            budget,
            &mut tasks,
            |(helper, root), budget| helper.finish(root, budget),
            |budget| self.finish(&mut root, budget),
        );
        let merit =
            |root: &&Root| (root.best.score > DECIDED, root.finished_depth, root.best.depth);
        let roots = tasks.iter().map(|(_, root)| root).chain([&root]);
        let best = roots.max_by_key(merit).map_or(root.best, |root| root.best);
        (self.helpers, self.claims) = (helpers, None);
        best
    }

    /// Does the same work on every thread, and gives this one's outcome. Each thread searches alone.
    pub(crate) fn on_every_thread<T>(
        &mut self,
        budget: &mut Budget,
        work: impl Fn(&mut Self, &mut Budget) -> T + Sync,
    ) -> T {
        let mut helpers = self.take_helpers(budget);
        let most_helpers = mem::take(&mut self.most_helpers);
        let help = |helper: &mut Self, budget: &mut Budget| drop(work(helper, budget));
        let outcome = with_helpers(budget, &mut helpers, help, |budget| work(self, budget));
        (self.helpers, self.most_helpers) = (helpers, most_helpers);
        outcome
    }

    pub(crate) fn helpers_allowed(&self, budget: &Budget) -> usize {
        self.most_helpers.min(budget.helpers())
    }

    /// Each is at this position, and knows what this search does.
    fn take_helpers(&mut self, budget: &Budget) -> Vec<Self> {
        let (rules, mut helpers) = (self.board.rules(), mem::take(&mut self.helpers));
        helpers.resize_with(self.helpers_allowed(budget), || {
            Self::on(Arc::clone(&self.table), rules, self.evaluator.another_like_it(rules))
        });
        for helper in &mut helpers {
            helper.board.copy(&self.board);
            helper.history.clone_from(&self.history);
            (helper.seed, helper.noise, helper.most_plies, helper.claims) =
                (self.seed, self.noise, self.most_plies, None);
        }
        helpers
    }

    fn finish(&mut self, root: &mut Root, budget: &mut Budget) {
        while !root.is_settled(self.most_plies) && self.deepen(root, budget).is_ok() {}
    }
}
