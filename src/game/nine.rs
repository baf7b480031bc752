//! Three by three as bits: the points of the small games, the cells of one of ultimate's boards,
//! and those nine boards themselves.

use std::ops::{BitAnd, BitOr, Not};

use super::cell::Cell;

/// One of nine places, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

/// A set of places, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Places(u16);

/// For each set, the places that would give it a full line. The compiler works this out.
static COMPLETIONS: [Places; 512] = {
    let mut table = [Places::NONE; 512];
    let mut index = 0;
    while index < table.len() * Places::LINES.len() {
        let (set, line) = (index / Places::LINES.len(), index % Places::LINES.len());
        let missing = Places::LINES[line].0 & !(set as u16);
        table[set].0 |= match missing.count_ones() {
            0 => Places::ALL.0,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

impl Place {
    pub(crate) const CENTRE: Self = Self(4);

    pub(crate) const fn new(column: usize, row: usize) -> Self {
        Self((row % 3 * 3 + column % 3) as u8)
    }

    /// Where a cell lies within its own three by three.
    pub(crate) const fn of(cell: Cell) -> Self {
        Self::new(cell.column(), cell.row())
    }

    /// Which three by three of a 9×9 grid a cell lies in.
    pub(crate) const fn around(cell: Cell) -> Self {
        Self::new(cell.column() / 3, cell.row() / 3)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % 3
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / 3
    }

    /// The places that are next to this one on a row, a column or a long diagonal.
    pub(crate) fn neighbours(self) -> Places {
        let is_near = |other: &Self| {
            self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row())) == 1
        };
        Places::LINES
            .into_iter()
            .filter(|line| line.contains(self))
            .flat_map(Places::iter)
            .filter(is_near)
            .collect()
    }

    /// The first and the last cell of the board that has this place in a 9×9 grid.
    pub(crate) fn corners(self) -> [Cell; 2] {
        [Self(0), Self(8)].map(|corner| corner.cell_in(self))
    }

    /// This place as a cell of a 3×3 grid.
    pub(crate) fn cell(self) -> Cell {
        self.cell_in(Self(0))
    }

    /// This place as a cell of a 9×9 grid, within one of its boards.
    pub(crate) fn cell_in(self, board: Self) -> Cell {
        Cell::clamped(3 * board.column() + self.column(), 3 * board.row() + self.row())
    }
}

impl Places {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0o777);
    /// Each octal digit is a row, the top one last.
    pub(crate) const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o070),
        Self(0o700),
        Self(0o111),
        Self(0o222),
        Self(0o444),
        Self(0o421),
        Self(0o124),
    ];

    pub(crate) const fn only(place: Place) -> Self {
        Self(1 << place.0)
    }

    pub(crate) const fn row(row: usize) -> Self {
        Self::LINES[row % 3]
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn contains(self, place: Place) -> bool {
        self.0 >> place.0 & 1 == 1
    }

    pub(crate) fn has_line(self) -> bool {
        self.completions() == Self::ALL
    }

    /// The places with which this set would have a line.
    pub(crate) fn completions(self) -> Self {
        COMPLETIONS[usize::from(self.0 & Self::ALL.0)]
    }

    /// The places of every line that lies within this set.
    pub(crate) fn full_lines(self) -> Self {
        Self::LINES.into_iter().filter(|&line| line & self == line).fold(Self::NONE, BitOr::bitor)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Place> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Place(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Places {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

impl FromIterator<Place> for Places {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        places.into_iter().map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}
