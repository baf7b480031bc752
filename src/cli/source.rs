//! Finds the game that a command works on: in a file, in the flags, or the latest saved.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::anyhow;

use super::arguments::{PositionOptions, SourceOptions};
use super::errors::WrongArgument;
use crate::game::Description;
use crate::store::{self, FileError, Given, Imported, Store};
use crate::text::{Texts, escaped, tr, with_plain_x};

/// `None` if nothing names a game, and none is saved.
pub(super) fn find(
    options: &SourceOptions,
    store: &Store,
    text: Texts,
) -> anyhow::Result<Option<Imported>> {
    if let Some(imported) = named(options, text)? {
        return Ok(Some(imported));
    }
    let mut games = super::saved::list(store, text)?.games.into_iter();
    let Some(latest) = games.next() else { return Ok(None) };
    // After a loss it is easy to have begun another game, or a retry.
    if !latest.record.is_settled()
        && let Some(finished) = games.find(|stored| stored.record.is_over())
    {
        let file = escaped(&finished.file());
        writeln!(io::stderr(), "{}", tr!(text, "record-latest-is-unfinished", file))?;
    }
    Ok(Some(latest.record.into()))
}

/// The game in the file or the flags, if either is given.
fn named(options: &SourceOptions, text: Texts) -> anyhow::Result<Option<Imported>> {
    Ok(match &options.file {
        Some(path) => {
            let given = Given { encoding: options.encoding, ..options.position.given(text)? };
            Some(read(path, &given, text)?)
        }
        None if options.position == PositionOptions::default() => None,
        None => Some(options.position.import(text)?),
    })
}

/// The same, and any caveats about it go to the standard error.
pub(super) fn named_with_warnings(
    options: &SourceOptions,
    text: Texts,
) -> anyhow::Result<Option<Imported>> {
    let found = named(options, text)?;
    for caveat in found.iter().flat_map(|imported| text.caveats(&imported.caveats)) {
        writeln!(io::stderr(), "{}", with_plain_x(&caveat))?;
    }
    Ok(found)
}

fn read(path: &Path, given: &Given, text: Texts) -> anyhow::Result<Imported> {
    let usual = Description::default();
    let imported = if path == Path::new("-") {
        store::import(io::stdin(), given, usual)
    } else {
        File::open(path).map_err(FileError::from).and_then(|file| store::import(file, given, usual))
    };
    imported.map_err(|error| {
        let is_of_charset = matches!(
            error.cause(),
            FileError::NotText(_) | FileError::UnknownCharset(_) | FileError::TextRunsOn
        );
        let advice = is_of_charset.then(|| tr!(text, "record-try-encoding").to_owned());
        let cause = text.prose([text.file_error(&error)].into_iter().chain(advice));
        let message = format!("{}: {cause}", escaped(&path.to_string_lossy()));
        if let FileError::Unreadable(_) = error {
            anyhow!(message)
        } else {
            WrongArgument(message).into()
        }
    })
}
