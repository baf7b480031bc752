//! Where proofs are remembered.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::engine::classic::key::PositionKey;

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
    entries: HashMap<PositionKey, T, BuildHasherDefault<Unchanged>>,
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
        let buckets = (usable / (size_of::<(PositionKey, T)>() + 1)).max(8);
        Self { entries: HashMap::default(), most_entries: (1 << buckets.ilog2()) / 8 * 7 }
    }

    pub(super) fn get(&self, key: PositionKey) -> Option<T> {
        self.entries.get(&key).copied()
    }

    pub(super) fn put(&mut self, key: PositionKey, entry: T) {
        if self.entries.len() == self.most_entries {
            self.entries.clear();
        }
        self.entries.insert(key, entry);
    }

    /// When it is full, this keeps the worthiest third at most.
    pub(super) fn put_by_worth(&mut self, key: PositionKey, entry: T, worth: impl Fn(&T) -> u8) {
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
