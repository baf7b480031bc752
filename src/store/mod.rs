//! What is kept between runs: games and settings. `docs/formats.md` describes the files.

mod disk;
mod game_file;
mod import;
mod library;
mod listing;
mod psq;
mod settings;
mod versioned;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub(crate) use import::import;
pub(crate) use library::Library;
pub(crate) use listing::{Listing, Stored};
pub(crate) use settings::Settings;

/// The folder that this platform sets aside for a program's data, if the user has one.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let base = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(base.data_dir().join("tictactoe"))
}

#[cfg(test)]
mod tests;
