//! Cells as numbers, and sets of them as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::game::{Cell, Rules};

/// The words that hold a bit for every cell of the largest board.
pub(super) const MOST_WORDS: usize = 7;
/// The length of an array with a place for every [`Spot`].
pub(super) const SPOTS: usize = 512;

/// A cell's place in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) fn of(cell: Cell, rules: Rules) -> Self {
        Self::new(rules.index(cell))
    }

    pub(crate) fn cell(self, rules: Rules) -> Cell {
        rules.cell(self.index())
    }

    /// The remainder changes nothing, but spares a bounds check on arrays of [`SPOTS`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % SPOTS
    }
}

/// A set of spots. A small board needs fewer words, and is searched faster with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<const WORDS: usize = MOST_WORDS>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// It has more than the board does.
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);

    pub(super) fn only(spot: Spot) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(spot);
        set
    }

    /// Those of the first `count` spots that pass a test.
    pub(super) fn from_fn(count: usize, is_in: impl Fn(Spot) -> bool) -> Self {
        Self(std::array::from_fn(|word| {
            let spots = (64 * word..count.min(64 * word + 64)).rev().map(Spot::new);
            spots.fold(0, |bits, spot| bits << 1 | u64::from(is_in(spot)))
        }))
    }

    pub(super) fn toggle(&mut self, spot: Spot) {
        self.0[Self::word_of(spot)] ^= 1 << (spot.index() % 64);
    }

    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.0[Self::word_of(spot)] >> (spot.index() % 64) & 1 == 1
    }

    pub(super) fn includes(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has two spots or more. This is quicker than counting them.
    pub(crate) fn has_several(&self) -> bool {
        self.0.iter().any(|&word| word & word.wrapping_sub(1) != 0)
            || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    /// A number that is seldom the same for two sets, even in its lowest bits.
    pub(super) fn fingerprint(self) -> u32 {
        let mixed = self.0.iter().fold(0u64, |mixed, word| mixed.rotate_left(7) ^ word);
        ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    pub(crate) fn first(self) -> Option<Spot> {
        self.into_iter().next()
    }

    fn word_of(spot: Spot) -> usize {
        (spot.index() / 64).min(WORDS - 1)
    }

    fn combined(self, other: Self, how: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| how(self.0[word], other.0[word])))
    }
}

impl<const WORDS: usize> Default for Set<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> Sub for Set<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> BitOrAssign for Set<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAndAssign for Set<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> FromIterator<Spot> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().fold(Self::EMPTY, |set, spot| set | Self::only(spot))
    }
}

impl<const WORDS: usize> IntoIterator for Set<WORDS> {
    type Item = Spot;
    type IntoIter = Spots<WORDS>;

    fn into_iter(self) -> Spots<WORDS> {
        Spots { words: self.0, word: 0, bits: self.0[0] }
    }
}

pub(crate) struct Spots<const WORDS: usize> {
    words: [u64; WORDS],
    word: usize,
    /// What is left of that word.
    bits: u64,
}

impl<const WORDS: usize> Iterator for Spots<WORDS> {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.words.get(self.word)?;
        }
        let lowest = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Spot::new(self.word * 64 + lowest))
    }
}
