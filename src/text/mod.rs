//! All that a player reads: one file a language, and the helpers that put sentences together.
//!
//! The Chinese texts are model-written, and no native speaker has reviewed them.

mod coaching;
mod columns;
mod en;
mod language;
mod phrases;
mod sentences;
mod trouble;
mod warning;
mod zh_hans;
mod zh_hant;

pub(crate) use columns::{pad, table, width, wrap};
pub(crate) use language::Language;
pub(crate) use phrases::Text;
pub(crate) use sentences::{escaped, quoted, size, with_plain_x};
pub(crate) use trouble::{Damage, Warning};

#[cfg(test)]
mod tests;
