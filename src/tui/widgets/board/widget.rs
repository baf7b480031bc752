//! A whole board, as large as its area allows.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::grid::Grid;
use super::label::Label;
use super::ruling::{draw_coordinates, draw_lines};
use super::square::{Emphasis, Square};
use crate::game::{AnyGame, Cell};
use crate::tui::keys::Action;
use crate::tui::widgets::area::{ClickMap, render_lines, row_of};
use crate::tui::widgets::look::{self, Look};

pub(crate) struct Board<'a> {
    pub(crate) game: &'a AnyGame,
    pub(crate) look: Look,
    /// A board with a cursor also shows the digit that plays each free cell, where digits do.
    pub(crate) cursor: Option<Cell>,
    pub(crate) labels: BTreeMap<Cell, Label>,
    /// The cells that a hint rests on.
    pub(crate) highlighted: BTreeSet<Cell>,
}

/// A board with no coordinates and a caption under it, to choose by.
pub(crate) struct Preview<'a> {
    pub(crate) game: &'a AnyGame,
    pub(crate) caption: String,
    pub(crate) look: Look,
}

impl<'a> Board<'a> {
    pub(crate) fn new(game: &'a AnyGame, look: Look) -> Self {
        Self { game, look, cursor: None, labels: BTreeMap::new(), highlighted: BTreeSet::new() }
    }

    fn grid_in(&self, area: Rect) -> Option<Grid> {
        Some(Grid::largest(self.game.variant(), area.as_size())?.centred_in(area))
    }

    fn draw(&self, grid: &Grid, buffer: &mut Buffer) {
        draw_lines(grid, buffer);
        draw_coordinates(grid, self.cursor, buffer);
        let square = |cell| Square { area: grid.cell_area(cell), ascii: self.look.ascii };
        let digits = (1..=9).filter_map(|digit| Some((self.game.cell_for_digit(digit)?, digit)));
        let digits: BTreeMap<Cell, usize> = digits.filter(|_| self.cursor.is_some()).collect();
        for cell in self.game.grid().cells() {
            if let Some(label) = self.labels.get(&cell) {
                square(cell).annotate(buffer, label);
            } else if let Some(mark) = self.game.mark_at(cell) {
                square(cell).mark(buffer, mark);
            } else if let Some(digit) = digits.get(&cell) {
                square(cell).write(buffer, &digit.to_string(), look::FAINT);
            } else if !grid.has_lines() {
                square(cell).write(buffer, "·", look::GRID);
            }
        }

        let (winning, style) =
            (self.game.winning_cells(), look::of_mark(self.game.to_move().other()));
        if let Some(last) = self.game.last_move().filter(|_| winning.is_empty()) {
            square(last.target()).emphasise(buffer, Emphasis::LastMove, style);
        }
        for cell in winning {
            square(cell).emphasise(buffer, Emphasis::Winning, style);
        }
        for &cell in &self.highlighted {
            square(cell).emphasise(buffer, Emphasis::Highlighted, look::GOOD);
        }
        if let Some(cursor) = self.cursor {
            square(cursor).emphasise(buffer, Emphasis::Cursor, look::CURSOR);
        }
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if let Some(grid) = self.grid_in(area) {
            self.draw(&grid, buffer);
        }
    }
}

/// The same board, with cells that can be clicked.
impl StatefulWidget for &Board<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let Some(grid) = self.grid_in(area) else { return };
        self.draw(&grid, buffer);
        for cell in self.game.grid().cells() {
            let inside = grid.cell_area(cell);
            // A target of one character is hard to hit, so it takes in the gap to its right.
            clicks.add(Rect { width: inside.width.max(2), ..inside }, Action::Place(cell));
        }
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let leaving = |rows| {
            let room = Rect { height: area.height.saturating_sub(rows), ..area };
            Some(Grid::largest_bare(self.game.variant(), room.as_size())?.centred_in(room))
        };
        let mut caption_row = area.height / 2;
        if let Some(grid) = leaving(3).or_else(|| leaving(1)) {
            Board::new(self.game, self.look).draw(&grid, buffer);
            caption_row = grid.area().bottom() - area.y;
        }
        render_lines(
            [Line::raw(self.caption).centered()],
            row_of(area, caption_row.into()),
            buffer,
        );
    }
}
