//! Games as other programs and sites write them down. `docs/formats.md` describes each format.

mod export;
mod import;
mod psq;
mod sgf;
mod transcript;

pub(crate) use export::{ExportError, Format, export};
pub(crate) use import::{Imported, import};
pub(crate) use sgf::DEEPEST_NESTING;
pub(crate) use transcript::Caveat;

#[cfg(test)]
mod tests;
