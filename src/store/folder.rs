//! The data folder, and each operation on its files.
//!
//! Unfinished games have a subfolder of their own, and a file's name says when it was saved. So
//! the latest unfinished game is found without opening any other.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{Local, NaiveDate};
use etcetera::BaseStrategy;

use super::errors::{FileError, Warning};
use super::listing::{Listing, Stored};
use super::save_name::{SaveName, now};
use super::{disk, json};
use crate::play::{Choice, Settings};

const UNFINISHED: &str = "unfinished";
const FINISHED: &str = "finished";
pub(super) const PUZZLES: &str = "puzzles";
const SETTINGS: &str = "settings.json";

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` if the user has no home.
    folder: Option<PathBuf>,
    /// Tests set it, so that their puzzle of the day stays the same.
    pub(crate) fixed_date: Option<NaiveDate>,
}

impl Store {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, fixed_date: None }
    }

    /// The store in the folder that this platform sets aside for a program's data.
    pub(crate) fn of_this_user() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy();
        Self::new(base.ok().map(|base| base.data_dir().join("tictactoe")))
    }

    /// The date where the player is.
    pub(crate) fn today(&self) -> NaiveDate {
        self.fixed_date.unwrap_or_else(|| Local::now().date_naive())
    }

    pub(crate) fn settings(&self) -> Result<Settings, Warning> {
        let Some(folder) = &self.folder else { return Ok(Settings::default()) };
        let path = folder.join(SETTINGS);
        disk::read_file(&path)
            .and_then(|text| {
                text.map_or(Ok(Settings::default()), |text| json::read_settings(&text))
            })
            .map_err(|error| Warning::Damaged(path, error))
    }

    pub(crate) fn list(&self) -> Listing {
        self.list_while(|| true)
    }

    /// It stops reading once the listing is no longer wanted.
    pub(super) fn list_while(&self, is_wanted: impl Fn() -> bool) -> Listing {
        let (paths, warnings) = self.game_files();
        Listing::read(paths.iter().take_while(|_| is_wanted()), warnings)
    }

    /// The beginning of the whole listing, from no more than this many files.
    pub(super) fn list_latest(&self, files: usize) -> Listing {
        let ((mut paths, warnings), now) = (self.game_files(), now());
        paths.sort_by_cached_key(|path| Reverse(SaveName::order(SaveName::find_in(path), now)));
        let mut listing = Listing::read(paths.iter().take(files), warnings);
        listing.is_partial = paths.len() > files;
        listing
    }

    fn game_files(&self) -> (Vec<PathBuf>, Vec<Warning>) {
        let (mut paths, mut warnings) = (Vec::new(), Vec::new());
        for folder in self.folder.iter().flat_map(|top| [top.join(UNFINISHED), top.join(FINISHED)])
        {
            match json_files(&folder) {
                Ok(found) => paths.extend(found),
                Err(error) => warnings.push(Warning::Damaged(folder, error)),
            }
        }
        (paths, warnings)
    }

    pub(crate) fn latest_unfinished(&self) -> Option<Stored> {
        let mut paths = json_files(&self.subfolder(UNFINISHED)?).ok()?;
        // Only the full listing can tell whether a copied file's game has since been finished.
        if !paths.iter().all(|path| SaveName::is_untouched(path)) {
            return self.list().latest_unfinished();
        }
        let now = now();
        paths.sort_by_cached_key(|path| SaveName::order(SaveName::find_in(path), now));
        let mut finished: Vec<Stored> = Vec::new();
        for game in paths.iter().rev().filter_map(|path| Stored::read(path).ok()?) {
            if game.record.is_settled() {
                finished.push(game);
            } else if !finished.iter().any(|later| later.is_later_save_of(&game)) {
                return Some(game);
            }
        }
        None
    }

    /// Changes these settings, and no others. A file that is not JSON is set aside. Any other that
    /// cannot be read may be a later version's, so it is left as it is.
    pub(super) fn save_choices(&self, choices: &[Choice]) -> Result<(), Warning> {
        let mut settings = self.settings().or_else(|warning| match warning {
            Warning::Damaged(_, FileError::Unreadable(cause @ io::ErrorKind::ResourceBusy)) => {
                Err(Warning::NotSaved(cause))
            }
            Warning::Damaged(path, FileError::Malformed { .. } | FileError::NotText(_)) => {
                self.try_to_save(|_| disk::rename(&path, &path.with_extension("damaged")))?;
                Ok(Settings::default())
            }
            warning => Err(warning),
        })?;
        for choice in choices {
            settings.apply(choice.clone());
        }
        self.try_to_save(|folder| {
            let file = disk::write_temporary(folder, &json::write_settings(&settings)?)?;
            disk::put_in_place(file, &folder.join(SETTINGS))
        })
    }

    /// Writes a game in place of its last save, and keeps `last_save` true even if it fails.
    pub(super) fn save_game(
        &self,
        game: &Stored,
        last_save: &mut Option<Stored>,
    ) -> Result<(), Warning> {
        let saved = self.try_to_save(|folder| {
            let text = json::write_game(&game.record)?;
            let path = write_game(folder, game, &text, last_save)?;
            Ok(Stored { path: Some(path), checksum: Some(checksum(&text)), ..game.clone() })
        })?;
        *last_save = Some(saved);
        Ok(())
    }

    pub(super) fn delete(&self, game: &Stored) -> Result<(), Warning> {
        let mut paths = game.copies.iter().chain(&game.path);
        paths
            .try_for_each(|path| disk::remove(path))
            .map_err(|error| Warning::NotDeleted(error.kind()))
    }

    /// Mends what an earlier run may have left: temporary files, and a folder that others can read.
    pub(super) fn tidy(&self) {
        if let Some(folder) = &self.folder {
            disk::make_private(folder);
            disk::remove_old_temporaries(folder);
            disk::remove_old_temporaries(&folder.join(UNFINISHED));
            disk::remove_old_temporaries(&folder.join(PUZZLES));
        }
    }

    pub(super) fn subfolder(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    pub(super) fn try_to_save<T>(
        &self,
        save: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, Warning> {
        let folder = self.folder.as_deref().ok_or(Warning::NoHome)?;
        let saved = fs::create_dir_all(folder).and_then(|()| {
            disk::make_private(folder);
            save(folder)
        });
        saved.map_err(|error| Warning::NotSaved(error.kind()))
    }
}

/// Each step is one rename, so a crash between any two leaves exactly one whole file.
fn write_game(
    top: &Path,
    game: &Stored,
    text: &str,
    last_save: &mut Option<Stored>,
) -> io::Result<PathBuf> {
    let name = game.name.unwrap_or_else(|| SaveName::after(None)).to_string();
    let mut folder = top.join(UNFINISHED);
    let file = disk::write_temporary(&folder, text)?;
    let path = folder.join(&name);

    // The last save is first renamed to where this one will replace it. Of two programs that
    // resumed one game only the first can do that, so both their lines of play are kept.
    // If another program has it open it stays behind, and the listing takes it for a copy.
    if let Some(last_path) = last_save.as_mut().and_then(path_if_unchanged)
        && disk::rename(last_path, &path).is_ok()
    {
        last_path.clone_from(&path);
    }
    disk::put_in_place(file, &path)?;

    // A finished game counts wherever it lies, so failing to move it loses nothing. It stays beside
    // any earlier save, which on its own would pass for a game to resume.
    if game.record.is_settled() && remove_earlier_saves(&folder, game).is_ok() {
        let finished = top.join(FINISHED);
        if fs::create_dir_all(&finished)
            .and_then(|()| disk::rename(&path, &finished.join(&name)))
            .is_ok()
        {
            folder = finished;
        }
    }
    disk::sync_folder(&folder);
    Ok(folder.join(name))
}

/// Removes the saves of this game that stayed behind.
fn remove_earlier_saves(folder: &Path, game: &Stored) -> Result<(), FileError> {
    let id = game.name.map(|name| name.id);
    for path in json_files(folder)? {
        if SaveName::find_in(&path).map(|name| name.id) == id
            && SaveName::is_untouched(&path)
            && Stored::read(&path)?.is_some_and(|other| game.is_later_save_of(&other))
        {
            disk::remove(&path)?;
        }
    }
    Ok(())
}

/// Whether another copy of the program has played on in this game or deleted it since we saved it.
/// If the file is damaged or its whole folder has gone, ours is still the best there is.
pub(super) fn has_moved_on(game: &Stored) -> bool {
    game.path.as_deref().filter(|_| !has_same_text(game)).is_some_and(|path| {
        match Stored::read(path) {
            Ok(Some(now)) => now.record != game.record,
            Ok(None) => path.parent().is_some_and(Path::is_dir),
            Err(_) => false,
        }
    })
}

/// A file that somebody else has changed since we saved it is not ours to replace.
fn path_if_unchanged(game: &mut Stored) -> Option<&mut PathBuf> {
    let is_unchanged =
        has_same_text(game) || Stored::read(game.path.as_ref()?).ok()??.record == game.record;
    game.path.as_mut().filter(|_| is_unchanged)
}

/// This is the usual case, and is much quicker to see than that a large study is the same.
fn has_same_text(game: &Stored) -> bool {
    let found = || disk::read_file(game.path.as_deref()?).ok()?;
    game.checksum.is_some_and(|own| found().is_some_and(|text| checksum(&text) == own))
}

fn checksum(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

pub(super) fn json_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if disk::is_not_found(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let is_json =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    Ok(entries.flatten().map(|entry| entry.path()).filter(is_json).collect())
}
