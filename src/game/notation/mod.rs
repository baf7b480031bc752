//! Cells, move lists, board sizes and names, as people type them.

mod bad_move;
mod list;
mod one_move;
mod site;
mod tags;
mod token;
mod words;

pub(crate) use bad_move::BadMove;
pub(crate) use list::{
    ListError, ListedMove, play_list, play_listed, read_cells, read_lines, write_list,
};
pub use one_move::ParseCellError;
pub(crate) use one_move::{LONGEST_LINE, read_move};
pub(crate) use site::{ListParts, Resignation, read_result, write_resignation, write_result};
pub(crate) use tags::{Tag, apply_tags, is_tagged, write_tags};
pub(crate) use words::{Named, normalize, read_size};

#[cfg(test)]
mod tests;
