//! The notes on a whole game, and which of them matter most.

use std::cmp::Reverse;

use super::idea::Idea;
use super::notes::{Fault, Findings, Note, hopeless_side, least_hope};
use super::oversight::OversightKind;
use crate::game::{AnyGame, Mark, Status};

/// A trap is sprung within three moves, so only a player's last two can have lost so plainly.
const MOVES_THAT_DECIDE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) game: AnyGame,
    /// The result, which may have come about off the board.
    result: Status,
    /// The sides that people played. The main lesson is for them.
    pub(crate) learners: Vec<Mark>,
    /// How many moves were an opening, which is no lesson for the player whose marks they became.
    pub(crate) opening: usize,
    /// One for each move.
    pub(crate) notes: Vec<Note>,
}

impl Review {
    /// It has its oversights at once. The engine's findings are added as they come.
    pub(crate) fn new(game: AnyGame, result: Status, learners: Vec<Mark>) -> Self {
        let (mut position, mut notes) = (game.rewound(0), Vec::new());
        for &played in game.moves() {
            notes.push(Note::new(&position, played));
            position = position.after(played);
        }
        Self { game, result, learners, opening: 0, notes }
    }

    /// A review that starts again leaves the final findings until it has new ones.
    pub(crate) fn add(&mut self, index: usize, findings: Findings) {
        if let Some(note) = self.notes.get_mut(index)
            && (findings.is_final || !note.findings.is_final)
        {
            note.findings = findings;
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.notes.iter().all(|note| note.findings.is_final)
    }

    /// Each move is rated first, and then gets its lesson.
    pub(crate) fn percent_done(&self) -> usize {
        let steps = |Note { findings, .. }: &Note| {
            3 * usize::from(findings.after.is_some()) + usize::from(findings.is_final)
        };
        25 * self.notes.iter().map(steps).sum::<usize>() / self.notes.len().max(1)
    }

    /// Whether the game ended on the board with this move.
    pub(crate) fn ends_with(&self, note: &Note) -> bool {
        self.game.is_over() && note.index + 1 == self.notes.len()
    }

    /// Whether every move's value is proven, so that no mistake can have been missed.
    pub(crate) fn is_exact(&self) -> bool {
        self.notes.iter().all(|note| note.value_before().and(note.value_after()).is_some())
    }

    /// The move for the learners to learn from: the plainest that decided the game, or else the
    /// one at which they lost it, or else their first fault of the gravest kind.
    pub(crate) fn key_move(&self) -> Option<&Note> {
        let gravest = || self.own_notes().filter_map(|note| Some((note.findings.fault?, note)));
        self.deciding_oversight()
            .or_else(|| self.losing_move().filter(|note| self.is_a_learners(note)))
            .or_else(|| plainest(self.own_notes()))
            .or_else(|| gravest().min_by_key(|&(fault, _)| fault).map(|(_, note)| note))
    }

    /// Where to open a review: at the key move once that is settled, and until then at the best
    /// place that needs no engine.
    pub(crate) fn first_to_show(&self) -> usize {
        let key_move = self.key_move().filter(|_| self.is_finished());
        let note = key_move.or(self.plain_lesson()).or_else(|| self.last_free_move());
        note.or(self.notes.last()).map_or(0, |note| note.index)
    }

    /// The oversight to show first, which is known before the engine has begun.
    pub(crate) fn plain_lesson(&self) -> Option<&Note> {
        self.deciding_oversight().or_else(|| plainest(self.own_notes()))
    }

    /// The last move that the loser made with any hope, if it has a fault.
    pub(crate) fn losing_move(&self) -> Option<&Note> {
        let last = self.notes.last()?;
        let loser = hopeless_side(last.mark, last.findings.after?)?;
        let is_hopeless = |note: &&Note| {
            note.findings
                .before
                .is_some_and(|before| before.percent() < least_hope(note.value_after()))
        };
        let mut own = self.notes.iter().rev().filter(|note| note.mark == loser);
        own.find(|note| !is_hopeless(note)).filter(|note| note.findings.fault.is_some())
    }

    /// The earlier move at which the game slipped away, for a move that was made too late to matter.
    pub(crate) fn deeper_mistake(&self, note: &Note) -> Option<&Note> {
        let is_too_late = note.oversight.is_some() || note.findings.fault == Some(Fault::TooLate);
        self.losing_move()
            .filter(|deeper| is_too_late && deeper.mark == note.mark && deeper.index < note.index)
    }

    fn own_notes(&self) -> impl DoubleEndedIterator<Item = &Note> + Clone {
        self.notes.iter().filter(|note| self.is_a_learners(note))
    }

    fn is_a_learners(&self, note: &Note) -> bool {
        self.learners.contains(&note.mark) && note.index >= self.opening
    }

    /// An oversight by which the game was lost, or else a win that was missed in a game not won.
    fn deciding_oversight(&self) -> Option<&Note> {
        let mut not_won = self.own_notes().filter(|note| self.result != Status::Win(note.mark));
        let is_at_the_end = |note: &&Note| {
            note.index + MOVES_THAT_DECIDE >= self.notes.len() && self.result != Status::Draw
        };
        plainest(not_won.clone().filter(is_at_the_end)).or_else(|| {
            not_won.rfind(|note| {
                note.oversight.as_ref().is_some_and(|it| it.kind == OversightKind::Win)
            })
        })
    }

    /// The last move of a lost game that its loser had a choice of, before the end was in sight.
    fn last_free_move(&self) -> Option<&Note> {
        let mut lost =
            self.own_notes().filter(|note| self.result == Status::Win(note.mark.other()));
        lost.rfind(|note| {
            let position = self.game.rewound(note.index);
            !position.is_forced(note.played) && Idea::of(&position, note.played).danger.is_none()
        })
    }
}

/// Of two oversights that are as plain, it is the later.
fn plainest<'a>(notes: impl Iterator<Item = &'a Note>) -> Option<&'a Note> {
    let ranked = notes.filter_map(|note| Some((note.oversight.as_ref()?.kind, note)));
    ranked.min_by_key(|&(kind, note)| (kind, Reverse(note.index))).map(|(_, note)| note)
}
