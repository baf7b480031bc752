//! What else there is to play, for someone who has found out that 3×3 is a draw.

use super::messages::{PuzzleKind, Request};
use crate::game::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Game(GameKind),
    TodaysPuzzle,
}

impl Offer {
    pub(super) const ALL: [Self; 3] =
        [Self::Game(GameKind::Vanishing), Self::Game(GameKind::Ultimate), Self::TodaysPuzzle];

    /// What takes the offer up.
    pub(crate) fn request(self) -> Request {
        match self {
            Self::Game(kind) => Request::TryGame(kind),
            Self::TodaysPuzzle => Request::Puzzle(PuzzleKind::Today),
        }
    }
}
