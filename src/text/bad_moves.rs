//! Says why a move was not played.

use super::{Texts, quoted, tr};
use crate::game::notation::{BadMove, ListError};
use crate::game::{Move, MoveError, Remark, Variant};

impl Texts {
    pub(crate) fn bad_move(self, variant: Variant, bad: &BadMove) -> String {
        match bad {
            BadMove::Unreadable(typed) if variant.has_slides() => {
                tr!(self, "variant-not-a-slide", typed = quoted(typed))
            }
            BadMove::Unreadable(typed) => tr!(self, "refused-unreadable", typed = quoted(typed)),
            BadMove::TooLong => tr!(self, "refused-line-too-long").to_owned(),
            BadMove::Zero => tr!(self, "refused-zero").to_owned(),
            BadMove::NoSuchCell(typed) => self.off_the_board(variant, typed),
            BadMove::Illegal(tried, error) => self.illegal_move(variant, *tried, *error),
        }
    }

    pub(crate) fn list_error(self, variant: Variant, error: &ListError) -> String {
        let cause = match &error.refusal {
            BadMove::Unreadable(typed) if !variant.has_slides() => {
                tr!(self, "refused-not-a-cell", typed = quoted(typed))
            }
            other => self.bad_move(variant, other),
        };
        tr!(self, "refused-in-move", number = error.move_number, cause)
    }

    pub(super) fn illegal_move(self, variant: Variant, tried: Move, error: MoveError) -> String {
        match (error, tried.start().zip(tried.target())) {
            (MoveError::GameOver, _) => tr!(self, "refused-game-over").to_owned(),
            (MoveError::NoPassing, _) | (_, None) => tr!(self, "refused-no-passing").to_owned(),
            (MoveError::OffBoard, Some((from, to))) => {
                let outside = if variant.grid().contains(from) { to } else { from };
                self.off_the_board(variant, &outside.to_string())
            }
            (MoveError::Taken, Some((_, cell))) => tr!(self, "refused-taken", cell),
            (MoveError::Forbidden(foul), Some((_, cell))) => {
                self.remark(Remark::Forbidden(cell, foul))
            }
            (MoveError::NotGoneYet, Some((_, cell))) => tr!(self, "variant-not-gone-yet", cell),
            (MoveError::NoPiece, Some((cell, _))) => tr!(self, "variant-no-piece", cell),
            (MoveError::OpponentsPiece, Some((cell, _))) => {
                tr!(self, "variant-opponents-piece", cell)
            }
            (MoveError::Stuck, Some((cell, _))) => tr!(self, "variant-stuck", cell),
            (MoveError::NoDestination, Some((cell, _))) => {
                tr!(self, "variant-no-destination", cell)
            }
            (MoveError::NoLine, Some((from, to))) => tr!(self, "variant-no-line", from, to),
            (MoveError::MustPlayIn(board), _) => {
                let [first, last] = board.corners();
                tr!(self, "variant-must-play-in", board, first, last)
            }
            (MoveError::ClosedBoard(board), _) => tr!(self, "variant-closed-board", board),
        }
    }

    pub(super) fn off_the_board(self, variant: Variant, typed: &str) -> String {
        let last = variant.grid().cell(variant.grid().area() - 1);
        tr!(self, "refused-off-board", typed = quoted(typed), last)
    }
}
