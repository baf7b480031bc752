//! What a review says of each move.

use crate::engine::{Value, Values};
use crate::game::{AnyGame, Cell, Consequence, Mark, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) game: AnyGame,
    /// One for each move, or `None` while the review has not reached it.
    pub(crate) notes: Vec<Option<Note>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    /// How many moves came before this one.
    pub(crate) index: usize,
    pub(crate) played: Move,
    /// Both are for the player who moved.
    pub(crate) before: Option<Value>,
    pub(crate) after: Option<Value>,
    pub(crate) ends_the_game: bool,
    pub(crate) consequence: Option<Consequence>,
    pub(crate) lesson: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) fault: Fault,
    /// What the moves that were open are proven to be worth.
    pub(crate) values: Values,
    /// Where none is proven better, the one that looks it.
    pub(crate) guess: Option<Move>,
    pub(crate) allowed: Option<Allowed>,
    /// How the opponent wins from here, their move first.
    pub(crate) line: Vec<Move>,
    /// The cell that this player must block on that line, and is forbidden to.
    pub(crate) forced_foul: Option<Cell>,
}

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// It is proven to have given away a win or a draw.
    Mistake,
    /// It is proven to lose, but the game may have been lost already.
    TurningPoint,
    /// There was a proven win, and after it none could be proven.
    MissedChance,
}

/// The opponent's best reply, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Win(Move),
    Fork(Move),
    ForcedWin(Move),
    Draw(Move),
}

impl Fault {
    pub(super) fn of(before: Option<Value>, after: Option<Value>) -> Option<Self> {
        match (before, after) {
            (Some(before), Some(after)) if after < before => Some(Self::Mistake),
            (None, Some(Value::Loss)) => Some(Self::TurningPoint),
            (Some(Value::Win), None) => Some(Self::MissedChance),
            _ => None,
        }
    }
}

impl Note {
    pub(crate) fn mark(&self) -> Mark {
        Mark::after(self.index)
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        self.lesson.as_ref().map(|lesson| lesson.fault)
    }

    /// Who is proven to win after the move.
    pub(crate) fn winner(&self) -> Option<Mark> {
        match self.after? {
            Value::Win => Some(self.mark()),
            Value::Draw => None,
            Value::Loss => Some(self.mark().other()),
        }
    }

    /// The moves that are proven to have been right.
    pub(crate) fn better(&self) -> Vec<Move> {
        let values = self.lesson.iter().flat_map(|lesson| &lesson.values);
        values
            .filter(|&(_, &value)| Some(value) == self.before)
            .map(|(&played, _)| played)
            .collect()
    }
}

impl Review {
    pub(crate) fn new(game: AnyGame) -> Self {
        Self { notes: vec![None; game.moves().len()], game }
    }

    /// A review that starts again may prove less than it did, and then the old note stays.
    pub(crate) fn add(&mut self, note: Note) {
        let proven = |note: &Note| note.before.iter().chain(&note.after).count();
        if let Some(place) = self.notes.get_mut(note.index)
            && place.as_ref().is_none_or(|old| proven(old) <= proven(&note))
        {
            *place = Some(note);
        }
    }

    /// Calls the moves that a stopped review did not reach unknown.
    pub(crate) fn give_up_on_the_rest(&mut self) {
        for (index, (note, &played)) in self.notes.iter_mut().zip(self.game.moves()).enumerate() {
            note.get_or_insert(Note {
                index,
                played,
                before: None,
                after: None,
                ends_the_game: false,
                consequence: None,
                lesson: None,
            });
        }
    }

    pub(crate) fn note(&self, index: usize) -> Option<&Note> {
        self.notes.get(index)?.as_ref()
    }

    pub(crate) fn known(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes.iter().flatten()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.notes.iter().all(Option::is_some)
    }

    /// Whether every move's value is proven, so that no mistake can have been missed.
    pub(crate) fn is_exact(&self) -> bool {
        self.is_finished() && self.known().all(|note| note.before.and(note.after).is_some())
    }

    /// The move to learn from: these players' first fault of the gravest kind.
    pub(crate) fn focus(&self, is_learner: impl Fn(Mark) -> bool) -> Option<&Note> {
        let faults = self.known().filter(|note| is_learner(note.mark()) && note.lesson.is_some());
        faults.min_by_key(|note| note.fault())
    }
}
