//! A second chance at a move that a review found fault with.

use super::notes::Note;
use crate::engine::{Value, Values};
use crate::game::{AnyGame, Move};

#[derive(Clone, Debug)]
pub(crate) struct Retry {
    pub(crate) position: AnyGame,
    /// The move that was played the first time.
    pub(crate) played: Move,
    before: Option<Value>,
    known: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) played: Move,
    pub(crate) value: Option<Value>,
    /// It is turned down only if it is proven to lose, or to be worth less than the position was.
    pub(crate) is_accepted: bool,
}

impl Retry {
    pub(crate) fn new(game: &AnyGame, note: &Note) -> Option<Self> {
        let known = note.lesson.as_ref()?.values.clone();
        Some(Self {
            position: game.rewound(note.index),
            played: note.played,
            before: note.value_before(),
            known,
        })
    }

    /// Where the review proved nothing, every move may lose.
    pub(crate) fn has_an_answer(&self) -> bool {
        self.before.is_some()
    }

    /// The review may have settled this move already.
    pub(crate) fn known_result(&self, played: Move) -> Option<Attempt> {
        self.known.get(&played).map(|&value| self.judge(played, Some(value)))
    }

    pub(crate) fn judge(&self, played: Move, value: Option<Value>) -> Attempt {
        let is_accepted =
            value.is_none_or(|value| value > Value::Loss && Some(value) >= self.before);
        Attempt { played, value, is_accepted }
    }
}
