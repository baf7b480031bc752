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
    // Lines would hide small stones, and in ASCII they would pass for the signs `+` and `-`.
    let has_lines = grid.has_large_stones() && !ascii;
    if has_lines {
        Lattice { area, pitch: grid.pitch(), is_framed: true, is_dotted: false }.draw(buffer);
    }
    for cell in grid.rules.cells() {
        let Position { x, y } = grid.centre_of(cell);
        match (is_star_point(grid.rules, cell), has_lines) {
            (true, true) => put(buffer, x, y, "╋", look::GRID),
            (true, false) => put(buffer, x, y, if ascii { "," } else { "•" }, look::GRID),
            (false, false) => put(buffer, x, y, "·", look::GRID),
            (false, true) => {}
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
