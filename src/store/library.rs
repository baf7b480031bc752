//! Saving games so that none is lost, whatever else happens to the folder or the process.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::game_file::write_game;
use super::listing::{self, FINISHED, UNFINISHED};
use super::{Listing, Settings, Stored, disk};
use crate::game::Game;
use crate::play::Record;
use crate::text::Warning;

/// The data folder, as one running program sees it.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    folder: Option<PathBuf>,
    /// The last save of the game being played, which the next save replaces.
    current: Option<Stored>,
    /// Finished games that could not be written. They still count until the program ends.
    unwritten: Vec<Stored>,
}

impl Library {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, current: None, unwritten: Vec::new() }
    }

    pub(crate) fn settings(&self) -> Result<Settings, Warning> {
        self.folder.as_deref().map_or(Ok(Settings::default()), Settings::load)
    }

    pub(crate) fn save_settings(&self, settings: &Settings) -> Result<(), Warning> {
        settings.save(self.folder.as_deref().ok_or(Warning::NoHome)?)
    }

    pub(crate) fn list(&self) -> Listing {
        Listing::read(self.folder.as_deref(), &self.unwritten)
    }

    pub(crate) fn latest_unfinished(&self) -> Option<Stored> {
        listing::latest_unfinished(self.folder.as_deref()?)
    }

    /// Says which game the next saves belong to: a stored one, or a new one.
    pub(crate) fn switch_to(&mut self, game: Option<Stored>) {
        self.current = game.filter(|game| !game.record.game.is_over());
    }

    /// Whether the last save of the game being played has just these moves.
    pub(crate) fn holds(&self, game: &Game) -> bool {
        self.current.as_ref().is_some_and(|last| last.record.game == *game)
    }

    /// Saves the game being played. A finished game is never written again.
    pub(crate) fn save(&mut self, record: Record) -> Result<(), Warning> {
        let mut stored = Stored { record, saved: listing::now(), path: None };
        let written = self.folder.as_deref().ok_or(Warning::NoHome).and_then(|folder| {
            self.write(folder, &stored).map_err(|error| Warning::NotSaved(error.kind()))
        });
        match written {
            Ok(path) => {
                stored.path = Some(path);
                self.switch_to(Some(stored));
                Ok(())
            }
            Err(warning) => {
                if stored.record.game.is_over() {
                    self.unwritten.push(stored);
                    self.current = None;
                }
                Err(warning)
            }
        }
    }

    pub(crate) fn delete(&mut self, game: &Stored) -> Result<(), Warning> {
        self.unwritten.retain(|other| other != game);
        match game.path.as_ref().map(fs::remove_file) {
            Some(Err(error)) if !disk::is_absence(&error) => Err(Warning::NotDeleted(error.kind())),
            _ => Ok(()),
        }
    }

    /// Each step is one rename, so a crash between any two leaves exactly one whole file.
    fn write(&self, folder: &Path, game: &Stored) -> io::Result<PathBuf> {
        let name = listing::file_name(game.saved);
        let mut shelf = folder.join(UNFINISHED);
        let staged = disk::stage(&shelf, &write_game(&game.record)?)?;
        let path = shelf.join(&name);
        self.claim_last_save(&path);
        staged.persist(&path)?;
        if game.record.game.is_over() {
            // A finished game counts wherever it lies, so failing to move it loses nothing.
            let finished = folder.join(FINISHED);
            let moved = fs::create_dir_all(&finished)
                .and_then(|()| fs::rename(&path, finished.join(&name)));
            if moved.is_ok() {
                shelf = finished;
            }
        }
        disk::settle(&shelf);
        Ok(shelf.join(name))
    }

    /// Renames the last save to where the next will replace it.
    ///
    /// Of two programs that resumed one game, only the first can do so. The other's save becomes
    /// a new game, and both lines of play are kept. A file that was changed under us stays too.
    fn claim_last_save(&self, next: &Path) {
        if let Some(last @ Stored { path: Some(path), .. }) = &self.current
            && Stored::read(path).is_ok_and(|found| found.is_some_and(|f| f.record == last.record))
        {
            let _ = fs::rename(path, next);
        }
    }
}
