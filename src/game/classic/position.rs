//! The classic game as a [`Position`].

use std::collections::BTreeSet;

use crate::game::{Cell, Game, Mark, Move, MoveError, Position, Remark, Rules, Shape, Status};

impl Position for Game {
    fn status(&self) -> Status {
        Game::status(self)
    }

    fn to_move(&self) -> Mark {
        Game::to_move(self)
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Game::mark_at(self, cell)
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal_cells().filter(|_| !self.is_over()).map(Move::Place).collect()
    }

    fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        match chosen.target() {
            Some(cell) => _ = Game::play(self, cell)?,
            None => self.pass(),
        }
        Ok(())
    }

    fn undo(&mut self) {
        self.take_back();
    }

    fn winning_cells(&self) -> Vec<Cell> {
        Game::winning_cells(self)
    }

    fn winning_moves(&self, mark: Mark) -> Vec<Move> {
        self.threats(mark).into_iter().map(Move::Place).collect()
    }

    fn passed(&self) -> Option<Box<dyn Position>> {
        Some(Box::new(self.with_the_other_to_move().filter(|passed| !passed.is_over())?))
    }

    /// A mark never helps the opponent to a win, so only a threat that stands already matters.
    fn safe_moves(&self) -> Vec<Move> {
        let threats = self.threats(self.to_move().other());
        if self.is_over() || threats.is_empty() {
            return self.legal_moves();
        }
        let wins_and_blocks: BTreeSet<Cell> =
            self.threats(self.to_move()).into_iter().chain(self.blocks_of(&threats)).collect();
        wins_and_blocks.into_iter().map(Move::Place).collect()
    }

    fn attacking_moves(&self) -> Vec<Move> {
        let is_a_threat = |&cell: &Cell| self.referee().threatens(cell, self.to_move());
        self.free_cells().filter(is_a_threat).map(Move::Place).collect()
    }

    /// A threat can, and so can a mark in line with each trap. Any mark may make or mend a foul.
    fn defending_moves(&self, traps: &[Move]) -> Vec<Move> {
        let is_in_line = |cell: Cell, trap: Cell| {
            let (across, down) =
                (cell.column().abs_diff(trap.column()), cell.row().abs_diff(trap.row()));
            across == down || across.min(down) == 0
        };
        let could_help = |&cell: &Cell| {
            self.rules().rule().has_fouls_for(Mark::X)
                || traps.iter().filter_map(|trap| trap.target()).all(|trap| is_in_line(cell, trap))
                || self.referee().threatens(cell, self.to_move())
        };
        self.legal_cells().filter(could_help).map(Move::Place).collect()
    }

    fn shape(&self, chosen: Move) -> Option<Shape> {
        self.referee().shape(chosen.target()?, self.to_move())
    }

    fn remarks(&self) -> Vec<Remark> {
        let remark = |cell| Some(Remark::Forbidden(cell, self.foul(cell, self.to_move())?));
        let passing = match self.passes_in_a_row() {
            0 => None,
            1 => Some(Remark::Passed(self.to_move().other())),
            _ => Some(Remark::DrawnByPasses),
        };
        passing.into_iter().chain(self.forbidden().into_iter().filter_map(remark)).collect()
    }

    fn forbidden(&self) -> Vec<Cell> {
        if self.is_over() || !self.rules().rule().has_fouls_for(Mark::X) {
            return Vec::new();
        }
        self.free_cells().filter(|&cell| self.foul(cell, Mark::X).is_some()).collect()
    }

    fn as_classic(&self) -> Option<&Game> {
        Some(self)
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

/// A game that X has just won, which shows how long the run is.
pub(crate) fn example(rules: Rules) -> Vec<Move> {
    let run = rules.run();
    let (right, down) = (usize::from(run <= rules.width()), usize::from(run <= rules.height()));
    let left = (rules.width() - 1 - right * (run - 1)) / 2;
    let top = (rules.height() - 1 - down * (run - 1)) / 2;
    let crosses = (0..run).map(|step| (left + right * step, top + down * step));
    let with_noughts = crosses.flat_map(|(x, y)| [(x, y), (x + down, y + 1 - down)]);
    with_noughts
        .take(2 * run - 1)
        .map(|(column, row)| Move::Place(Cell::clamped(column, row)))
        .collect()
}
