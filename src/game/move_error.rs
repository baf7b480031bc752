//! Why the rules refuse a move, in any game.

use super::classic::Foul;
use super::nine::Place;

/// Why [`Game::play`](super::Game::play) refused a move.
// The hidden causes come only from the games and rules that the library does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell is not on this board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,

    #[doc(hidden)]
    #[error("a player cannot pass here")]
    NoPassing,
    #[doc(hidden)]
    #[error("renju forbids the cell")]
    Forbidden(Foul),

    #[doc(hidden)]
    #[error("the mark in the cell only vanishes with this move")]
    NotGoneYet,

    #[doc(hidden)]
    #[error("there is no piece to slide")]
    NoPiece,
    #[doc(hidden)]
    #[error("the piece is the opponent's")]
    OpponentsPiece,
    #[doc(hidden)]
    #[error("the piece has no free point next to it")]
    Stuck,
    #[doc(hidden)]
    #[error("the slide names no point to end on")]
    NoDestination,
    #[doc(hidden)]
    #[error("no line joins the two points")]
    NoLine,

    #[doc(hidden)]
    #[error("the player was sent to another small board")]
    MustPlayIn(Place),
    #[doc(hidden)]
    #[error("the small board is won or full")]
    ClosedBoard(Place),
}

impl MoveError {
    /// Whether a referee would end the game for it, so that a record can hold such a move.
    pub(crate) fn can_lose_a_game(self) -> bool {
        matches!(self, Self::Forbidden(_) | Self::Taken)
    }
}
