//! How a whole game went. X is ahead above the middle row, and O below it.
//!
//! A proof is a solid bar and an estimate a thin line, so they differ with no colour. `Chart` would
//! need braille to be as fine, which the ASCII look and many fonts lack.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use crate::coach::{Note, Review};
use crate::engine::Standing;
use crate::game::Mark;
use crate::tui::keys::Action;
use crate::tui::widgets::{ClickMap, centred, columns, look, put};

pub(super) const ROWS: u16 = 5;
const MIDDLE: u16 = ROWS / 2;
/// The heights within one row, from the top.
const LINES: [&str; 3] = ["▔", "─", "▁"];
/// For the two sides' letters.
const MARGIN: u16 = 2;
const WIDEST_MOVE: usize = 3;

pub(super) struct ReviewGraph<'a> {
    pub(super) review: &'a Review,
    pub(super) shown: usize,
    pub(super) key_move: Option<usize>,
}

impl StatefulWidget for ReviewGraph<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let (moves, room) =
            (self.review.notes.len(), usize::from(area.width.saturating_sub(MARGIN)));
        let width =
            if moves > room { room } else { moves * (room / moves.max(1)).min(WIDEST_MOVE) };
        let area = centred(area, Size::new(columns(width) + MARGIN, ROWS));
        for (mark, row) in Mark::BOTH.into_iter().zip([0, ROWS - 1]).filter(|_| moves > 0) {
            put(buffer, area.x, area.y + row, &mark.to_string(), look::of_mark(mark));
        }
        let mut previous = None;
        for (column, x) in (0..width).zip(area.x + MARGIN..) {
            // Where moves have to share a column, it shows the one that matters most.
            let first = column * moves / width;
            let fault = |index| self.review.note(index).and_then(|note| note.fault);
            let matters = |&index: &usize| (Some(index) == self.key_move, fault(index).is_some());
            let shared = first..((column + 1) * moves / width).max(first + 1);
            let is_shown = shared.contains(&self.shown);
            let index = shared.max_by_key(matters).unwrap_or(first);

            let is_first_column = previous.replace(index) != Some(index);
            let mut cells = column_of(self.review.note(index));
            if is_first_column && fault(index).is_some() {
                cells[usize::from(MIDDLE)] =
                    (if Some(index) == self.key_move { "▲" } else { "△" }, look::BAD);
            }
            for (y, (symbol, style)) in (area.y..).zip(cells) {
                let is_cursor = is_shown && is_first_column && [" ", "·"].contains(&symbol);
                if is_cursor {
                    put(buffer, x, y, "│", look::CURSOR)
                } else {
                    put(buffer, x, y, symbol, style)
                }
            }
            clicks.add(Rect { x, width: 1, ..area }, Action::Row(index));
        }
    }
}

fn column_of(note: Option<&Note>) -> [(&'static str, Style); ROWS as usize] {
    let (mut cells, middle) = ([(" ", Style::new()); ROWS as usize], usize::from(MIDDLE));
    cells[middle] = ("·", look::GRID);
    match (note.and_then(Note::winner), note.and_then(Note::for_x)) {
        (Some(Mark::X), _) => cells[..middle].fill(("█", look::of_mark(Mark::X))),
        (Some(Mark::O), _) => cells[middle + 1..].fill(("█", look::of_mark(Mark::O))),
        (None, Some(Standing::Proven(_))) => cells[middle] = ("=", look::STRONG),
        (None, Some(Standing::Estimated(estimate))) => {
            let from_the_top =
                usize::from(100 - estimate.percent()) * cells.len() * LINES.len() / 100;
            cells[from_the_top / LINES.len()] = (LINES[from_the_top % LINES.len()], Style::new());
        }
        (None, None) => {}
    }
    cells
}
