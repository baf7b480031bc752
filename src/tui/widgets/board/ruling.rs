//! The lines of the grid, and the letters and numbers along its edges.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::grid::{Grid, Ruling};
use super::square::put;
use crate::game::Cell;
use crate::tui::widgets::look;

pub(super) fn draw_lines(grid: &Grid, buffer: &mut Buffer) {
    let frame = match grid.ruling {
        Ruling::Dots => return,
        Ruling::Open => 0,
        Ruling::Framed => 1,
    };
    let first = grid.cell_area(grid.rules.cell(0));
    let (left, top) = (first.x - frame, first.y - frame);
    let (right, bottom) = (grid.area().right() - 1, grid.area().bottom() - 1);
    let pitch = grid.pitch();
    // 0 for a line along the start of a framed grid, 2 for one along its end, and otherwise 1.
    let side = |at: u16, start, end| {
        usize::from(1 + frame * u16::from(at == end) - frame * u16::from(at == start))
    };
    for y in top..=bottom {
        let is_across = (y + 1 - first.y).is_multiple_of(pitch.height);
        for x in left..=right {
            let symbol = match (is_across, (x + 1 - first.x).is_multiple_of(pitch.width)) {
                (false, false) => continue,
                (true, false) => "─",
                (false, true) => "│",
                (true, true) => JOINTS[side(y, top, bottom)][side(x, left, right)],
            };
            put(buffer, x, y, symbol, look::GRID);
        }
    }
}

const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];

/// The cursor's own letter and number stand out, to save counting on a large board.
pub(super) fn draw_coordinates(grid: &Grid, cursor: Option<Cell>, buffer: &mut Buffer) {
    if !grid.has_coordinates {
        return;
    }
    let style = |is_cursors: bool| if is_cursors { look::CURSOR } else { Style::new() };
    let corner = grid.area();
    for cell in grid.rules.cells() {
        let area = grid.cell_area(cell);
        if cell.row() == 0 {
            let style = style(cursor.is_some_and(|cursor| cursor.column() == cell.column()));
            put(buffer, area.x + (area.width - 1) / 2, corner.y, &cell.letter().to_string(), style);
        }
        if cell.column() == 0 {
            let style = style(cursor.is_some_and(|cursor| cursor.row() == cell.row()));
            let number = format!("{:>1$}", cell.row() + 1, grid.digits_of_rows());
            put(buffer, corner.x, area.y + (area.height - 1) / 2, &number, style);
        }
    }
}
