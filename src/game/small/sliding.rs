//! Sliding: three pieces each, which move a step at a time along the lines between nine points.

use super::small_game::SmallGame;
use crate::game::{Cell, Mark, Move, MoveError, Place, Places};

/// The arrays go by `Mark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sliding {
    pieces: [Places; 2],
    to_move: Mark,
}

const STARTING_ROWS: [Places; 2] = [Places::row(2), Places::row(0)];

impl SmallGame for Sliding {
    const START: Self = Self { pieces: STARTING_ROWS, to_move: Mark::X };

    fn key(self) -> u32 {
        self.pieces
            .iter()
            .fold(self.to_move as u32, |key, pieces| key << 9 | u32::from(pieces.bits()))
    }

    fn to_move(self) -> Mark {
        self.to_move
    }

    fn marks(self, mark: Mark) -> Places {
        self.pieces[mark as usize]
    }

    fn does_count(line: Places, mark: Mark) -> bool {
        line != STARTING_ROWS[mark as usize]
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        self.marks(self.to_move).iter().flat_map(move |from| {
            let destinations = from.neighbours() & self.free();
            destinations.iter().map(move |to| Move::Slide { from: from.cell(), to: to.cell() })
        })
    }

    fn after(mut self, played: Move) -> Self {
        let [from, to] =
            [played.start(), played.target()].map(|cell| Places::from_iter(cell.map(Place::of)));
        self.pieces[self.to_move as usize] = self.marks(self.to_move) & !from | to;
        self.passed()
    }

    fn why_not(self, cell: Cell, tried: Move) -> MoveError {
        let place = Place::of(cell);
        match tried {
            _ if self.free().contains(place) => MoveError::NoPiece,
            _ if !self.marks(self.to_move).contains(place) => MoveError::OpponentsPiece,
            Move::Slide { to, .. } if place.neighbours().contains(Place::of(to)) => {
                MoveError::Taken
            }
            Move::Slide { from, to } if from != to => MoveError::NoLine,
            _ if (place.neighbours() & self.free()).is_empty() => MoveError::Stuck,
            _ => MoveError::NoDestination,
        }
    }

    fn passed(self) -> Self {
        Self { to_move: self.to_move.other(), ..self }
    }
}
