//! The rules that a small game must give. Repetition, values and levels then come with it.

use std::fmt::Debug;

use crate::game::{Cell, Mark, Move, MoveError, Place, Places, Status};

/// A position on nine places, with whose turn it is, and without its past.
pub(crate) trait SmallGame: Copy + Debug + Eq + Send + Sync + 'static {
    const START: Self;

    /// A number that no other board has. It is far quicker to hash than the board's fields.
    fn key(self) -> u32;

    fn to_move(self) -> Mark;

    fn marks(self, mark: Mark) -> Places;

    /// The move must be legal.
    fn after(self, played: Move) -> Self;

    /// The same marks, with the other player to move.
    fn passed(self) -> Self;

    /// In reading order, whether or not the game is over.
    fn moves(self) -> impl Iterator<Item = Move> {
        self.free().iter().map(|place| Move::Place(place.cell()))
    }

    /// Why a move that starts on this cell of the grid is not legal.
    fn why_not(self, _cell: Cell, _tried: Move) -> MoveError {
        MoveError::Taken
    }

    /// Whether a full line of this player's ends the game.
    fn does_count(_line: Places, _mark: Mark) -> bool {
        true
    }

    /// The line with which the last move ended the game, or no places.
    fn final_line(self) -> Places {
        let last = self.to_move().other();
        let line = self.marks(last).full_lines();
        if Self::does_count(line, last) { line } else { Places::NONE }
    }

    /// Who has won, if there is such a line.
    fn winner_by_a_line(self) -> Mark {
        self.to_move().other()
    }

    /// The mark that leaves the board with this player's next move.
    fn fading(self, _mark: Mark) -> Option<Place> {
        None
    }

    /// It knows nothing of repetition.
    fn status(self) -> Status {
        if !self.final_line().is_empty() {
            Status::Win(self.winner_by_a_line())
        } else if self.free().is_empty() {
            Status::Draw
        } else {
            Status::Continue
        }
    }

    fn free(self) -> Places {
        !(self.marks(Mark::X) | self.marks(Mark::O))
    }
}
