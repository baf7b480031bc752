//! The lines of ultimate's nine boards. Their kinds differ by shape, so none needs colour.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};

use super::grid::{Grid, Ruling};
use super::ruling::Lattice;
use crate::game::{Place, SmallBoards};
use crate::tui::widgets::look;

/// A board that can be played in has lines inside. If it is the only one it has a thick border,
/// and the one that the cursor's move would send the opponent to has a double border.
pub(super) fn draw_small_boards(
    grid: &Grid,
    boards: SmallBoards,
    target: Option<Place>,
    ascii: bool,
    buffer: &mut Buffer,
) {
    let one = grid.small_board_area(Place::CENTRE);
    let pitch = Size::new(one.width - 1, one.height - 1);
    Lattice { area: grid.lines_area(), pitch, is_framed: true, is_dotted: false }.draw(buffer);
    for board in boards.in_play.iter().filter(|_| grid.ruling == Ruling::Framed) {
        let area = inside(grid, board);
        Lattice { area, pitch: grid.pitch(), is_framed: false, is_dotted: true }.draw(buffer);
    }

    let [thick, double] =
        if ascii { [made_of("#"), made_of("~")] } else { [border::THICK, border::DOUBLE] };
    for (board, lines, style) in
        [(target, double, look::GOOD), (boards.only_board(), thick, look::CURSOR)]
    {
        if let Some(board) = board {
            Block::bordered()
                .border_set(lines)
                .border_style(style)
                .render(grid.small_board_area(board), buffer);
        }
    }
}

pub(super) fn inside(grid: &Grid, board: Place) -> Rect {
    grid.small_board_area(board).inner(Margin::new(1, 1))
}

fn made_of(symbol: &'static str) -> border::Set<'static> {
    border::Set {
        top_left: symbol,
        top_right: symbol,
        bottom_left: symbol,
        bottom_right: symbol,
        vertical_left: symbol,
        vertical_right: symbol,
        horizontal_top: symbol,
        horizontal_bottom: symbol,
    }
}
