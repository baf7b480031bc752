//! How a whole game went: a bar for each move, upwards where X is ahead and downwards where O is.
//!
//! `BarChart` cannot draw a bar downwards.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use crate::coach::{Note, Review};
use crate::game::Mark;
use crate::text::{Texts, tr, width};
use crate::tui::keys::Action;
use crate::tui::widgets::{BoardLayout, ClickMap, Look, centred, columns, look, put};

const ROWS: u16 = 5;
const MIDDLE: usize = ROWS as usize / 2;
const WIDEST_MOVE: usize = 3;
/// A shorter game, such as any on 3×3, is taken in at a glance.
const LEAST_MOVES: usize = 10;

pub(super) struct ReviewGraph<'a> {
    pub(super) review: &'a Review,
    pub(super) shown: usize,
    pub(super) text: Texts,
}

/// The graph goes under the board if that costs the board no size, and else at the foot of the
/// panel, where it gives way to a long lesson.
pub(super) fn layout_with_graph(
    review: &Review,
    look: Look,
    body: Rect,
) -> Option<(BoardLayout, Option<Rect>)> {
    let variant = review.game.variant();
    let whole = BoardLayout::new(variant, look, body)?;
    if review.notes.len() < LEAST_MOVES {
        return Some((whole, None));
    }
    let shorter_body = Rect { height: body.height.saturating_sub(ROWS), ..body };
    if let Some(shorter) = BoardLayout::new(variant, look, shorter_body)
        && shorter.board.as_size() == whole.board.as_size()
        && shorter.panel.is_some() == whole.panel.is_some()
    {
        let below = Rect { height: shorter.status.height + ROWS, ..shorter.status };
        let [graph, status] = Layout::vertical([Length(ROWS), Fill(1)]).areas(below);
        return Some((BoardLayout { status, ..shorter }, Some(graph.inner(Margin::new(1, 0)))));
    }
    let foot = |panel| Layout::vertical([Fill(1), Length(ROWS)]).areas::<2>(panel)[1];
    let graph = whole.panel.map(foot);
    Some((whole, graph))
}

impl StatefulWidget for ReviewGraph<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let ends = Mark::BOTH.map(|mark| tr!(self.text, "review-ahead", mark));
        let margin = columns(1 + width(&ends[0]).max(width(&ends[1])));
        let (notes, room) = (&self.review.notes, usize::from(area.width.saturating_sub(margin)));
        let moves = notes.len();
        let width =
            if moves > room { room } else { moves * (room / moves.max(1)).min(WIDEST_MOVE) };
        let area = centred(area, Size::new(columns(width) + margin, ROWS));
        for ((mark, words), row) in Mark::BOTH.into_iter().zip(ends).zip([0, ROWS - 1]) {
            put(buffer, area.x, area.y + row, &words, look::of_mark(mark));
        }
        let mut previous = None;
        for (column, x) in (0..width).zip(area.x + margin..) {
            // Where moves have to share a column, it shows one that has a lesson.
            let first = column * moves / width;
            let shared = first..((column + 1) * moves / width).max(first + 1);
            let is_shown = shared.contains(&self.shown);
            let note =
                notes[shared].iter().find(|note| note.has_a_lesson()).unwrap_or(&notes[first]);

            let is_first_column = previous.replace(note.index) != Some(note.index);
            let mut cells = bar(note);
            if is_first_column && note.has_a_lesson() {
                cells[MIDDLE] = ("?", look::BAD.bold());
            }
            for (y, (symbol, style)) in (area.y..).zip(cells) {
                let is_cursor = is_shown && is_first_column && [" ", "·", "─"].contains(&symbol);
                let (symbol, style) =
                    if is_cursor { ("│", look::CURSOR) } else { (symbol, style) };
                put(buffer, x, y, symbol, style);
            }
            clicks.add(Rect { x, width: 1, ..area }, Action::Row(note.index));
        }
    }
}

/// From the top down. Only a forced win reaches the end.
fn bar(note: &Note) -> [(&'static str, Style); ROWS as usize] {
    let mut cells = [(" ", Style::new()); ROWS as usize];
    let Some(percent) = note.for_x().map(|standing| standing.percent()) else {
        cells[MIDDLE] = ("·", look::GRID);
        return cells;
    };
    cells[MIDDLE] = ("─", look::GRID);
    let half_rows = match percent.abs_diff(50) {
        ..=10 => 0,
        11..=25 => 1,
        26..=40 => 2,
        41..=49 => 3,
        _ => 4,
    };
    for row in 0..usize::div_ceil(half_rows, 2) {
        let is_full = half_rows > 2 * row + 1;
        let (place, mark, half) = match percent {
            50.. => (MIDDLE - 1 - row, Mark::X, "▄"),
            _ => (MIDDLE + 1 + row, Mark::O, "▀"),
        };
        cells[place] = (if is_full { "█" } else { half }, look::of_mark(mark));
    }
    cells
}
