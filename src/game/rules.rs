//! The size of a board, the run that wins on it, and the geometry that follows.

use std::ops::RangeInclusive;

use super::cell::{Cell, MAX_SIDE, Step};

/// A board's width and height, and how many marks in a row win. A longer run wins too.
///
/// ```
/// use tictactoe::{Rules, RulesError};
///
/// let gomoku = Rules::new(15, 15, 5)?;
/// assert_eq!(gomoku.cells().count(), 225);
/// assert_eq!(Rules::new(3, 3, 4), Err(RulesError::Run));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    run: u8,
}

/// Why [`Rules::new`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is not from 3 to 20.
    #[error("each side must be from 3 to 20")]
    Side,
    /// The run is not from 3 to 8, or is longer than both sides.
    #[error("the run must be from 3 to 8, and fit the longer side")]
    Run,
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self { width: 3, height: 3, run: 3 };

    /// The grid of ultimate.
    pub(crate) const NINE_BOARDS: Self = Self { width: 9, height: 9, run: 3 };
    pub(crate) const SIDES: RangeInclusive<usize> = 3..=MAX_SIDE;
    pub(crate) const RUNS: RangeInclusive<usize> = 3..=8;

    /// Checks a size and a run.
    ///
    /// # Errors
    ///
    /// Each side must be from 3 to 20. The run must be from 3 to 8, and fit the longer side.
    pub fn new(width: usize, height: usize, run: usize) -> Result<Self, RulesError> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(RulesError::Side);
        }
        if !Self::runs_for(width, height).contains(&run) {
            return Err(RulesError::Run);
        }
        Ok(Self { width: width as u8, height: height as u8, run: run as u8 })
    }

    /// A board of this size with the run that makes a fair game on it.
    pub(crate) fn usual(width: usize, height: usize) -> Result<Self, RulesError> {
        let run = match width.min(height) {
            ..=3 => 3,
            4..=6 => 4,
            7.. => 5,
        };
        Self::new(width, height, run)
    }

    /// The runs that a board of this size allows.
    pub(crate) fn runs_for(width: usize, height: usize) -> RangeInclusive<usize> {
        *Self::RUNS.start()..=width.max(height).min(*Self::RUNS.end())
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many marks in a row win.
    pub const fn run(self) -> usize {
        self.run as usize
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) const fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Where a cell comes in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row() * self.width() + cell.column()
    }

    /// The cell at this place in reading order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::clamped(index % self.width(), index / self.width())
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::clamped(self.width() / 2, self.height() / 2)
    }

    /// The cell one step away, if it is on the board.
    pub(crate) fn step(self, from: Cell, step: Step) -> Option<Cell> {
        let column = from.column().checked_add_signed(step.right)?;
        let row = from.row().checked_add_signed(step.down)?;
        Cell::new(column, row).filter(|&cell| self.contains(cell))
    }

    /// The cells from this one, which is included, to the edge of the board.
    pub(crate) fn ray(self, from: Cell, step: Step) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(from), move |&cell| self.step(cell, step))
    }
}
