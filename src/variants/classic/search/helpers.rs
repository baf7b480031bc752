//! Searching on several threads (lazy SMP).
//!
//! Every thread deepens the same position, and all that they share is the transposition table. They
//! soon drift apart, and each then finds much of its work already done by another.

use std::sync::Arc;

use super::selectivity::{Depth, PLY};
use super::{DECIDED, Root, ScoredMove, Searcher};
use crate::engine::{Budget, with_helpers};

impl Searcher {
    pub(super) fn finish_with_helpers(
        &mut self,
        mut root: Root,
        budget: &mut Budget,
    ) -> ScoredMove {
        let (rules, mut helpers) = (self.board.rules(), std::mem::take(&mut self.helpers));
        helpers.resize_with(self.most_helpers.min(budget.helpers()), || {
            Self::on(Arc::clone(&self.table), rules, self.evaluator.another_like_it(rules))
        });
        let mut tasks = Vec::new();
        for (number, helper) in (1..).zip(&mut helpers) {
            helper.board.copy(&self.board);
            (helper.seed, helper.noise, helper.most_plies) =
                (self.seed, self.noise, self.most_plies);
            // Steps of different sizes keep the threads at different depths.
            tasks.push((helper, root.clone(), PLY + number % 4 * PLY / 2));
        }
        with_helpers(
            budget,
            &mut tasks,
            |(helper, root, step), budget| helper.finish(root, *step, budget),
            |budget| self.finish(&mut root, PLY, budget),
        );
        let merit = |root: &&Root| (root.best.score > DECIDED, root.finished_depth, root.best.depth);
let roots = tasks.iter().map(|(_, root, _)| root).chain([&root]);
let best = roots.max_by_key(merit).map_or(root.best, |root| root.best);
self.helpers = helpers;
        best
    }

    fn finish(&mut self, root: &mut Root, step: Depth, budget: &mut Budget) {
        while !root.is_settled(self.most_plies) && self.deepen(root, step, budget).is_ok() {}
    }
}
