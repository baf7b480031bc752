//! Judges what a mark in a cell would make: a win, a foul or neither.

use super::gomoku_rule::{Foul, GomokuRule};
use crate::game::{Cell, Mark, Rules, Step};

/// A view of a board, to which marks can be added without changing that board.
#[derive(Clone, Copy)]
pub(crate) struct Referee<'a> {
    pub(super) rules: Rules,
    /// In reading order.
    marks: &'a [Option<Mark>],
    /// The last mark added, and the view before it.
    added: Option<(Cell, Mark, &'a Referee<'a>)>,
}

/// A cell, and one player's unbroken marks on both sides of it along one direction.
pub(super) struct Run {
    first: Cell,
    pub(super) length: usize,
    /// The cells just beyond it. `None` is the edge of the board.
    ends: [Option<Cell>; 2],
}

impl<'a> Referee<'a> {
    pub(crate) fn new(rules: Rules, marks: &'a [Option<Mark>]) -> Self {
        Self { rules, marks, added: None }
    }

    pub(crate) fn with(&'a self, cell: Cell, mark: Mark) -> Self {
        Self { added: Some((cell, mark, self)), ..*self }
    }

    pub(crate) fn wins(&self, cell: Cell, mark: Mark) -> bool {
        Step::LINES.into_iter().any(|step| self.is_winning(&self.run(cell, mark, step), mark))
    }

    /// Whether a mark in this free cell would be part of a run that one more could make a win.
    pub(crate) fn threatens(&self, cell: Cell, mark: Mark) -> bool {
        let after = self.with(cell, mark);
        Step::LINES.into_iter().any(|step| {
            let mut ends = after.free_ends(&self.run(cell, mark, step));
            ends.any(|end| after.is_winning(&after.run(end, mark, step), mark))
        })
    }

    /// Why this mark may not go in this free cell. A five outranks any foul.
    pub(crate) fn foul(&self, cell: Cell, mark: Mark) -> Option<Foul> {
        if !self.rules.rule().has_fouls_for(mark) || self.wins(cell, mark) {
            return None;
        }
        let runs = Step::LINES.map(|step| (step, self.run(cell, mark, step)));
        if runs.iter().any(|(_, run)| run.length > GomokuRule::RUN) {
            return Some(Foul::TooLong);
        }
        let after = self.with(cell, mark);
        if runs.iter().map(|(step, run)| after.fours(run, *step)).sum::<usize>() > 1 {
            return Some(Foul::TwoFours);
        }
        // A three only counts if X could really go on with it. That test is recursive, so it is
        // left until there are two that look like threes.
        let ways_on = |(step, run): &(Step, Run)| {
            let step = *step;
            after.free_ends(run).filter(move |&end| after.makes_an_open_four(end, step))
        };
        let is_playable = |end| !after.wins(end, mark) && after.foul(end, mark).is_none();
        let apparent = || runs.iter().filter(|run| ways_on(run).next().is_some());
        let real = || apparent().filter(|run| ways_on(run).any(is_playable));
        (apparent().count() > 1 && real().count() > 1).then_some(Foul::TwoThrees)
    }

    /// The free cell at an end of a winning run where the opponent would spoil it, as under caro.
    pub(crate) fn closing_end(&self, cell: Cell, mark: Mark, step: Step) -> Option<Cell> {
        if self.rules.rule().does_a_closed_five_win() {
            return None;
        }
        let run = self.run(cell, mark, step);
        self.free_ends(&run).find(|&end| !self.with(end, mark.other()).is_winning(&run, mark))
    }

    pub(super) fn run(&self, cell: Cell, mark: Mark, step: Step) -> Run {
        let side = |step| {
            let (mut last, mut count) = (cell, 0);
            loop {
                match self.rules.step(last, step) {
                    Some(next) if self.mark_at(next) == Some(mark) => {
                        (last, count) = (next, count + 1)
                    }
                    end => return (last, count, end),
                }
            }
        };
        let ((first, before, start), (_, after, end)) = (side(step.times(-1)), side(step));
        Run { first, length: before + 1 + after, ends: [start, end] }
    }

    pub(super) fn is_winning(&self, run: &Run, mark: Mark) -> bool {
        let is_closed =
            || run.ends.iter().all(|end| end.and_then(|end| self.mark_at(end)).is_some());
        self.rules.is_a_win(mark, run.length, is_closed)
    }

    /// X's fours through a run. Two can share a line, as in `X.XXX.X`, but an open four is one.
    fn fours(&self, run: &Run, step: Step) -> usize {
        let completions = self.completions(run, step);
        if run.length == GomokuRule::RUN - 1 { completions.min(1) } else { completions }
    }

    fn makes_an_open_four(&self, cell: Cell, step: Step) -> bool {
        let run = self.run(cell, Mark::X, step);
        run.length == GomokuRule::RUN - 1 && self.with(cell, Mark::X).completions(&run, step) == 2
    }

    /// At how many of a run's ends X would make exactly five.
    fn completions(&self, run: &Run, step: Step) -> usize {
        self.free_ends(run)
            .filter(|&end| self.run(end, Mark::X, step).length == GomokuRule::RUN)
            .count()
    }

    pub(super) fn cells_of(&self, run: &Run, step: Step) -> impl Iterator<Item = Cell> + use<> {
        self.rules.ray(run.first, step).take(run.length)
    }

    pub(super) fn free_ends(self, run: &Run) -> impl Iterator<Item = Cell> + use<'a> {
        run.ends.into_iter().flatten().filter(move |&end| self.mark_at(end).is_none())
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        match self.added {
            Some((added, mark, _)) if added == cell => Some(mark),
            Some((.., before)) => before.mark_at(cell),
            None => self.marks[self.rules.index(cell)],
        }
    }
}
