//! Games as other programs and sites write them down. `docs/formats.md` describes each format.
//!
//! Each reader makes a transcript of what the text says, and only that is played through the rules.

mod export;
mod import;
mod move_list;
mod psq;
mod sgf;
mod transcript;

pub(crate) use export::{
    ExportError, Format, Omission, as_one_whole_line, export, grows_too_large,
};
pub(crate) use import::{Given, Imported, import, import_moves};
pub(crate) use move_list::as_one_line;
pub(crate) use transcript::Caveat;

#[cfg(test)]
mod tests;
