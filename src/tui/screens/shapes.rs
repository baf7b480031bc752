//! The page of the help that has a small picture of each shape that the coach names.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::context::Context;
use crate::game::{Mark, Pattern, Rules, Variant};
use crate::text::{Texts, pad, tr, wrap};
use crate::tui::widgets::{Pictures, as_on_the_board, look};

const PICTURE_WIDTH: usize = 14;
/// A window that has this much room for each shape shows two side by side.
const LEAST_WIDTH_OF_A_SHAPE: usize = 36;

/// `X` and `O` are marks, `*` is X's move that makes the shape, and `.` is a free cell. The first
/// picture is of 3×3, where a fork has no other name.
const SHAPES: [(Option<Pattern>, &[&str]); 7] = [
    (None, &["X.*", "OOX", "..."]),
    (Some(Pattern::OpenThree), &[".XX*.."]),
    (Some(Pattern::Four), &["OXXX*."]),
    (Some(Pattern::OpenFour), &[".XXX*."]),
    (Some(Pattern::DoubleThree), &["......", ".XX*..", "...X..", "...X..", "......"]),
    (Some(Pattern::FourThree), &["......", "OXXX*.", "....X.", "....X.", "......"]),
    (Some(Pattern::DoubleFour), &["OXXX*.", "......", "....X.", "....X.", "....X."]),
];

pub(super) fn shapes(context: &Context, room: usize) -> Vec<Line<'static>> {
    let across = (room / LEAST_WIDTH_OF_A_SHAPE).clamp(1, 2);
    let blocks = SHAPES.map(|(pattern, rows)| block(context, pattern, rows, room / across));
    let mut lines: Vec<Line> =
        wrap(tr!(context.text, "help-about-shapes"), room).into_iter().map(Line::raw).collect();
    for side_by_side in blocks.chunks(across) {
        lines.push(Line::default());
        for row in 0..side_by_side.iter().map(Vec::len).max().unwrap_or(0) {
            let blank = || vec![Span::raw(pad("", room / across))];
            let parts =
                side_by_side.iter().map(|block| block.get(row).cloned().unwrap_or_else(blank));
            lines.push(parts.flatten().collect());
        }
    }
    lines
}

/// The rows of a picture, with its name and its meaning beside it. Each is exactly this wide.
fn block(
    context: &Context,
    pattern: Option<Pattern>,
    picture: &[&str],
    width: usize,
) -> Vec<Vec<Span<'static>>> {
    let (room, [name, meaning]) =
        (width.saturating_sub(PICTURE_WIDTH), words(pattern, context.text));
    let styled = |words: &str, style| {
        let lines = wrap(words, room.saturating_sub(2));
        lines.into_iter().map(move |line| Span::styled(pad(&line, room), style))
    };
    let words: Vec<Span> =
        styled(&name, look::STRONG).chain(styled(&meaning, Style::new())).collect();

    let rules = if pattern.is_some() { Rules::GOMOKU } else { Rules::CLASSIC };
    let pictures = Pictures::of(Variant::Classic(rules), context.look.ascii);
    let cell = |letter| {
        let (sign, style) = match letter {
            'X' => (pictures.sign(Mark::X), look::of_mark(Mark::X)),
            'O' => (pictures.sign(Mark::O), look::of_mark(Mark::O)),
            '*' => ("◆", look::GOOD),
            _ => ("·", look::GRID),
        };
        as_on_the_board(&format!("{sign} "), style, Variant::Classic(rules), context.look)
    };
    let row = |index: usize| {
        let cells = picture.get(index).copied().unwrap_or_default();
        let gap = Span::raw(pad("", PICTURE_WIDTH - 2 * cells.len()));
        let beside = words.get(index).cloned().unwrap_or_else(|| Span::raw(pad("", room)));
        cells.chars().map(cell).chain([gap, beside]).collect()
    };
    (0..picture.len().max(words.len())).map(row).collect()
}

/// A shape's name, and what it means.
fn words(pattern: Option<Pattern>, text: Texts) -> [String; 2] {
    match pattern {
        Some(shape) => {
            let text = text.for_board_of(Variant::Classic(Rules::GOMOKU));
            [tr!(text, "shape-name", shape), tr!(text, "shape-meaning", shape, x = Mark::X)]
        }
        None => [tr!(text, "shape-fork"), tr!(text, "shape-fork-meaning")].map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Attack, Idea};
    use crate::game::{Cell, Move, StartDescription};

    #[test]
    fn each_picture_is_of_the_shape_that_it_is_named_after() {
        for (pattern, rows) in SHAPES {
            let (rules, margin) =
                if pattern.is_some() { (Rules::GOMOKU, 4) } else { (Rules::CLASSIC, 0) };
            let cells_of = |letter| -> Vec<Cell> {
                let is_drawn = |cell: &Cell| {
                    let row = rows.get(cell.row().wrapping_sub(margin));
                    row.and_then(|row| row.chars().nth(cell.column().wrapping_sub(margin)))
                        == Some(letter)
                };
                rules.cells().filter(is_drawn).collect()
            };
            let start = StartDescription {
                cells: ['X', 'O'].map(cells_of).map(Some),
                to_move: Some(Mark::X),
            };
            let (game, played) =
                (Variant::Classic(rules).set_up(&start).unwrap(), Move::Place(cells_of('*')[0]));
            assert_eq!(game.shape(played).map(|(made, _)| made), pattern);
            assert!(game.wins_at_once().is_empty());
            assert!(
                pattern.is_some()
                    || matches!(Idea::of(&game, played).attack, Some(Attack::Fork(..)))
            );
        }
    }
}
