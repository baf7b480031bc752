//! What is kept between runs: games, settings and puzzle results. `docs/formats.md` describes the files.

mod background;
mod disk;
mod errors;
mod folder;
mod json;
mod listing;
mod puzzles;
mod records;
mod save_name;
mod save_queue;
mod slot;

pub(crate) use errors::{FileError, Warning};
pub(crate) use folder::Store;
pub(crate) use listing::{Listing, Stored};
pub(crate) use records::{
    Caveat, ExportError, Format, Given, Imported, Omission, as_one_line, as_one_whole_line, export,
    grows_too_large, import, import_moves,
};
pub(crate) use save_queue::{SaveQueue, StoreReply, StoreRequest};

#[cfg(test)]
mod tests;
