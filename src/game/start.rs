//! Where a game starts: its own first position, or marks that were set up.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::mark::Mark;

/// The marks that were set up before the first move, and who makes that move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    pub(crate) marks: BTreeMap<Cell, Mark>,
    pub(crate) to_move: Mark,
}

/// What flags or a record say about the start. Any part may be left unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StartDescription {
    /// By `Mark`.
    pub(crate) cells: [Option<Vec<Cell>>; 2],
    pub(crate) to_move: Option<Mark>,
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartError {
    NotClassic,
    OffBoard(Cell),
    BothMarks(Cell),
    AlreadyWon(Mark),
}

impl Start {
    /// The game's own first position.
    pub(crate) const USUAL: Self = Self { marks: BTreeMap::new(), to_move: Mark::X };

    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::USUAL
    }

    /// In reading order.
    pub(crate) fn cells_of(&self, mark: Mark) -> Vec<Cell> {
        self.marks.iter().filter(|&(_, &held)| held == mark).map(|(&cell, _)| cell).collect()
    }

    /// Who moves first if nothing says so: O if X has more marks.
    pub(crate) fn likely_mover(&self) -> Mark {
        let [x, o] = Mark::BOTH.map(|mark| self.cells_of(mark).len());
        if x > o { Mark::O } else { Mark::X }
    }
}

impl StartDescription {
    /// It leaves unsaid all that goes without saying.
    pub(crate) fn of(start: &Start) -> Self {
        Self {
            cells: Mark::BOTH.map(|mark| Some(start.cells_of(mark)).filter(|own| !own.is_empty())),
            to_move: Some(start.to_move).filter(|&mark| mark != start.likely_mover()),
        }
    }

    /// Fills in what this one leaves unsaid from another.
    pub(crate) fn or(self, other: Self) -> Self {
        let ([x, o], [other_x, other_o]) = (self.cells, other.cells);
        Self { cells: [x.or(other_x), o.or(other_o)], to_move: self.to_move.or(other.to_move) }
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().flatten().flatten().copied()
    }

    pub(crate) fn start(&self) -> Result<Start, StartError> {
        let mut start = Start::USUAL;
        for mark in Mark::BOTH {
            for &cell in self.cells[mark as usize].iter().flatten() {
                if start.marks.insert(cell, mark) == Some(mark.other()) {
                    return Err(StartError::BothMarks(cell));
                }
            }
        }
        start.to_move = self.to_move.unwrap_or(start.likely_mover());
        Ok(start)
    }
}
