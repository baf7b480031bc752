//! Where proofs are remembered.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::{BitXor, BitXorAssign};

use crate::game::{Mark, SeededRng};

/// A 128-bit Zobrist key: each fact about a position has a random number, and the position's key
/// is the exclusive or of those that hold. Two positions share one with a chance of 1 in 2¹²⁸.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64, u64);

impl Key {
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

    /// Enough of it for a table of guesses, where a rare mix-up does no harm.
    pub(super) fn short(self) -> u64 {
        self.0
    }
}

impl BitXor for Key {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

impl BitXorAssign for Key {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.1);
    }
}

/// A key is random already, so hashing it again would only cost time.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A map from whole keys that starts empty, grows as needed, and forgets when it is full.
pub(super) struct ProofTable<T> {
    entries: HashMap<Key, T, BuildHasherDefault<Unchanged>>,
    most_entries: usize,
}

impl<T: Copy> ProofTable<T> {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self::one_of(1, most_bytes)
    }

    /// One of several that share the memory.
    pub(super) fn one_of(tables: usize, most_bytes: usize) -> Self {
        // While a map doubles it holds its old buckets too, and it fills seven in eight. Of many,
        // only a few double at once.
        let usable = if tables == 1 { most_bytes / 3 * 2 } else { most_bytes / 8 * 7 / tables };
        let buckets = (usable / (size_of::<(Key, T)>() + 1)).max(8);
        Self { entries: HashMap::default(), most_entries: (1 << buckets.ilog2()) / 8 * 7 }
    }

    pub(super) fn get(&self, key: Key) -> Option<T> {
        self.entries.get(&key).copied()
    }

    pub(super) fn put(&mut self, key: Key, entry: T) {
        if self.entries.len() == self.most_entries {
            self.entries.clear();
        }
        self.entries.insert(key, entry);
    }

    /// When it is full, this keeps the worthiest third at most.
    pub(super) fn put_by_worth(&mut self, key: Key, entry: T, worth: impl Fn(&T) -> u8) {
        if self.entries.len() == self.most_entries {
            let mut values: Vec<u8> = self.entries.values().map(&worth).collect();
            let too_little = *values.select_nth_unstable(self.most_entries / 3 * 2).1;
            // Removing in place would leave tombstones, and make the map grow.
            let kept: Vec<_> =
                self.entries.drain().filter(|(_, entry)| worth(entry) > too_little).collect();
            self.entries.extend(kept);
        }
        self.entries.insert(key, entry);
    }
}
