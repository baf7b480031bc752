//! The stored games in order, with each game once however many files hold it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk;
use super::errors::{FileError, Warning};
use super::json::read_game;
use super::save_name::{SaveName, now};
use crate::play::{Record, Scores};

/// A game in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) record: Record,
    /// `None` if somebody renamed the file.
    pub(super) name: Option<SaveName>,
    /// `None` while it waits to be written.
    pub(super) path: Option<PathBuf>,
    /// Other files with this game or an earlier state of it, such as a sync tool leaves.
    pub(super) copies: Vec<PathBuf>,
    /// Of the text that we wrote, so that we know it again without replaying it.
    pub(super) checksum: Option<u64>,
}

/// The store as it was at one moment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    /// Newest first.
    pub(crate) games: Vec<Stored>,
    pub(crate) warnings: Vec<Warning>,
    /// It has only the latest games, and the whole listing is to follow.
    pub(crate) is_partial: bool,
    /// When it was made, counted from 1970.
    made: Duration,
}

impl Stored {
    /// With no name and no path, so far as is known.
    pub(crate) fn unfiled(record: Record) -> Self {
        Self { record, name: None, path: None, copies: Vec::new(), checksum: None }
    }

    /// Even if one is a later save of it.
    pub(crate) fn is_same_file_as(&self, other: &Self) -> bool {
        match self.name.zip(other.name) {
            Some((name, other)) => name.id == other.id,
            None => self.path == other.path,
        }
    }

    /// Its path, for people to read.
    pub(crate) fn file(&self) -> String {
        self.path.as_deref().map(Path::to_string_lossy).unwrap_or_default().into_owned()
    }

    pub(super) fn is_later_save_of(&self, other: &Self) -> bool {
        self.name.zip(other.name).is_some_and(|(name, other)| name.id == other.id)
            && self.record.continues(&other.record)
    }

    /// `None` if the file has gone, as it does when another copy of the program saves that game.
    pub(super) fn read(path: &Path) -> Result<Option<Self>, FileError> {
        let Some(text) = disk::read_file(path)? else { return Ok(None) };
        let (record, name) = (read_game(&text)?, SaveName::find_in(path));
        Ok(Some(Self { name, path: Some(path.to_owned()), ..Self::unfiled(record) }))
    }
}

impl Listing {
    /// Adds a warning for each file that has to be skipped.
    pub(super) fn read<'a>(
        paths: impl Iterator<Item = &'a PathBuf>,
        mut warnings: Vec<Warning>,
    ) -> Self {
        let mut games = Vec::new();
        for path in paths {
            match Stored::read(path) {
                Ok(game) => games.extend(game),
                Err(error) => warnings.push(Warning::Damaged(path.clone(), error)),
            }
        }
        Self::new(games, warnings)
    }

    pub(super) fn new(mut games: Vec<Stored>, warnings: Vec<Warning>) -> Self {
        let made = now();
        // Of two files with one save, the original has the shorter name.
        let length = |game: &Stored| game.path.as_ref().map(|path| path.as_os_str().len());
        games.sort_by_cached_key(|game| (Reverse(SaveName::order(game.name, made)), length(game)));

        let mut listing =
            Self { games: Vec::with_capacity(games.len()), warnings, is_partial: false, made };
        let mut newest_by_id = HashMap::new();
        for game in games {
            let newest =
                game.name.map(|name| *newest_by_id.entry(name.id).or_insert(listing.games.len()));
            match listing.original_of(&game, newest) {
                Some(original) => original.copies.extend(game.path),
                None => listing.games.push(game),
            }
        }
        listing
    }

    pub(crate) fn scores(&self) -> Scores {
        let mut scores = Scores::default();
        for game in self.games.iter().rev() {
            scores.count(&game.record);
        }
        scores
    }

    /// How long ago a game was saved, if that is known.
    pub(crate) fn age_of(&self, game: &Stored) -> Option<Duration> {
        game.name?.age(self.made)
    }

    pub(super) fn latest_unfinished(self) -> Option<Stored> {
        self.games.into_iter().find(|game| !game.record.is_settled())
    }

    /// The listed game that this one is a copy of. `newest` is the first with the same id.
    fn original_of(&mut self, game: &Stored, newest: Option<usize>) -> Option<&mut Stored> {
        if let Some(index) = newest
            && self.games.get(index).is_some_and(|later| later.is_later_save_of(game))
        {
            return self.games.get_mut(index);
        }
        // With one seed the same game can be played twice, so equal moves alone make no copy.
        let same_save = |other: &&mut Stored| game.name.is_none() || other.name == game.name;
        self.games.iter_mut().rev().take_while(same_save).find(|other| {
            other.record == game.record || other.record.is_same_result_as(&game.record)
        })
    }
}
