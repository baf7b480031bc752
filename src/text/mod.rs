//! All that a player reads: one folder a language, and the helpers that put sentences together.
//!
//! The Chinese texts are model-written, and no native speaker has reviewed them.

mod coaching;
mod columns;
mod en;
mod errors;
mod phrases;
mod puzzles;
mod records;
mod review;
mod sentences;
mod variants;
mod zh_hans;
mod zh_hant;

use crate::play::Language;
pub(crate) use columns::{align_columns, pad, width, wrap, wrap_within};
pub(crate) use phrases::{CommandLinePhrases, Phrases};
pub(crate) use records::comment_lines;
pub(crate) use sentences::{escaped, is_unsafe_to_print, quoted, size, with_plain_x};

impl Language {
    pub(crate) fn phrases(self) -> &'static Phrases {
        match self {
            Self::English => &en::PHRASES,
            Self::SimplifiedChinese => &zh_hans::PHRASES,
            Self::TraditionalChinese => &zh_hant::PHRASES,
        }
    }
}

#[cfg(test)]
mod tests;
