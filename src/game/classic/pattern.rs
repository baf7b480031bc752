//! The shapes that players of five in a row have names for, as the rule in play defines them.

use std::collections::BTreeSet;

use super::gomoku_rule::GomokuRule;
use super::referee::Referee;
use crate::game::{Cell, Mark, Step};

/// From the least dangerous up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// One legal move would make it an open four.
    OpenThree,
    /// One move would make it five.
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    /// Four in a row that wins at either end, so that no one mark stops it.
    OpenFour,
}

/// A pattern, and the marks that make it.
pub(crate) type Shape = (Pattern, BTreeSet<Cell>);

impl Referee<'_> {
    /// What a mark in this free cell would make. `None` if it would win, foul or threaten nothing.
    pub(crate) fn shape(&self, cell: Cell, mark: Mark) -> Option<Shape> {
        use Pattern::*;
        if !self.rules.is_five_in_a_row()
            || self.wins(cell, mark)
            || self.foul(cell, mark).is_some()
        {
            return None;
        }
        let after = self.with(cell, mark);
        let in_line = |step| after.four(cell, mark, step).or_else(|| after.three(cell, mark, step));
        let mut shapes: Vec<Shape> = Step::LINES.into_iter().filter_map(in_line).collect();
        shapes.sort();
        let (greatest, mut marks) = shapes.pop()?;
        let pair = match (greatest, shapes.last().map(|(pattern, _)| pattern)) {
            (Four, Some(Four)) => DoubleFour,
            (Four, Some(OpenThree)) => FourThree,
            (OpenThree, Some(OpenThree)) => DoubleThree,
            _ => return Some((greatest, marks)),
        };
        marks.extend(shapes.pop()?.1);
        Some((pair, marks))
    }

    /// The four, or two, through a mark along one line.
    fn four(&self, cell: Cell, mark: Mark, step: Step) -> Option<Shape> {
        let run = self.run(cell, mark, step);
        let wins_at = |view: &Referee, end| view.is_winning(&view.run(end, mark, step), mark);
        let ends: Vec<Cell> = self.free_ends(&run).filter(|&end| wins_at(self, end)).collect();
        let pattern = match ends[..] {
            [] => return None,
            [a, b]
                if [(a, b), (b, a)]
                    .iter()
                    .all(|&(block, end)| wins_at(&self.with(block, mark.other()), end)) =>
            {
                if run.length == GomokuRule::RUN - 1 {
                    Pattern::OpenFour
                } else {
                    Pattern::DoubleFour
                }
            }
            _ => Pattern::Four,
        };
        let fives = ends.iter().flat_map(|&end| self.cells_of(&self.run(end, mark, step), step));
        Some((pattern, fives.filter(|cell| !ends.contains(cell)).collect()))
    }

    fn three(&self, cell: Cell, mark: Mark, step: Step) -> Option<Shape> {
        self.free_ends(&self.run(cell, mark, step)).find_map(|end| {
            let (pattern, mut marks) = self.with(end, mark).four(cell, mark, step)?;
            let is_playable = || !self.wins(end, mark) && self.foul(end, mark).is_none();
            marks.remove(&end);
            (pattern == Pattern::OpenFour && is_playable()).then_some((Pattern::OpenThree, marks))
        })
    }
}
