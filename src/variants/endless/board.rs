//! What a small game has to say for itself. Repetition, values and levels come with it.

use std::fmt::Debug;

use crate::game::{Mark, Move, Place, Places, Refusal};

/// A position on nine places, with whose turn it is, and without its past.
pub(crate) trait SmallBoard: Copy + Debug + Eq + Send + Sync + 'static {
    const START: Self;

    /// A number that no other board has. It is far quicker to hash than the board's fields.
    fn key(self) -> u32;

    fn to_move(self) -> Mark;

    fn marks(self, mark: Mark) -> Places;

    /// The line with which the last move won, or no places.
    fn winning_line(self) -> Places;

    /// In reading order, whether or not the game has been won.
    fn moves(self) -> impl Iterator<Item = Move>;

    /// The move must be legal.
    fn after(self, played: Move) -> Self;

    /// Why a move on the grid is not legal.
    fn refusal(self, tried: Move) -> Refusal;

    /// The same marks, with the other player to move.
    fn passed(self) -> Self;

    /// The mark that leaves the board with this player's next move.
    fn fading(self, _mark: Mark) -> Option<Place> {
        None
    }

    fn is_won(self) -> bool {
        !self.winning_line().is_empty()
    }

    fn free(self) -> Places {
        !(self.marks(Mark::X) | self.marks(Mark::O))
    }
}
