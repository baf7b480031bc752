//! The lines of a board: every stretch of cells that wins if one mark fills it.

use std::collections::BTreeSet;

use crate::game::{Cell, Game, Mark, Rules, Step};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    rules: Rules,
    start: Cell,
    pub(crate) step: Step,
}

impl Line {
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rules.ray(self.start, self.step).take(self.rules.run())
    }

    /// Its first and last cells, in reading order.
    pub(crate) fn ends(self) -> [Cell; 2] {
        [self.start, self.cells().last().unwrap_or(self.start)]
    }
}

impl Rules {
    pub(crate) fn lines_through(self, cell: Cell) -> impl Iterator<Item = Line> {
        self.lines().filter(move |line| line.cells().any(|on_line| on_line == cell))
    }

    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        let from = move |start| Step::LINES.map(|step| Line { rules: self, start, step });
        let reach = self.run() as isize - 1;
        self.cells()
            .flat_map(from)
            .filter(move |line| self.step(line.start, line.step.times(reach)).is_some())
    }
}

impl Game {
    /// The cells that `mark` lacks on a line, or `None` if the other mark has blocked it.
    pub(crate) fn missing_from(
        &self,
        line: Line,
        mark: Mark,
    ) -> Option<impl Iterator<Item = Cell> + Clone> {
        let is_open = line.cells().all(|cell| self.mark_at(cell) != Some(mark.other()));
        is_open.then(|| line.cells().filter(|&cell| self.mark_at(cell).is_none()))
    }

    /// The free cells where `mark` would win at once, in reading order.
    pub(crate) fn threats(&self, mark: Mark) -> Vec<Cell> {
        self.free_cells().filter(|&cell| self.referee().wins(cell, mark)).collect()
    }

    /// The legal moves after which the opponent can no longer win at once, if they can now. There
    /// can be two under caro, where closing a five's far end spoils it too.
    pub(crate) fn blocks(&self) -> Vec<Cell> {
        self.blocks_of(&self.threats(self.to_move().other()))
    }

    /// The same, where the opponent's threats are known.
    pub(super) fn blocks_of(&self, threats: &[Cell]) -> Vec<Cell> {
        let (mover, referee, Some(&first)) = (self.to_move(), self.referee(), threats.first())
        else {
            return Vec::new();
        };
        let ends = Step::LINES.map(|step| referee.closing_end(first, mover.other(), step));
        let tries: BTreeSet<Cell> = ends.into_iter().flatten().chain([first]).collect();
        let stops_all = |&block: &Cell| {
            let after = referee.with(block, mover);
            threats.iter().all(|&threat| threat == block || !after.wins(threat, mover.other()))
        };
        tries
            .into_iter()
            .filter(stops_all)
            .filter(|&block| self.foul(block, mover).is_none())
            .collect()
    }
}
