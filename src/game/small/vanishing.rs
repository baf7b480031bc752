//! Vanishing: each player keeps only their last three marks.

use super::small_game::SmallGame;
use crate::game::{Cell, Mark, Move, MoveError, Place, Places};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vanishing {
    /// By `Mark`, each player's last three moves, the oldest first.
    recent: [[Option<Place>; 3]; 2],
    to_move: Mark,
}

impl SmallGame for Vanishing {
    const START: Self = Self { recent: [[None; 3]; 2], to_move: Mark::X };

    fn key(self) -> u32 {
        let digits = self.recent.as_flattened().iter().map(|place| place.map_or(9, Place::index));
        digits.fold(self.to_move as u32, |key, digit| 10 * key + digit as u32)
    }

    fn to_move(self) -> Mark {
        self.to_move
    }

    fn marks(self, mark: Mark) -> Places {
        self.recent[mark as usize].into_iter().flatten().collect()
    }

    fn after(mut self, played: Move) -> Self {
        let [_, middle, newest] = self.recent[self.to_move as usize];
        self.recent[self.to_move as usize] = [middle, newest, played.target().map(Place::of)];
        self.passed()
    }

    fn why_not(self, cell: Cell, _: Move) -> MoveError {
        let is_fading = self.fading(self.to_move) == Some(Place::of(cell));
        if is_fading { MoveError::NotGoneYet } else { MoveError::Taken }
    }

    fn passed(self) -> Self {
        Self { to_move: self.to_move.other(), ..self }
    }

    fn fading(self, mark: Mark) -> Option<Place> {
        self.recent[mark as usize][0]
    }
}
