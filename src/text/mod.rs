//! All that a player reads. The words are in `assets/*.ftl`, one Fluent file for each language, and
//! the code here chooses among them. Start with `texts.rs`.

mod analysis;
mod arguments;
mod bad_moves;
mod chinese;
mod clock;
mod coaching;
mod columns;
mod errors;
mod ideas;
mod language_file;
mod notes;
mod progress;
mod puzzles;
mod records;
mod remote;
mod review;
mod sentences;
mod swap2;
mod texts;
mod tree;
mod two_players;
mod variants;

pub(crate) use arguments::Argument;
pub(crate) use columns::{align_columns, cut_to, end_within, pad, width, wrap, wrap_within};
pub(crate) use records::comment_lines;
pub(crate) use sentences::{escaped, escaped_json, quoted, size, with_plain_x};
pub(crate) use texts::{Texts, tr};
pub(crate) use tree::{BRANCH_SIGN, TreeRow, TreeWindow, tree_rows};
pub(crate) use two_players::shown_name;

#[cfg(test)]
mod tests;
