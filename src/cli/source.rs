//! Finds the game that a command works on: in a file, in the flags, or the latest saved.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::anyhow;

use super::arguments::{PositionOptions, SourceOptions};
use super::values::{Reader, WrongArgument};
use crate::game::Description;
use crate::store::{self, FileError, Imported, Store};
use crate::text::{Phrases, escaped};

/// `None` if nothing names a game, and none is saved.
pub(super) fn find(
    options: &SourceOptions,
    store: &Store,
    text: &'static Phrases,
) -> anyhow::Result<Option<Imported>> {
    if let Some(imported) = named(options, text)? {
        return Ok(Some(imported));
    }
    let latest = super::saved::list(store, text)?.games.into_iter().next();
    Ok(latest.map(|stored| stored.record.game.into()))
}

/// The game in the file or the flags, if either is given.
pub(super) fn named(
    options: &SourceOptions,
    text: &'static Phrases,
) -> anyhow::Result<Option<Imported>> {
    Ok(match &options.file {
        Some(path) => Some(read(path, Reader(text).description(&options.position.variant)?, text)?),
        None if options.position == PositionOptions::default() => None,
        None => Some(Reader(text).position(&options.position)?.into()),
    })
}

fn read(path: &Path, given: Description, text: &Phrases) -> anyhow::Result<Imported> {
    let usual = Description::default();
    let imported = if path == Path::new("-") {
        store::import(io::stdin(), given, usual)
    } else {
        File::open(path).map_err(FileError::from).and_then(|file| store::import(file, given, usual))
    };
    imported.map_err(|error| {
        let message = format!("{}: {}", escaped(&path.to_string_lossy()), text.file_error(&error));
        if let FileError::Unreadable(_) = error {
            anyhow!(message)
        } else {
            WrongArgument(message).into()
        }
    })
}
