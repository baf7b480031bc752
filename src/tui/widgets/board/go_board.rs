//! The quiet grid of a large board, whose stones lie where its lines cross.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::grid::Grid;
use super::ruling::Lattice;
use super::square::put;
use crate::game::{Cell, Rules};
use crate::tui::widgets::look;

pub(super) fn draw_go_board(grid: &Grid, ascii: bool, buffer: &mut Buffer) {
    let point = |index| Rect::from((grid.centre_of(grid.rules.cell(index)), (1, 1).into()));
    let area = point(0).union(point(grid.rules.area() - 1));
    // With cells one row high, lines would hide the stones, so there are only dots.
    let (crossing, star) = match grid.cell.height {
        1 => ("·", "•"),
        2 => {
            draw_lines_between_rows(grid, area, buffer);
            ("", "▃")
        }
        _ => {
            Lattice { area, pitch: grid.pitch(), is_framed: true, is_dotted: false }.draw(buffer);
            ("", "•")
        }
    };
    for cell in grid.rules.cells() {
        let Position { x, y } = grid.centre_of(cell);
        let star = if ascii { "," } else { star };
        put(
            buffer,
            x,
            y,
            if is_star_point(grid.rules, cell) { star } else { crossing },
            look::GRID,
        );
    }
}

/// The middle of a stone of two rows is between them, which is where an underscore lies.
fn draw_lines_between_rows(grid: &Grid, area: Rect, buffer: &mut Buffer) {
    for Position { x, y } in area.positions() {
        if (x - area.x).is_multiple_of(grid.pitch().width) && y > area.y {
            put(buffer, x, y, "│", look::GRID);
        } else if (y - area.y).is_multiple_of(grid.pitch().height) {
            put(buffer, x, y, "_", look::GRID);
        }
    }
}

/// The centre, and on a board of some size a point near each corner.
fn is_star_point(rules: Rules, cell: Cell) -> bool {
    let sides = [(cell.column(), rules.width()), (cell.row(), rules.height())];
    let is_near_a_corner = |&(at, side): &(usize, usize)| {
        side >= 9 && at.min(side - 1 - at) == if side >= 13 { 3 } else { 2 }
    };
    sides.iter().all(|&(at, side)| 2 * at + 1 == side) || sides.iter().all(is_near_a_corner)
}
