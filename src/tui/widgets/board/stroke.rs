//! The stroke through a winning line.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::grid::{Grid, Ruling};
use super::square::{put, put_clear_of_digits};
use crate::game::{AnyGame, Cell, Mark, Step};
use crate::tui::widgets::look;

pub(super) struct Stroke {
    /// In reading order.
    cells: Vec<Cell>,

    ascii: bool,
}

impl Stroke {
    /// One move can make more than one line.
    pub(super) fn all_of(game: &AnyGame, ascii: bool) -> Vec<Self> {
        let (grid, winning) = (game.grid(), game.winning_cells());
        let spacing = if game.small_boards().is_some() { 3 } else { 1 };
        let mut strokes = Vec::new();
        for step in Step::LINES.map(|step| step.times(spacing)) {
            let is_first = |&&cell: &&Cell| {
                grid.step(cell, step.times(-1)).is_none_or(|before| !winning.contains(&before))
            };
            for &first in winning.iter().filter(is_first) {
                let cells: Vec<Cell> =
                    grid.ray(first, step).take_while(|cell| winning.contains(cell)).collect();
                strokes.extend((cells.len() >= grid.run()).then_some(Self { cells, ascii }));
            }
        }
        strokes
    }

    /// Draws this share of it. It never takes a mark's shape away.
    pub(super) fn draw(&self, grid: &Grid, share: f32, buffer: &mut Buffer) {
        if matches!(grid.ruling, Ruling::Crossings(_) | Ruling::Dots) {
            self.draw_beside(grid, share, buffer);
        } else {
            self.draw_through(grid, share, buffer);
        }
    }

    fn draw_through(&self, grid: &Grid, share: f32, buffer: &mut Buffer) {
        let centre = |cell: &Cell| {
            let area = grid.cell_area(*cell);
            let middle = |start: u16, length: u16| f32::from(start) + f32::from(length) / 2.0;
            (middle(area.x, area.width), middle(area.y, area.height))
        };
        let Some((first, last)) = self.cells.first().map(centre).zip(self.cells.last().map(centre))
        else {
            return;
        };
        let (across, down) = (last.0 - first.0, last.1 - first.1);
        let (length, beyond) = match across {
            0.0 => (down.abs(), f32::from(grid.cell.height / 2)),
            _ => (across.abs(), f32::from(grid.cell.width / 2)),
        };
        let is_along_marks = across != 0.0 && down != 0.0;
        for drawn in 0..(share * (length + 2.0 * beyond + 1.0)).round() as u16 {
            let along = (f32::from(drawn) - beyond) / length;
            // A little to one side, so that no point falls on the edge between two characters.
            let (x, y) = (first.0 + across * along - 0.01, first.1 + down * along - 0.01);
            let symbol = match (across, down) {
                (0.0, _) | (_, 0.0) => self.symbol(grid),
                _ if self.ascii => self.symbol(grid),
                _ if y.fract() < 0.5 => "▀",
                _ => "▄",
            };
            let at = Position::new(x as u16, y as u16);
            let is_inked =
                |colour| Mark::BOTH.iter().any(|&mark| look::of_mark(mark).fg == Some(colour));
            match buffer.cell_mut(at).filter(|_| y >= 0.0 && grid.lines_area().contains(at)) {
                // A diagonal runs along an arm of each X, and would hardly show from behind it.
                Some(cell) if is_inked(cell.fg) && is_along_marks => {
                    cell.set_style(look::STROKE);
                }
                Some(cell) if !is_inked(cell.fg) => put(buffer, at.x, at.y, symbol, look::STROKE),
                _ => {}
            }
        }
    }

    /// It shows on each side of a small stone, and on the face of a large one.
    fn draw_beside(&self, grid: &Grid, share: f32, buffer: &mut Buffer) {
        let (count, symbol) =
            ((share * self.cells.len() as f32).ceil() as usize, self.symbol(grid));
        let style = if grid.ruling == Ruling::Dots { look::STROKE } else { look::BAD.bold() };
        let offsets: &[i16] = match (grid.has_large_stones() && !self.ascii, symbol) {
            (true, "━") => &[-1, 0, 1],
            (true, _) => &[0],
            (false, _) => &[-1, 1],
        };
        let [first, last] =
            [0, self.cells.len() - 1].map(|index| grid.centre_of(self.cells[index]));
        for Position { x, y } in self.cells.iter().take(count).map(|&cell| grid.centre_of(cell)) {
            for x in offsets.iter().map(|&offset| x.saturating_add_signed(offset)) {
                // Past the end of a row, it would seem to take in the next stone too.
                let is_past_an_end = first.y == last.y && !(first.x..=last.x).contains(&x);
                if grid.has_large_stones() || !is_past_an_end {
                    put_clear_of_digits(buffer, x, y, symbol, style);
                }
            }
        }
    }

    fn symbol(&self, grid: &Grid) -> &'static str {
        let [first, second] = [0, 1].map(|index| grid.centre_of(self.cells[index]));
        match (second.x.cmp(&first.x), second.y.cmp(&first.y)) {
            _ if self.ascii => "*",
            (_, std::cmp::Ordering::Equal) => "━",
            (std::cmp::Ordering::Equal, _) => "┃",
            (across, down) if across == down => "╲",
            _ => "╱",
        }
    }
}
