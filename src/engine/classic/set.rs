//! Cells as numbers, and sets of them as bits.

use std::marker::PhantomData;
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

/// What a [`Set`] can hold: something that is numbered from 0.
pub(crate) trait Member: Copy {
    fn at(place: usize) -> Self;
    fn place(self) -> usize;
}

impl Member for Spot {
    fn at(place: usize) -> Self {
        Self::new(place)
    }

    fn place(self) -> usize {
        self.index()
    }
}

/// A set of spots, or of other members. A small board needs fewer words, and is searched faster with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<const WORDS: usize = MOST_WORDS, M = Spot>([u64; WORDS], PhantomData<M>);

impl<const WORDS: usize, M: Member> Set<WORDS, M> {
    pub(crate) const EMPTY: Self = Self([0; WORDS], PhantomData);

    /// It has more than the board does.
    pub(super) const ALL: Self = Self([u64::MAX; WORDS], PhantomData);

    pub(crate) fn only(member: M) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(member);
        set
    }

    /// Those of the first `count` members that pass a test.
    pub(super) fn from_fn(count: usize, is_in: impl Fn(M) -> bool) -> Self {
        Self(
            std::array::from_fn(|word| {
                let members = (64 * word..count.min(64 * word + 64)).rev().map(M::at);
                members.fold(0, |bits, member| bits << 1 | u64::from(is_in(member)))
            }),
            PhantomData,
        )
    }

    pub(super) fn toggle(&mut self, member: M) {
        self.0[Self::word_of(member)] ^= 1 << (member.place() % 64);
    }

    pub(crate) fn contains(&self, member: M) -> bool {
        self.0[Self::word_of(member)] >> (member.place() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has two members or more. This is quicker than counting them.
    pub(crate) fn has_several(&self) -> bool {
        self.0.iter().any(|&word| word & word.wrapping_sub(1) != 0)
            || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    /// A number that is seldom the same for two sets, even in its lowest bits.
    pub(super) fn fingerprint(self) -> u32 {
        let mixed = self.0.iter().fold(0u64, |mixed, word| mixed.rotate_left(7) ^ word);
        ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    pub(crate) fn first(self) -> Option<M> {
        self.into_iter().next()
    }

    pub(super) fn last(self) -> Option<M> {
        let word = self.0.iter().rposition(|&bits| bits != 0)?;
        Some(M::at(word * 64 + self.0[word].ilog2() as usize))
    }

    /// The members that pass a test.
    pub(super) fn filter(self, is_kept: impl Fn(M) -> bool) -> Self {
        self.into_iter().fold(Self::EMPTY, |mut kept, member| {
            kept.0[Self::word_of(member)] |= u64::from(is_kept(member)) << (member.place() % 64);
            kept
        })
    }

    /// The member after each of these.
    pub(super) fn each_next(self) -> Self {
        let carried = |word: usize| if word > 0 { self.0[word - 1] >> 63 } else { 0 };
        Self(std::array::from_fn(|word| self.0[word] << 1 | carried(word)), PhantomData)
    }

    /// The member before each of these.
    pub(super) fn each_previous(self) -> Self {
        let carried = |word: usize| self.0.get(word + 1).map_or(0, |bits| bits << 63);
        Self(std::array::from_fn(|word| self.0[word] >> 1 | carried(word)), PhantomData)
    }

    pub(super) fn words(self) -> [u64; WORDS] {
        self.0
    }

    fn word_of(member: M) -> usize {
        (member.place() / 64).min(WORDS - 1)
    }

    fn combined(self, other: Self, how: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| how(self.0[word], other.0[word])), PhantomData)
    }
}

impl<const WORDS: usize, M: Member> Default for Set<WORDS, M> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize, M: Member> BitOr for Set<WORDS, M> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl<const WORDS: usize, M: Member> BitAnd for Set<WORDS, M> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl<const WORDS: usize, M: Member> Sub for Set<WORDS, M> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize, M: Member> BitOrAssign for Set<WORDS, M> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize, M: Member> BitAndAssign for Set<WORDS, M> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize, M: Member> FromIterator<M> for Set<WORDS, M> {
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
    }
}

impl<const WORDS: usize, M: Member> IntoIterator for Set<WORDS, M> {
    type Item = M;
    type IntoIter = Members<WORDS, M>;

    fn into_iter(self) -> Members<WORDS, M> {
        Members { words: self.0, word: 0, bits: self.0[0], member: PhantomData }
    }
}

pub(crate) struct Members<const WORDS: usize, M> {
    words: [u64; WORDS],
    word: usize,
    /// What is left of that word.
    bits: u64,
    member: PhantomData<M>,
}

impl<const WORDS: usize, M: Member> Iterator for Members<WORDS, M> {
    type Item = M;

    fn next(&mut self) -> Option<M> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.words.get(self.word)?;
        }
        let lowest = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(M::at(self.word * 64 + lowest))
    }
}
