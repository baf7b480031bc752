//! Cells, move lists, board sizes and names, as people type them.

mod list;
mod one_move;
mod token;
mod words;

pub(crate) use list::{
    ListError, ListedMove, has_result, has_tags, play_list, play_listed, read_list, write_list,
};
pub use one_move::ParseCellError;
pub(crate) use one_move::{LONGEST_LINE, counted_from_one, read_move};
pub(crate) use words::{Named, normalize, read_size};

#[cfg(test)]
mod tests;
