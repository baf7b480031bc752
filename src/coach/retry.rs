//! A second chance at a move that a review has a lesson for.

use super::idea::{Danger, Idea};
use super::notes::{Fault, Note};
use super::oversight::{Oversight, OversightKind};
use crate::engine::{Value, Values};
use crate::game::{AnyGame, Move};

#[derive(Clone, Debug)]
pub(crate) struct Retry {
    pub(crate) position: AnyGame,
    /// The move that was played the first time.
    pub(crate) played: Move,
    oversight: Option<Oversight>,
    before: Option<Value>,
    known: Values,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) idea: Idea,
    pub(crate) grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// It avoids the oversight, or keeps the value.
    Right,
    /// It avoids the oversight, in a game that was lost before.
    RightButLost,
    /// Nothing is proven for it or against it.
    NotRefuted,
    OnlyDraws,
    Loses,
    /// It avoids the oversight, but loses where another move does not.
    LosesAnotherWay,
    /// There is a win at once, and this is not it.
    MissesTheWin,
    /// It does not avoid the oversight.
    Allows(Danger),
    PutsOff,
}

impl Retry {
    /// `None` unless the move has a lesson, and there is some hope of a better one.
    pub(crate) fn new(game: &AnyGame, note: &Note) -> Option<Self> {
        let lesson = note.lesson().filter(|_| note.findings.fault != Some(Fault::TooLate));
        (note.oversight.is_some() || lesson.is_some()).then(|| Self {
            position: game.rewound(note.index),
            played: note.played,
            oversight: note.oversight.clone(),
            before: note.value_before(),
            known: lesson.map(|lesson| lesson.values.clone()).unwrap_or_default(),
        })
    }

    /// Where the review proved nothing, every move may lose.
    pub(crate) fn has_an_answer(&self) -> bool {
        self.oversight.is_some() || self.before.is_some()
    }

    /// The review may have settled this move already.
    pub(crate) fn known_result(&self, played: Move) -> Option<Attempt> {
        let value = self.known.get(&played).copied();
        let attempt = self.judge(played, value);
        let depends_on_the_value = match attempt.grade {
            Grade::Right => self.before.is_some(),
            Grade::NotRefuted | Grade::PutsOff => true,
            _ => false,
        };
        (value.is_some() || !depends_on_the_value).then_some(attempt)
    }

    /// The value is the move's, if that is proven.
    pub(crate) fn judge(&self, played: Move, value: Option<Value>) -> Attempt {
        let idea = Idea::of(&self.position, played);
        let is_worse = value.is_some_and(|value| Some(value) < self.before);
        let grade = match (&self.oversight, idea.danger) {
            (Some(Oversight { instead, .. }), _) if instead.contains(&played) && !is_worse => {
                if self.before == Some(Value::Loss) {
                    Grade::RightButLost
                } else {
                    Grade::Right
                }
            }
            (Some(Oversight { instead, .. }), _)
                if instead.contains(&played) && value == Some(Value::Loss) =>
            {
                Grade::LosesAnotherWay
            }
            (Some(Oversight { kind: OversightKind::Win, .. }), _) => Grade::MissesTheWin,
            (Some(_), Some(danger)) => Grade::Allows(danger),
            (Some(_), None) if value != Some(Value::Win) && !is_worse => Grade::PutsOff,
            _ => match value {
                None => Grade::NotRefuted,
                Some(Value::Loss) => Grade::Loses,
                Some(_) if is_worse => Grade::OnlyDraws,
                Some(_) => Grade::Right,
            },
        };
        Attempt { idea, grade }
    }
}

impl Attempt {
    pub(crate) fn is_accepted(&self) -> bool {
        matches!(self.grade, Grade::Right | Grade::RightButLost | Grade::NotRefuted)
    }
}
