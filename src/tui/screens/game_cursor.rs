//! The cursor on the board: where it may go, and the piece that it may be holding.

use super::context::Command;
use super::typed_move::TypedMove;
use crate::controller::{Notice, Request};
use crate::game::{AnyGame, Cell, Move, Place, SmallBoards};
use crate::tui::keys::Direction;

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) cell: Cell,
    /// The piece that has been picked up, in a game where pieces slide.
    pub(super) held: Option<Cell>,
}

impl Cursor {
    pub(super) fn at(cell: Cell) -> Self {
        Self { cell, held: None }
    }

    /// In the middle, or on the piece nearest to it that can move.
    pub(super) fn at_start(game: &AnyGame) -> Self {
        let mut cursor = Self::at(game.grid().centre());
        cursor.go_where_play_is(game);
        cursor
    }

    /// It stays within the small board in play, if there is only one.
    pub(super) fn step(&mut self, direction: Direction, game: &AnyGame) {
        let drawn = |row| game.variant().row_drawn_at(row);
        let (grid, column, row) = (game.grid(), self.cell.column(), self.cell.row());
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
            self.cell = cell;
        }
    }

    /// Where a move can only start on a few cells, goes to the nearest of them.
    pub(super) fn go_where_play_is(&mut self, game: &AnyGame) {
        let legal = game.legal_moves();
        let has_slides = matches!(legal.first(), Some(Move::Slide { .. }));
        if !has_slides && game.small_boards().is_none() {
            return;
        }
        let from = match only_board(game) {
            Some(board) if board != Place::around(self.cell) => Place::CENTRE.cell_in(board),
            _ => self.cell,
        };
        let distance =
            |cell: &Cell| cell.column().abs_diff(from.column()) + cell.row().abs_diff(from.row());
        self.cell =
            legal.into_iter().filter_map(Move::start).min_by_key(distance).unwrap_or(self.cell);
    }

    /// Chooses a cell, and gives the move to try. `None` if it only picks a piece up or puts it back.
    pub(super) fn choose(&mut self, cell: Cell, game: &AnyGame) -> Option<Move> {
        self.go_to(cell, game);
        let can_slide = |legal: &Move| matches!(*legal, Move::Slide { from, .. } if from == cell);
        if game.legal_moves().iter().any(can_slide) {
            self.held = Some(cell).filter(|_| self.held != Some(cell));
            return None;
        }
        Some(self.held.map_or(Move::Place(cell), |from| Move::Slide { from, to: cell }))
    }

    /// If the piece that it holds is the one that this move slides, goes to where the move ends.
    pub(super) fn point_along(&mut self, advised: Move) {
        if let Move::Slide { from, to } = advised
            && self.held == Some(from)
        {
            self.cell = to;
        }
    }

    /// Goes to a typed move and asks for it, or for the reason that it is none.
    pub(super) fn play_typed(&mut self, typed: &TypedMove, game: &AnyGame) -> Option<Command> {
        Some(match typed.read(game)? {
            Ok(chosen) => {
                self.go_to(chosen.target().unwrap_or(self.cell), game);
                Request::Play(chosen).into()
            }
            Err(refusal) => Command::Show(Notice::Refused(game.variant(), refusal)),
        })
    }

    /// The slides that the held piece can make.
    pub(super) fn slides(self, game: &AnyGame) -> Vec<Move> {
        let Some(held) = self.held else { return Vec::new() };
        game.legal_moves().into_iter().filter(|legal| legal.start() == Some(held)).collect()
    }
}

fn only_board(game: &AnyGame) -> Option<Place> {
    game.small_boards().and_then(SmallBoards::only_board)
}
