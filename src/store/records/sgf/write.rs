//! Writes a record as SGF, whole.

use super::game_info::{colour, read_result, write_result};
use super::syntax::write_value;
use super::{RESULT, is_kept_as_it_is};
use crate::game::{Annotation, Cell, Conclusion, Mark, MoveTree, Variant};
use crate::play::Record;

pub(crate) fn write(record: &Record) -> String {
    let rules = record.game().grid();
    let (width, height) = (rules.width(), rules.height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let rest = format!("{}\n{}", root(record), moves(record));
    // With no `CA`, other programs would take the text for Latin-1.
    let charset = if rest.is_ascii() { "" } else { "CA[UTF-8]" };
    format!("(;FF[4]GM[4]{charset}SZ[{size}]RU[{}]{rest})\n", rules.rule().code())
}

/// No less than [`write()`] would give for the record with this tree, and far quicker to work out.
pub(crate) fn most_bytes(record: &Record, tree: &MoveTree) -> usize {
    const FOR_THE_START: usize = 2_000;
    const FOR_A_MOVE: usize = ";B[hh]".len();
    const FOR_A_BRANCH: usize = 2 * "\n()".len();
    let names = record.names.iter().flatten().map(|name| write_value(name).len());
    let texts = tree.annotations().map(|annotation| annotation_text(annotation).len());
    let moves = FOR_A_MOVE * tree.nodes().len() + FOR_A_BRANCH * tree.lines().count();
    FOR_THE_START + moves + names.chain(texts).sum::<usize>()
}

fn root(record: &Record) -> String {
    let (variant, start, mut text) =
        (record.game().variant(), record.game().start(), String::new());
    for (mark, name) in Mark::BOTH.into_iter().zip(&record.names) {
        text.extend(name.as_ref().map(|name| format!("P{}{}", colour(mark), write_value(name))));
    }
    let mut annotation = record.tree.annotation.as_deref().cloned().unwrap_or_default();
    let as_written = annotation.properties.remove(RESULT).and_then(|all| all.into_iter().next());
    let winner = |conclusion: Conclusion| conclusion.winner;
    let result = as_written
        .filter(|written| read_result(written).map(winner) == record.conclusion().map(winner))
        .or_else(|| record.conclusion().map(write_result));
    text.extend(result.map(|result| format!("{RESULT}{}", write_value(&result))));

    for mark in Mark::BOTH {
        let mut points: Vec<String> =
            start.cells_of(mark).into_iter().map(|cell| point(variant, cell)).collect();
        points.sort_unstable();
        text.extend(
            (!points.is_empty()).then(|| format!("A{}[{}]", colour(mark), points.join("]["))),
        );
    }
    text.extend((!start.is_usual()).then(|| format!("PL[{}]", colour(start.to_move))));
    text + &annotation_text(&annotation)
}

fn moves(record: &Record) -> String {
    let (game, nodes) = (record.game(), record.tree.nodes());
    // The number of the first move of each variation that is open.
    let (mut text, mut open) = (String::new(), Vec::new());
    // Moves beyond the end of the game, such as undone ones, are a variation beside an empty one.
    let first_beyond = record.has_undone_moves().then(|| game.moves().len());
    for (place, (node, has_rival)) in nodes.iter().zip(record.tree.have_rivals()).enumerate() {
        let is_beyond = first_beyond == Some(place);
        text += if is_beyond { "(;)" } else { "" };
        while open.pop_if(|first| *first >= node.number).is_some() {
            text += ")";
        }
        if has_rival || is_beyond {
            text += if text.is_empty() { "(" } else { "\n(" };
            open.push(node.number);
        }
        let point = node.played.target().map(|cell| point(game.variant(), cell));
        text += &format!(";{}[{}]", colour(record.tree.mover_of(node)), point.unwrap_or_default());
        text.extend(node.annotation.as_deref().map(annotation_text));
    }
    text + &")".repeat(open.len())
}

fn annotation_text(Annotation { comment, properties, .. }: &Annotation) -> String {
    let mut text = String::new();
    for (name, values) in properties {
        if is_kept_as_it_is(name) && !values.is_empty() {
            text += name;
            text.extend(values.iter().map(|value| write_value(value)));
        }
    }
    text.extend((!comment.is_empty()).then(|| format!("C{}", write_value(comment))));
    text
}

fn point(variant: Variant, cell: Cell) -> String {
    let row = char::from(b'a' + variant.row_drawn_at(cell.row()) as u8);
    format!("{}{row}", cell.letter())
}
