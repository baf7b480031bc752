//! One side of a line, as a player sees it from a free cell.

use crate::game::{Mark, Rules};

/// How a line stores a cell, in two bits. Beyond the edge they are 0, as a shift leaves them.
pub(crate) const FREE: u64 = 0b11;
/// The bits of X and of O.
pub(crate) const MARKS: [u64; 2] = [0b01, 0b10];
/// More than any half's number.
pub(super) const HALVES: usize = 1 << u8::BITS;

/// The cells on one side of a cell, up to the first that blocks the player.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub(super) owner: Mark,
    /// The low bits say which cells are theirs, nearest first, and the highest bit marks the end.
    cells: u8,
    /// What blocks them is a mark, and not the edge.
    is_closed: bool,
}

impl Half {
    pub(super) fn read(cells: impl Iterator<Item = u64>, owner: Mark) -> Self {
        let (mut own, mut end) = (0, 1);
        for cell in cells {
            match cell {
                FREE => {}
                _ if cell == MARKS[owner as usize] => own |= end,
                _ => return Self { owner, cells: own | end, is_closed: cell != 0 },
            }
            end <<= 1;
        }
        Self { owner, cells: own | end, is_closed: false }
    }

    /// Every half that the rule tells apart, those with fewer marks first.
    pub(super) fn all(
        rules: Rules,
        reach: usize,
        owner: Mark,
    ) -> impl DoubleEndedIterator<Item = Self> {
        let ends: &[bool] =
            if rules.rule().does_a_closed_five_win() { &[false] } else { &[false, true] };
        (1..=u8::MAX >> (7 - reach)).flat_map(move |cells| {
            ends.iter().map(move |&is_closed| Self { owner, cells, is_closed })
        })
    }

    /// Its index in the shape table, shared by halves that the rule treats alike. With a run of five,
    /// bit 6 is free to mark O under renju, and bit 7 a closed end under caro.
    pub(super) fn number(self, rules: Rules) -> u8 {
        let is_closed = self.is_closed && !rules.rule().does_a_closed_five_win();
        let is_exempt = rules.rule().has_fouls_for(self.owner.other());
        self.cells | u8::from(is_exempt) << 6 | u8::from(is_closed) << 7
    }

    pub(super) fn marks(self) -> u32 {
        self.cells.count_ones() - 1
    }

    /// The player's marks that adjoin the free cell.
    pub(super) fn unbroken(self) -> usize {
        self.cells.trailing_ones().min(self.cells.ilog2()) as usize
    }

    /// Whether an opponent's mark comes straight after those.
    pub(super) fn ends_at_an_opponent(self) -> bool {
        self.is_closed && self.marks() == self.cells.ilog2()
    }

    pub(super) fn free_places(self) -> impl Iterator<Item = u32> {
        (0..self.cells.ilog2()).filter(move |place| self.cells >> place & 1 == 0)
    }

    pub(super) fn with_own(self, place: u32) -> Self {
        Self { cells: self.cells | 1 << place, ..self }
    }

    pub(super) fn with_opponents(self, place: u32) -> Self {
        Self { cells: self.cells & ((1 << place) - 1) | 1 << place, is_closed: true, ..self }
    }
}
