//! A puzzle of five in a row in the making. Its stones are changed one at a time, and a quick search
//! of threats alone says whether the win has survived. Nothing here is a proof.

use std::cmp::Reverse;

use super::stones::Stones;
use crate::engine::Budget;
use crate::engine::classic::{Distances, Means, obvious_moves};
use crate::game::{Cell, Mark, SeededRng};

const NODES_FOR_A_LOOK: u64 = 6_000;
const CHANGES_TO_LENGTHEN: usize = 3_000;
const CHANGES_BETWEEN_THINNINGS: usize = 100;

#[derive(Clone)]
pub(super) struct Sketch {
    pub(super) stones: Stones,
    pub(super) win_in: u8,
    pub(super) solutions: Vec<Cell>,
}

/// The quick search, and the changes to a sketch that go by it.
pub(super) struct Sketcher {
    pub(super) distances: Distances,
    pub(super) means: Means,
    /// The most moves that a win may take.
    pub(super) win_in: u8,
}

impl Sketcher {
    /// `None` if no win is found, or if the first move would have to be a block.
    pub(super) fn look_at(&mut self, stones: Stones, budget: &mut Budget) -> Option<Sketch> {
        let game = stones.position()?;
        let must_block = !game.threats(game.to_move().other()).is_empty();
        for win_in in 1..=if must_block { 1 } else { self.win_in } {
            let look =
                |budget: &mut Budget| self.distances.first_moves(&game, self.means, win_in, budget);
            let solutions = budget.with_nodes(NODES_FOR_A_LOOK, look).ok()?;
            if !solutions.is_empty() {
                return Some(Sketch { stones, win_in, solutions });
            }
        }
        None
    }

    /// Tries random changes, and keeps each that leaves a win which is no shorter. Spare stones make
    /// the search slow, so they go from time to time.
    pub(super) fn lengthen(
        &mut self,
        sketch: &mut Sketch,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) {
        for tries in 0..CHANGES_TO_LENGTHEN {
            if sketch.win_in == self.win_in {
                return;
            }
            if tries % CHANGES_BETWEEN_THINNINGS == 0 {
                self.thin(sketch, budget);
            }
            let changed = sketch.stones.changed_at_random(rng);
            let changed = changed.and_then(|stones| self.look_at(stones, budget));
            if let Some(changed) = changed.filter(|changed| changed.win_in >= sketch.win_in) {
                *sketch = changed;
            }
        }
    }

    /// Takes away every stone that it can, the farthest first, and returns them. The attacker's go
    /// first, since each of those lets more of the defender's go.
    pub(super) fn thin(&mut self, sketch: &mut Sketch, budget: &mut Budget) -> Vec<(Cell, Mark)> {
        let (mut stones, first) = (sketch.stones.placed.clone(), sketch.solutions[0]);
        stones.sort_by_key(|&(cell, mark)| {
            let across = cell.column().abs_diff(first.column());
            let down = cell.row().abs_diff(first.row());
            (mark != sketch.stones.to_move, Reverse(across * across + down * down))
        });
        stones.retain(|&(cell, _)| self.change(sketch, sketch.stones.without(cell), budget));
        stones
    }

    /// Puts back the nearest of these stones, for a side that is short of them.
    pub(super) fn put_back(
        &mut self,
        sketch: &mut Sketch,
        taken: &[(Cell, Mark)],
        budget: &mut Budget,
    ) {
        for &(cell, mark) in taken.iter().rev() {
            if sketch.stones.short_side() == Some(mark) {
                self.change(sketch, sketch.stones.with(cell, mark), budget);
            }
        }
    }

    /// Gives a side that is short of stones the moves that it would like to make. The threats that
    /// the defender gains leave no time for a quiet move, which is what lets a long win be proven.
    pub(super) fn fill_up(&mut self, sketch: &mut Sketch, budget: &mut Budget) -> Option<()> {
        while let Some(mark) = sketch.stones.short_side() {
            let mut stones = sketch.stones.clone();
            stones.to_move = mark;
            let wanted = obvious_moves(&stones.position()?);
            wanted
                .into_iter()
                .find(|&cell| self.change(sketch, sketch.stones.with(cell, mark), budget))?;
        }
        Some(())
    }

    /// Takes the new stones if the win is as long with them, and has no new solution.
    fn change(&mut self, sketch: &mut Sketch, stones: Stones, budget: &mut Budget) -> bool {
        let is_alike = |changed: &Sketch| {
            changed.win_in == sketch.win_in
                && changed.solutions.iter().all(|cell| sketch.solutions.contains(cell))
        };
        self.look_at(stones, budget).filter(is_alike).map(|changed| *sketch = changed).is_some()
    }
}
