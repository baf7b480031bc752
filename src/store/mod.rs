//! What is kept between runs: games and settings. `docs/formats.md` describes the files.

mod disk;
mod errors;
mod folder;
mod import;
mod json;
mod listing;
mod save_name;
mod save_queue;

pub(crate) use errors::{FileError, Warning};
pub(crate) use folder::Store;
pub(crate) use import::import;
pub(crate) use listing::{Listing, Stored};
pub(crate) use save_queue::{SaveQueue, StoreReply, StoreRequest};

#[cfg(test)]
mod tests;
