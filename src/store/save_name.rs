//! The name of a game's file, such as `1798000000000000-1a2b3c4d.json`.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// Clocks differ a little between machines that share a folder.
const CLOCK_ERROR: Duration = Duration::from_secs(60);
const ID_DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SaveName {
    /// When the game was saved, counted from 1970.
    time: Duration,
    /// A random number, which a game keeps from one save to the next.
    pub(super) id: u32,
}

impl SaveName {
    /// The name for a save that is made now, and that replaces `previous`.
    pub(super) fn after(previous: Option<Self>) -> Self {
        let id = previous.map_or_else(|| RandomState::new().hash_one(()) as u32, |name| name.id);
        Self { time: Duration::from_micros(now().as_micros() as u64), id }
    }

    /// Finds the name wherever a sync tool has added to it, as in `Copy of 179…-1a2b3c4d (2).json`.
    pub(super) fn find_in(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        name.match_indices('-').find_map(|(dash, _)| {
            let micros = name[..dash].rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            let id = u32::from_str_radix(name[dash + 1..].get(..ID_DIGITS)?, 16).ok()?;
            Some(Self { time: Duration::from_micros(micros), id })
        })
    }

    /// Whether the file has just the name that we gave it.
    pub(super) fn is_untouched(path: &Path) -> bool {
        Self::find_in(path).is_some_and(|name| path.ends_with(name.to_string()))
    }

    /// `None` for a time in the future, which a wrong clock wrote and which says nothing.
    pub(super) fn age(self, now: Duration) -> Option<Duration> {
        (self.time <= now + CLOCK_ERROR).then(|| now.saturating_sub(self.time))
    }

    /// Sorts saves from the oldest. Those with no believable time come first.
    pub(super) fn order(name: Option<Self>, now: Duration) -> (bool, Option<Self>) {
        (name.and_then(|name| name.age(now)).is_some(), name)
    }
}

impl fmt::Display for SaveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:0ID_DIGITS$x}.json", self.time.as_micros(), self.id)
    }
}

pub(super) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
