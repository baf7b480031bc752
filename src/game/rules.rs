//! The size of a board, the run that wins on it, and the geometry that follows.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use super::cell::{Cell, MAX_SIDE, Step};
use super::classic::GomokuRule;
use super::mark::Mark;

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    run: u8,
    /// Only the program can set another than freestyle.
    rule: GomokuRule,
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

/// A user of the library has no choice of rule, and so is not shown one.
impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Rules");
        fields.field("width", &self.width).field("height", &self.height).field("run", &self.run);
        if !self.is_freestyle() {
            fields.field("rule", &self.rule);
        }
        fields.finish()
    }
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self { width: 3, height: 3, run: 3, rule: GomokuRule::Freestyle };

    /// The grid of ultimate.
    pub(crate) const NINE_BOARDS: Self = Self { width: 9, height: 9, ..Self::CLASSIC };
    /// The usual board for five in a row.
    pub(crate) const GOMOKU: Self = Self { width: 15, height: 15, run: 5, ..Self::CLASSIC };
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
        Ok(Self { width: width as u8, height: height as u8, run: run as u8, ..Self::CLASSIC })
    }

    /// The same board under another rule. `None` if that rule needs a run of five, and this is not.
    pub(crate) fn under(self, rule: GomokuRule) -> Option<Self> {
        (self.is_five_in_a_row() || rule == GomokuRule::Freestyle).then_some(Self { rule, ..self })
    }

    pub(crate) const fn rule(self) -> GomokuRule {
        self.rule
    }

    pub(crate) fn is_freestyle(self) -> bool {
        self.rule == GomokuRule::Freestyle
    }

    pub(crate) const fn is_five_in_a_row(self) -> bool {
        self.run() == GomokuRule::RUN
    }

    /// Whether an unbroken run wins. It is closed if the opponent has a mark at both of its ends.
    pub(crate) fn is_a_win(
        self,
        mark: Mark,
        length: usize,
        is_closed: impl FnOnce() -> bool,
    ) -> bool {
        match length.cmp(&self.run()) {
            Ordering::Less => false,
            Ordering::Equal => self.rule.does_a_closed_five_win() || !is_closed(),
            Ordering::Greater => self.rule.does_a_longer_run_win(mark),
        }
    }

    /// Whether it has the run that [`Rules::usual`] gives a board of its size.
    pub(crate) fn has_usual_run(self) -> bool {
        Self::usual(self.width(), self.height()).is_ok_and(|usual| usual.run == self.run)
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
