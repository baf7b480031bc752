//! The Smart Game Format FF\[4\], for five in a row: `(;GM[4]SZ[15]RU[4];B[hh];W[ii])`.
//!
//! No library is used: those that build a tree can overflow the stack on a long file, and cannot
//! name the line of an error.

mod game_info;
mod read;
mod syntax;
mod write;

use crate::game::Annotation;
pub(super) use read::read;
pub(super) use syntax::{charset, find_game};
pub(super) use write::{most_bytes, write};

/// It is kept as it was written, to be written so again for as long as it is true.
const RESULT: &str = "RE";
/// The properties that a record holds in a form of its own. Any other is kept as it is.
const UNDERSTOOD: [&str; 14] =
    ["B", "W", "AB", "AW", "AE", "PL", "C", "FF", "GM", "CA", "SZ", "RU", "PB", "PW"];

/// Whether it has properties that no other format could hold.
pub(super) fn has_details(annotation: &Annotation) -> bool {
    annotation.properties.keys().any(|name| name != RESULT)
}

/// A saved game can be edited, so a name that it holds is checked again before it is written.
fn is_kept_as_it_is(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
        && !UNDERSTOOD.contains(&name)
}
