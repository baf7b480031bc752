//! Finding and reading the stored games.
//!
//! A file's name says when it was saved, and unfinished games have a folder of their own. So the
//! latest unfinished game is found without opening any other.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::disk;
use super::game_file::read_game;
use crate::play::{Record, Scores};
use crate::text::{Damage, Warning};

pub(super) const UNFINISHED: &str = "unfinished";
pub(super) const FINISHED: &str = "finished";

/// A game in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) record: Record,
    /// When it was last saved, counted from 1970.
    pub(crate) saved: Duration,
    /// `None` if it could not be written.
    pub(crate) path: Option<PathBuf>,
}

/// The library as it was at one moment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    /// Newest first.
    pub(crate) games: Vec<Stored>,
    pub(crate) warnings: Vec<Warning>,
    /// When it was made, counted from 1970.
    pub(crate) made: Duration,
}

impl Listing {
    pub(super) fn read(folder: Option<&Path>, unwritten: &[Stored]) -> Self {
        let mut listing = Self { games: unwritten.to_vec(), warnings: Vec::new(), made: now() };
        for shelf in folder.into_iter().flat_map(|f| [f.join(UNFINISHED), f.join(FINISHED)]) {
            match game_paths(&shelf) {
                Ok(paths) => paths.into_iter().for_each(|path| listing.add(path)),
                Err(damage) => listing.warnings.push(Warning::Damaged(shelf, damage)),
            }
        }
        listing.games.sort_by_key(|game| std::cmp::Reverse(game.saved));
        // Another copy of the program may have moved a game between the folders as we read them.
        listing.games.dedup_by(|a, b| a.file_name().is_some() && a.file_name() == b.file_name());
        listing
    }

    pub(crate) fn scores(&self) -> Scores {
        let mut scores = Scores::default();
        self.games.iter().rev().for_each(|game| scores.count(&game.record));
        scores
    }

    fn add(&mut self, path: PathBuf) {
        match Stored::read(&path) {
            Ok(game) => self.games.extend(game),
            Err(damage) => self.warnings.push(Warning::Damaged(path, damage)),
        }
    }
}

impl Stored {
    /// `None` if the file has gone, as it does when another copy of the program saves that game.
    pub(super) fn read(path: &Path) -> Result<Option<Self>, Damage> {
        let record = disk::read_file(path)?.map(|text| read_game(&text)).transpose()?;
        Ok(record.map(|record| Self { record, saved: saved_at(path), path: Some(path.to_owned()) }))
    }

    fn file_name(&self) -> Option<&std::ffi::OsStr> {
        self.path.as_deref()?.file_name()
    }
}

pub(super) fn latest_unfinished(folder: &Path) -> Option<Stored> {
    let mut paths = game_paths(&folder.join(UNFINISHED)).ok()?;
    paths.sort_by_cached_key(|path| saved_at(path));
    let mut games = paths.iter().rev().filter_map(|path| Stored::read(path).ok()?);
    games.find(|game| !game.record.game.is_over())
}

pub(super) fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// A name that no other save will have, even in another copy of the program.
pub(super) fn file_name(saved: Duration) -> String {
    format!("{}-{:08x}.json", saved.as_micros(), RandomState::new().hash_one(()) as u32)
}

/// A file that somebody renamed counts as the oldest.
fn saved_at(path: &Path) -> Duration {
    let micros = || path.file_name()?.to_str()?.split_once('-')?.0.parse().ok();
    Duration::from_micros(micros().unwrap_or(0))
}

fn game_paths(shelf: &Path) -> Result<Vec<PathBuf>, Damage> {
    let entries = match fs::read_dir(shelf) {
        Err(error) if disk::is_absence(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let paths = entries.flatten().map(|entry| entry.path());
    Ok(paths.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect())
}
