//! A tree of moves as rows of words.

use super::columns::width;
use crate::engine::Value;
use crate::game::{Fold, Mark, MoveTree, Stretch};

pub(crate) const BRANCH_SIGN: &str = "◇";
const MORE: &str = " ...";
/// Deeper branches are set in no further, so that their moves still have room.
const DEEPEST_INDENT: usize = 5;

pub(crate) struct TreeWindow {
    pub(crate) rows: Vec<TreeRow>,
    pub(crate) has_more_above: bool,
    pub(crate) has_more_below: bool,
}

/// The moves in it follow one another.
pub(crate) struct TreeRow {
    pub(crate) indent: String,
    pub(crate) moves: Vec<TreeEntry>,
    /// Says so if moves are left out after these.
    pub(crate) end: &'static str,
}

pub(crate) struct TreeEntry {
    pub(crate) place: usize,
    pub(crate) mover: Mark,
    /// With any space before it.
    pub(crate) words: String,
}

/// At most so many rows, around the last move on the board.
pub(crate) fn tree_rows(tree: &MoveTree, columns: usize, most_rows: usize) -> TreeWindow {
    let (outline, here) = (tree.outline(), tree.here().unwrap_or(0));
    // Each stretch has a row at least, so those further away cannot be in view.
    let middle = outline.iter().position(|stretch| stretch.places.contains(&here)).unwrap_or(0);
    // One more on each side shows whether any are out of view.
    let reach = most_rows + 1;
    let near = &outline[middle.saturating_sub(reach)..outline.len().min(middle + reach)];
    let mut rows: Vec<TreeRow> =
        near.iter().flat_map(|stretch| rows_of(tree, stretch, columns)).collect();
    let middle = rows.iter().position(|row| row.moves.iter().any(|entry| entry.place == here));
    let first =
        middle.unwrap_or(0).saturating_sub(most_rows / 3).min(rows.len().saturating_sub(most_rows));
    let (has_more_above, has_more_below) = (first > 0, first + most_rows < rows.len());
    TreeWindow {
        rows: rows.drain(first..).take(most_rows).collect(),
        has_more_above,
        has_more_below,
    }
}

/// A branch that is not open gets one row.
fn rows_of(tree: &MoveTree, stretch: &Stretch, columns: usize) -> Vec<TreeRow> {
    let (mut rows, mut places) = (Vec::<TreeRow>::new(), stretch.places.clone());
    while !places.is_empty() && (rows.is_empty() || stretch.fold == Fold::Open) {
        let sign = if stretch.begins_a_branch && rows.is_empty() { BRANCH_SIGN } else { "│" };
        let indent = match stretch.depth.min(DEEPEST_INDENT) {
            0 => String::new(),
            depth => format!(" {}{sign} ", "│".repeat(depth - 1)),
        };
        let (mut room, mut moves) = (columns.saturating_sub(width(&indent)), Vec::new());
        for place in places.clone() {
            let entry = entry(tree, place, moves.is_empty().then_some(tree.nodes()[place].number));
            let is_all = stretch.fold == Fold::Whole && place + 1 == places.end;
            let kept_free = if stretch.fold == Fold::Open || is_all { 0 } else { MORE.len() };
            if !moves.is_empty() && entry.words.len() + kept_free > room {
                break;
            }
            room = room.saturating_sub(entry.words.len());
            moves.push(entry);
        }
        places.start += moves.len();
        let has_more =
            stretch.fold == Fold::Folded || (stretch.fold == Fold::Whole && !places.is_empty());
        rows.push(TreeRow {
            indent,
            moves,
            end: if has_more && room >= MORE.len() { MORE } else { "" },
        });
    }
    rows
}

/// Such as `3.(h8)+>`: it is on the board, it is proven to win, and it has a comment.
fn entry(tree: &MoveTree, place: usize, number: Option<usize>) -> TreeEntry {
    let node = &tree.nodes()[place];
    let mover = tree.mover_of(node);
    let mut words = number.map_or(" ".to_owned(), |number| format!("{number}."));
    words += &if tree.here() == Some(place) {
        format!("({})", node.played)
    } else {
        node.played.to_string()
    };
    if let Some(annotation) = &node.annotation {
        words
            .extend(annotation.proven.and_then(|status| Value::of(status, mover)).map(Value::sign));
        words += if annotation.comment.is_empty() { "" } else { ">" };
    }
    TreeEntry { place, mover, words }
}
