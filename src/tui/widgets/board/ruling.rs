//! The lines of a board, and the letters and numbers along its edges.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::grid::Grid;
use super::square::put;
use crate::game::{Cell, Places};
use crate::tui::widgets::look;

/// Evenly spaced lines, across and down.
pub(super) struct Lattice {
    pub(super) area: Rect,
    pub(super) pitch: Size,
    /// Whether there are lines along the area's edges too.
    pub(super) is_framed: bool,
    pub(super) is_dotted: bool,
}

const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];

impl Lattice {
    pub(super) fn draw(&self, buffer: &mut Buffer) {
        let Self { area, pitch, is_framed, is_dotted } = *self;
        let is_line = |offset: u16, pitch| (offset + u16::from(!is_framed)).is_multiple_of(pitch);
        // 0 for a line along the start of the area, 2 for one along its end, and otherwise 1.
        let side = |offset, length| usize::from(offset > 0) + usize::from(offset + 1 == length);
        for y in 0..area.height {
            // Between two lines across there are only the lines down.
            let (first, gap) = match is_line(y, pitch.height) {
                true => (0, 1),
                false => (if is_framed { 0 } else { pitch.width - 1 }, pitch.width),
            };
            for x in (first..area.width).step_by(gap.into()) {
                let symbol = match (is_line(y, pitch.height), is_line(x, pitch.width), is_dotted) {
                    (true, _, true) => "┄",
                    (false, _, true) => "┆",
                    (true, false, false) => "─",
                    (false, _, false) => "│",
                    (true, true, false) => JOINTS[side(y, area.height)][side(x, area.width)],
                };
                put(buffer, area.x + x, area.y + y, symbol, look::GRID);
            }
        }
    }
}

/// The lines that join nine points, with a space at each point.
pub(super) fn draw_links(grid: &Grid, buffer: &mut Buffer) {
    for from in Places::ALL.iter() {
        for to in from.neighbours().iter().filter(|&to| to > from) {
            draw_link(grid, [from.cell(), to.cell()], look::GRID, buffer);
        }
    }
}

/// Points are twice as many columns as rows apart, so a diagonal goes two columns for each row.
pub(super) fn draw_link(grid: &Grid, ends: [Cell; 2], style: Style, buffer: &mut Buffer) {
    let [upper, lower] =
        [ends[0].min(ends[1]), ends[0].max(ends[1])].map(|end| grid.centre_of(end));
    if upper.y == lower.y {
        let line = "─".repeat(usize::from(lower.x - upper.x).saturating_sub(3));
        return put(buffer, upper.x + 2, upper.y, &line, style);
    }
    for (rows, y) in (1..).zip(upper.y + 1..lower.y) {
        let (x, symbol) = match lower.x.cmp(&upper.x) {
            std::cmp::Ordering::Less => (upper.x - 2 * rows, "╱"),
            std::cmp::Ordering::Equal => (upper.x, "│"),
            std::cmp::Ordering::Greater => (upper.x + 2 * rows, "╲"),
        };
        put(buffer, x, y, symbol, style);
    }
}

/// The cursor's own letter and number stand out, to save counting on a large board.
pub(super) fn draw_coordinates(grid: &Grid, cursor: Option<Cell>, buffer: &mut Buffer) {
    if !grid.has_coordinates {
        return;
    }
    let style = |is_cursors: bool| if is_cursors { look::CURSOR } else { look::FAINT };
    let corner = grid.area();
    for cell in grid.rules.cells().filter(|cell| cell.row() == 0 || cell.column() == 0) {
        let Position { x, y } = grid.centre_of(cell);
        if cell.row() == 0 {
            let style = style(cursor.is_some_and(|cursor| cursor.column() == cell.column()));
            put(buffer, x, corner.y, &cell.letter().to_string(), style);
        }
        if cell.column() == 0 {
            let style = style(cursor.is_some_and(|cursor| cursor.row() == cell.row()));
            let number = format!("{:>1$}", cell.row() + 1, grid.digits_of_rows());
            put(buffer, corner.x, y, &number, style);
        }
    }
}
