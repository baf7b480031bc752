//! The keys under which the provers and the search remember positions.

use std::hash::{Hash, Hasher};
use std::ops::{BitXor, BitXorAssign};

use crate::game::{Mark, SeededRng};

/// A 128-bit Zobrist key: each fact about a position has a random number, and the position's key
/// is the exclusive or of those that hold. Two positions share one with a chance of 1 in 2¹²⁸.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PositionKey(u64, u64);

impl PositionKey {
    /// The fact that the second side is to move.
    pub(super) const TURN: Self = Self(0x9e37_79b9_7f4a_7c15, 0xd1b5_4a32_d192_ed03);

    /// The fact that a proof is about this player's win.
    pub(super) fn attacker(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::default(),
            Mark::O => Self(0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb),
        }
    }

    pub(super) fn random(rng: &mut SeededRng) -> Self {
        Self(rng.next_u64(), rng.next_u64())
    }

    /// Hashes some words into a key, for a position that is quicker to read whole than fact by fact.
    /// Each word changes both halves, through the mixing steps of SplitMix64.
    pub(super) fn with<const WORDS: usize>(self, words: [u64; WORDS]) -> Self {
        let mixed = |mut bits: u64| {
            bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            bits ^ bits >> 31
        };
        words.into_iter().fold(self, |Self(a, b), word| {
            Self(mixed(b ^ word ^ Self::TURN.0), mixed(a.wrapping_add(word) ^ Self::TURN.1))
        })
    }

    /// Enough of it for a table of guesses, where a rare mix-up does no harm.
    pub(super) fn short(self) -> u64 {
        self.0
    }
}

impl BitXor for PositionKey {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

impl BitXorAssign for PositionKey {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

impl Hash for PositionKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.1);
    }
}
