//! What a review says of each move.

use std::collections::BTreeSet;

use crate::engine::{Estimate, Standing, Value, Values};
use crate::game::{AnyGame, Cell, Consequence, Mark, Move, Pattern};

/// A fall of the estimate by this many points of percent is a lesson.
const LARGE_DROP: u8 = 25;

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
    pub(crate) mark: Mark,
    pub(crate) played: Move,
    /// Both are for the player who moved. They are `None` only in a review that was stopped.
    pub(crate) before: Option<Standing>,
    pub(crate) after: Option<Standing>,
    pub(crate) fault: Option<Fault>,
    pub(crate) ends_the_game: bool,
    pub(crate) consequence: Option<Consequence>,
    pub(crate) pattern: Option<Pattern>,
    /// A move with a fault gets one when its note becomes final.
    pub(crate) lesson: Option<Lesson>,
    pub(crate) is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// What the moves that were open are proven to be worth.
    pub(crate) values: Values,
    /// A move that would have ended the game.
    pub(crate) missed_win: Option<Move>,
    /// Where no move is proven better: one that looks better, and that the prover could not refute.
    pub(crate) rescue: Option<(Move, Estimate)>,
    /// How play could have gone in place of this move.
    pub(crate) better_line: Vec<Move>,
    /// How it goes on after this move, the opponent first.
    pub(crate) punishment: Vec<Move>,
    pub(crate) allowed: Option<Allowed>,
    /// The shape that the opponent's reply makes.
    pub(crate) highlighted: BTreeSet<Cell>,
    /// The cell that this player must block in the end, and is forbidden to.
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
    /// Nothing is proven, but the estimate falls a long way.
    Doubtful,
}

/// The opponent's best reply, and what it is proven to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    Win(Move),
    Fork(Move),
    /// A forced win that starts with this shape.
    Shape(Move, Pattern),
    /// A win by continuous fours.
    Fours(Move),
    ForcedWin(Move),
    Draw(Move),
}

impl Fault {
    pub(super) fn of(before: Option<Standing>, after: Option<Standing>) -> Option<Self> {
        use Standing::{Estimated, Proven};
        match (before?, after?) {
            (Proven(before), Proven(after)) if after < before => Some(Self::Mistake),
            (Estimated(_), Proven(Value::Loss)) => Some(Self::TurningPoint),
            (Proven(Value::Win), Estimated(_)) => Some(Self::MissedChance),
            (Estimated(before), after) if before.percent() >= after.percent() + LARGE_DROP => {
                Some(Self::Doubtful)
            }
            _ => None,
        }
    }
}

impl Note {
    pub(super) fn unrated(index: usize, (mark, played): (Mark, Move)) -> Self {
        Self {
            index,
            mark,
            played,
            before: None,
            after: None,
            fault: None,
            ends_the_game: false,
            consequence: None,
            pattern: None,
            lesson: None,
            is_final: false,
        }
    }

    pub(crate) fn value_before(&self) -> Option<Value> {
        self.before?.value()
    }

    pub(crate) fn value_after(&self) -> Option<Value> {
        self.after?.value()
    }

    /// How X stands after the move.
    pub(crate) fn for_x(&self) -> Option<Standing> {
        self.after.map(|after| if self.mark == Mark::X { after } else { -after })
    }

    /// Who is proven to win after the move.
    pub(crate) fn winner(&self) -> Option<Mark> {
        match self.value_after()? {
            Value::Win => Some(self.mark),
            Value::Draw => None,
            Value::Loss => Some(self.mark.other()),
        }
    }

    /// The moves that are proven to have been right.
    pub(crate) fn better(&self) -> Vec<Move> {
        let values = self.lesson.iter().flat_map(|lesson| &lesson.values);
        values
            .filter(|&(_, &value)| Some(value) == self.value_before())
            .map(|(&played, _)| played)
            .collect()
    }
}

impl Review {
    pub(crate) fn new(game: AnyGame) -> Self {
        Self { notes: vec![None; game.moves().len()], game }
    }

    /// A review that starts again leaves the final notes until it has new ones.
    pub(crate) fn add(&mut self, note: Note) {
        if let Some(place) = self.notes.get_mut(note.index)
            && (note.is_final || place.as_ref().is_none_or(|old| !old.is_final))
        {
            *place = Some(note);
        }
    }

    /// Final notes for the moves that a stopped review has left without one.
    pub(crate) fn notes_as_they_stand(&self) -> Vec<Note> {
        let all = self.notes.iter().zip(self.game.turns()).enumerate();
        let notes =
            all.map(|(index, (note, turn))| note.clone().unwrap_or(Note::unrated(index, turn)));
        notes.filter(|note| !note.is_final).map(|note| Note { is_final: true, ..note }).collect()
    }

    pub(crate) fn note(&self, index: usize) -> Option<&Note> {
        self.notes.get(index)?.as_ref()
    }

    pub(crate) fn known(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes.iter().flatten()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.notes.iter().all(|note| note.as_ref().is_some_and(|note| note.is_final))
    }

    /// Whether every move's value is proven, so that no mistake can have been missed.
    pub(crate) fn is_exact(&self) -> bool {
        self.known().filter(|note| note.value_before().and(note.value_after()).is_some()).count()
            == self.notes.len()
    }

    /// The move after which its player was lost, and stayed so.
    pub(crate) fn decisive(&self) -> Option<&Note> {
        let winner = self.known().next_back()?.winner()?;
        let lost_ever_after = self.known().rev().take_while(|note| note.winner() == Some(winner));
        lost_ever_after.last().filter(|note| note.fault.is_some())
    }

    /// The move for these players to learn from: the decisive one, or else their first fault of the
    /// gravest kind.
    pub(crate) fn focus(&self, is_learner: impl Fn(Mark) -> bool) -> Option<&Note> {
        let faults = self.known().filter(|note| is_learner(note.mark) && note.fault.is_some());
        self.decisive()
            .filter(|note| is_learner(note.mark))
            .or_else(|| faults.min_by_key(|note| note.fault))
    }
}
