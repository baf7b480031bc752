//! What a review says of one move.

use std::collections::BTreeSet;

use super::idea::Idea;
use super::oversight::Oversight;
use crate::engine::{Standing, Value, Values};
use crate::game::{AnyGame, Cell, Mark, Move, Pattern};

/// A fall of the estimate by this many points of percent is a lesson.
const LARGE_DROP: u8 = 25;
/// A position or a move that is estimated below this, in percent, is as good as lost. It is so
/// low because O starts a game of five in a row with only about a fifth.
pub(super) const LEAST_HOPE: u8 = 7;
/// Beside a move that is proven to lose, another needs this much, or it mostly loses too.
const LEAST_HOPE_BESIDE_A_LOSS: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    /// How many moves came before this one.
    pub(crate) index: usize,
    pub(crate) mark: Mark,
    pub(crate) played: Move,
    /// It is known before the engine has begun.
    pub(crate) oversight: Option<Oversight>,
    pub(crate) findings: Findings,
}

/// What the engine has found out about a move so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// Both are for the player who moved.
    pub(crate) before: Option<Standing>,
    pub(crate) after: Option<Standing>,
    pub(crate) fault: Option<Fault>,
    /// A move with a fault has one when the findings are final.
    pub(crate) lesson: Option<Lesson>,
    /// In a lost game, a line whose first move is proven to hold out longer than the one played.
    pub(crate) tougher_defence: Vec<Move>,
    pub(crate) is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// What the moves that were open are proven to be worth.
    pub(crate) values: Values,
    /// Where no move is proven better: one that looks hopeful, and that the prover could not refute.
    pub(crate) rescue: Option<Idea>,
    /// How play could have gone in place of this move.
    pub(crate) better_line: Vec<Move>,
    /// How it goes on after this move, the opponent first.
    pub(crate) punishment: Vec<Move>,
    /// What the first move of that does.
    pub(crate) reply: Option<Idea>,
    /// Whether it is a long win in which each of the winner's moves is a four.
    pub(crate) is_by_fours: bool,
    /// What a win leads up to, after its first move.
    pub(crate) finish: Option<Finish>,
}

/// The move that decides a won line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Fork(Move, Option<Pattern>),
    /// A four that the loser is forbidden to block on this cell.
    Foul(Cell),
    /// A line through this cell, where the loser's mark is about to vanish.
    FadingMark(Cell),
}

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// It is proven to have given away a win or a draw.
    Mistake,
    /// The game looked open before it. After it the player is proven lost, or never has hope again.
    TurningPoint,
    /// There was a proven win, and after it none could be proven.
    MissedChance,
    /// Nothing is proven, but the estimate falls a long way.
    Doubtful,
    /// It is proven to lose, but no other move looks hopeful either.
    TooLate,
}

/// The percent below which a position is hopeless, given the value of the move played there.
pub(super) fn least_hope(played: Option<Value>) -> u8 {
    if played == Some(Value::Loss) { LEAST_HOPE_BESIDE_A_LOSS } else { LEAST_HOPE }
}

/// The side that is lost or has no hope, where `mark` stands so.
pub(super) fn hopeless_side(mark: Mark, standing: Standing) -> Option<Mark> {
    let sides = [(mark, standing), (mark.other(), -standing)];
    sides.into_iter().find(|(_, standing)| standing.percent() < LEAST_HOPE).map(|(side, _)| side)
}

impl Fault {
    pub(super) fn of(before: Option<Standing>, after: Option<Standing>) -> Option<Self> {
        use Standing::{Estimated, Proven};
        match (before?, after?) {
            (Proven(before), Proven(after)) if after < before => Some(Self::Mistake),
            (Estimated(before), Proven(Value::Loss))
                if before.percent() < LEAST_HOPE_BESIDE_A_LOSS =>
            {
                Some(Self::TooLate)
            }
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
    pub(super) fn new(position: &AnyGame, played: Move) -> Self {
        Self {
            index: position.moves().len(),
            mark: position.to_move(),
            played,
            oversight: Oversight::of(position, played),
            findings: Findings::default(),
        }
    }

    pub(crate) fn has_a_lesson(&self) -> bool {
        self.oversight.is_some() || self.findings.fault.is_some()
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.findings.lesson.as_ref()
    }

    pub(crate) fn value_before(&self) -> Option<Value> {
        self.findings.before?.value()
    }

    pub(crate) fn value_after(&self) -> Option<Value> {
        self.findings.after?.value()
    }

    /// How X stands after the move.
    pub(crate) fn for_x(&self) -> Option<Standing> {
        self.findings.after.map(|after| if self.mark == Mark::X { after } else { -after })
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
        let values = self.lesson().into_iter().flat_map(|lesson| &lesson.values);
        values
            .filter(|&(_, &value)| Some(value) == self.value_before())
            .map(|(&played, _)| played)
            .collect()
    }

    /// The moves to show as right. Of those that avoid an oversight, any that are known to be worse
    /// than the rest are left out.
    pub(crate) fn advised(&self) -> Vec<Move> {
        let Some(Oversight { instead, .. }) = &self.oversight else {
            let only = self.better_line().first().copied();
            return Some(self.better())
                .filter(|all| !all.is_empty())
                .unwrap_or(Vec::from_iter(only));
        };
        let (better, values) = (self.better(), self.lesson().map(|lesson| &lesson.values));
        let rank = |each: &Move| {
            let is_lost = values.and_then(|values| values.get(each)) == Some(&Value::Loss);
            (better.contains(each), !is_lost)
        };
        let best = instead.iter().map(rank).max();
        instead.iter().copied().filter(|each| Some(rank(each)) == best).collect()
    }

    /// The cells that the lesson rests on: those of the chance that was missed or given.
    pub(crate) fn cells_to_look_at(&self) -> BTreeSet<Cell> {
        let plain = self.oversight.as_ref().map(|oversight| &oversight.chance);
        let idea = plain.or_else(|| self.lesson()?.reply.as_ref());
        idea.map(|idea| idea.attack_cells.clone()).unwrap_or_default()
    }

    /// How play could have gone in place of this move.
    pub(crate) fn better_line(&self) -> &[Move] {
        let deep =
            self.lesson().map_or(&self.findings.tougher_defence, |lesson| &lesson.better_line);
        match &self.oversight {
            Some(Oversight { instead, .. })
                if !deep.first().is_some_and(|first| instead.contains(first)) =>
            {
                let advised = self.advised();
                let first = instead.iter().find(|each| advised.contains(each));
                first.map_or(&[], std::slice::from_ref)
            }
            _ => deep,
        }
    }

    /// How it goes on after this move, the opponent first.
    pub(crate) fn punishment(&self) -> &[Move] {
        let plain = self.oversight.as_ref().map(|oversight| &oversight.punishment);
        let deep = self.lesson().map(|lesson| &lesson.punishment);
        plain.filter(|line| !line.is_empty()).or(deep).map_or(&[], Vec::as_slice)
    }
}
