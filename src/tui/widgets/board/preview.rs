//! A board with no coordinates and a caption under it, to choose by.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::grid::Grid;
use super::motion::Motion;
use super::widget::Board;
use crate::game::AnyGame;
use crate::tui::widgets::area::{render_lines, row_of};
use crate::tui::widgets::look::Look;

pub(crate) struct Preview<'a> {
    pub(crate) game: &'a AnyGame,
    pub(crate) caption: String,
    pub(crate) look: Look,
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = Look { numbers: false, ..self.look };
        let leaving = |rows| {
            let room = Rect { height: area.height.saturating_sub(rows), ..area };
            Some(Grid::largest_bare(self.game.variant(), look, room.as_size())?.centred_in(room))
        };
        let mut caption_row = area.height / 2;
        if let Some(grid) = leaving(3).or_else(|| leaving(1)) {
            // Among a few large marks, the winning line needs no stroke to be seen.
            let stroke_progress = if self.game.variant().has_stones() { 1.0 } else { 0.0 };
            let motion = Motion { stroke_progress, ..Motion::AT_REST };
            Board { motion, ..Board::new(self.game, look) }.draw(&grid, buffer);
            caption_row = grid.area().bottom() - area.y;
        }
        render_lines(
            [Line::raw(self.caption).centered()],
            row_of(area, caption_row.into()),
            buffer,
        );
    }
}
