//! How many threads may search.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread;

const MOST_BY_DEFAULT: usize = 8;
/// More would only get in each other's way.
const MOST: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Threads {
    /// One for each core, up to eight.
    #[default]
    Cores,
    Exactly(NonZeroUsize),
}

impl Threads {
    pub(crate) const ONE: Self = Self::Exactly(NonZeroUsize::MIN);

    pub(super) fn count(self) -> usize {
        // Counting the cores reads files, so it waits for a search that is long enough to care.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        match self {
            Self::Cores => CORES.min(MOST_BY_DEFAULT),
            Self::Exactly(count) => count.get().min(MOST),
        }
    }
}
