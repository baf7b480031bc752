//! A place on a board, and the steps between places.

use std::fmt;

/// The longest side that a board may have.
pub(super) const MAX_SIDE: usize = 20;

/// A place on a board. It prints as a column letter and a row number, such as `a1`.
///
/// The program draws row 1 at the top, or at the bottom of a board that has a side over six.
///
/// ```
/// use tictactoe::Cell;
///
/// let cell: Cell = "C1".parse()?;
/// assert_eq!(Some(cell), Cell::new(2, 0));
/// assert_eq!(cell.to_string(), "c1");
/// # Ok::<(), tictactoe::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    // The row comes first so that cells sort in reading order.
    row: u8,
    column: u8,
}

/// The way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) right: isize,
    pub(crate) down: isize,
}

impl Step {
    /// The directions in which a line can run: across, down and the two diagonals.
    pub(crate) const LINES: [Self; 4] = [
        Self { right: 1, down: 0 },
        Self { right: 0, down: 1 },
        Self { right: 1, down: 1 },
        Self { right: -1, down: 1 },
    ];

    pub(crate) const fn times(self, count: isize) -> Self {
        Self { right: self.right * count, down: self.down * count }
    }
}

impl Cell {
    /// The cell in this column and row, counted from 0, or `None` if no board is that large.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < MAX_SIDE && row < MAX_SIDE).then(|| Self::clamped(column, row))
    }

    /// The nearest cell that the largest board has.
    pub(crate) fn clamped(column: usize, row: usize) -> Self {
        Self { row: row.min(MAX_SIDE - 1) as u8, column: column.min(MAX_SIDE - 1) as u8 }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, counted from 0.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The letter that names the cell's column.
    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
