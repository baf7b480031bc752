//! Where the cursor may go on a board.

use crate::game::{AnyGame, Cell, Move, Place, SmallBoards};
use crate::tui::keys::Direction;

#[derive(Clone, Copy)]
pub(super) struct Cursor(pub(super) Cell);

impl Cursor {
    /// It stays within the small board in play, if there is only one.
    pub(super) fn step(&mut self, direction: Direction, game: &AnyGame) {
        let drawn = |row| game.variant().row_drawn_at(row);
        let (grid, column, row) = (game.grid(), self.0.column(), self.0.row());
        let next = match direction {
            Direction::Left | Direction::Right => {
                Cell::clamped(direction.step(column, grid.width()), row)
            }
            Direction::Up | Direction::Down => {
                Cell::clamped(column, drawn(direction.step(drawn(row), grid.height())))
            }
        };
        self.go_to(next, game);
    }

    pub(super) fn go_to(&mut self, cell: Cell, game: &AnyGame) {
        let is_in_play = only_board(game).is_none_or(|board| board == Place::around(cell));
        if game.grid().contains(cell) && is_in_play {
            self.0 = cell;
        }
    }

    pub(super) fn go_where_play_is(&mut self, game: &AnyGame) {
        let legal = game.legal_moves();
        let has_slides = matches!(legal.first(), Some(Move::Slide { .. }));
        if !has_slides && game.small_boards().is_none() {
            return;
        }
        let from = match only_board(game) {
            Some(board) if board != Place::around(self.0) => Place::CENTRE.cell_in(board),
            _ => self.0,
        };
        let distance =
            |cell: &Cell| cell.column().abs_diff(from.column()) + cell.row().abs_diff(from.row());
        self.0 = legal.into_iter().filter_map(Move::start).min_by_key(distance).unwrap_or(self.0);
    }
}

fn only_board(game: &AnyGame) -> Option<Place> {
    game.small_boards().and_then(SmallBoards::only_board)
}
