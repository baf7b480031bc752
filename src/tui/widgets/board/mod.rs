//! The board as a widget grid.

mod art;
mod grid;
mod label;
mod lines;
mod square;

use std::collections::{BTreeMap, BTreeSet};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use super::{Canvas, Look, columns, look};
use crate::game::{Cell, Game, Rules};
pub(in crate::tui) use grid::Grid;
pub(in crate::tui) use label::Label;
use square::{Emphasis, Square};

pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) game: &'a Game,
    pub(in crate::tui) grid: Grid,
    pub(in crate::tui) look: Look,
    /// On 3×3, a board with a cursor also shows the digit that plays each free cell.
    pub(in crate::tui) cursor: Option<Cell>,
    pub(in crate::tui) labels: BTreeMap<Cell, Label>,
    /// The cells that a hint rests on.
    pub(in crate::tui) concerned: BTreeSet<Cell>,
}

impl<'a> Board<'a> {
    pub(in crate::tui) fn new(game: &'a Game, grid: Grid, look: Look) -> Self {
        Self { game, grid, look, cursor: None, labels: BTreeMap::new(), concerned: BTreeSet::new() }
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas) {
        canvas.widget(self, self.grid.area());
    }

    fn square(&self, cell: Cell) -> Square {
        Square { area: self.grid.cell_area(cell), ascii: self.look.ascii }
    }

    fn draw_contents(&self, buffer: &mut Buffer, cell: Cell) {
        let rules = self.game.rules();
        let square = self.square(cell);
        if let Some(label) = self.labels.get(&cell) {
            return square.annotate(buffer, label);
        }
        match self.game.mark_at(cell) {
            Some(mark) => square.mark(buffer, mark),
            None if self.cursor.is_some() && rules == Rules::CLASSIC => {
                square.label(buffer, &(rules.index(cell) + 1).to_string(), look::FAINT);
            }
            None if !self.grid.has_lines() => square.label(buffer, "·", look::GRID),
            None => {}
        }
    }

    fn emphasise(&self, buffer: &mut Buffer) {
        let last_mark = self.game.to_move().other();
        let winning = self.game.winning_cells();
        if let Some(last) = self.game.last_move().filter(|_| winning.is_empty()) {
            self.square(last).emphasise(buffer, Emphasis::LastMove, look::of_mark(last_mark));
        }
        for cell in winning {
            self.square(cell).emphasise(buffer, Emphasis::Winning, look::of_mark(last_mark));
        }
        for &cell in &self.concerned {
            self.square(cell).emphasise(buffer, Emphasis::Concerned, look::GOOD);
        }
        if let Some(cursor) = self.cursor {
            self.square(cursor).emphasise(buffer, Emphasis::Cursor, look::CURSOR);
        }
    }
}

impl Widget for &Board<'_> {
    fn render(self, _area: Rect, buffer: &mut Buffer) {
        lines::draw_lines(&self.grid, buffer);
        lines::draw_coordinates(&self.grid, self.cursor, buffer);
        self.game.rules().cells().for_each(|cell| self.draw_contents(buffer, cell));
        self.emphasise(buffer);
    }
}

/// Writes in place of whatever was there. `Buffer::set_string` would panic outside the buffer, and
/// spends most of a frame's time on finding graphemes, which a board has no need of.
fn put(buffer: &mut Buffer, mut x: u16, y: u16, text: &str, style: Style) {
    for character in text.chars() {
        if let Some(place) = buffer.cell_mut((x, y)) {
            place.reset();
            place.set_char(character).set_style(style);
        }
        x = x.saturating_add(columns(character.width().unwrap_or(1)));
    }
}
