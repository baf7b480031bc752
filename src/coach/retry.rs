//! A second chance at a move that a review found wanting.

use super::{Note, Slip};
use crate::engine::{Value, Values};
use crate::game::{Cell, Game};

#[derive(Clone, Debug)]
pub(crate) struct Retry {
    pub(crate) position: Game,
    /// The move that was played the first time.
    pub(crate) played: Cell,
    before: Option<Value>,
    known: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) cell: Cell,
    pub(crate) value: Option<Value>,
    /// Only a move that is proven to be worse is turned down.
    pub(crate) is_accepted: bool,
}

impl Retry {
    pub(crate) fn new(game: &Game, note: &Note) -> Option<Self> {
        let known = note.lesson.as_ref()?.values.clone();
        Some(Self {
            position: game.rewound(note.index),
            played: note.cell,
            before: note.before,
            known,
        })
    }

    /// Where the review proved nothing, every move may lose.
    pub(crate) fn has_an_answer(&self) -> bool {
        self.before.is_some()
    }

    /// The review may have settled this move already.
    pub(crate) fn recall(&self, cell: Cell) -> Option<Attempt> {
        self.known.get(&cell).map(|&value| self.judge(cell, Some(value)))
    }

    pub(crate) fn judge(&self, cell: Cell, value: Option<Value>) -> Attempt {
        let is_accepted = matches!(Slip::of(self.before, value), None | Some(Slip::MissedChance));
        Attempt { cell, value, is_accepted }
    }
}
