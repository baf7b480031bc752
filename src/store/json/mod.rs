//! The JSON of a game, the settings and a puzzle's result.
//!
//! Each has a format version of its own, and the newest is always written. So far a version has only
//! added keys, so one reader serves them all, with a default for each key that an older file lacks.

mod by_name;
mod game;
mod link;
mod position;
mod puzzle;
mod settings;

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::errors::FileError;
pub(super) use game::{read_game, write_game};
pub(super) use puzzle::{read_puzzle_result, write_puzzle_result};
pub(super) use settings::{read_settings, write_settings};

fn parse<T: DeserializeOwned>(text: &str, newest_version: u64) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let malformed = |error: serde_json::Error| FileError::Malformed { line: error.line() };
    // The version is read alone first, because a later one may have changed all the rest.
    match serde_json::from_str::<Header>(text).map_err(malformed)?.version {
        0 => Err(FileError::BadField("version")),
        version if version > newest_version => Err(FileError::Newer),
        _ => serde_json::from_str(text).map_err(malformed),
    }
}

fn pretty(contents: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(contents)? + "\n")
}

/// Such a value is not written.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
