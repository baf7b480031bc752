//! Rates every position of a game from its end back, where proofs are easy and each helps with the
//! one before. Most of the time goes to the places where the value changes.

use super::lessons::{Rating, lesson};
use super::notes::{Fault, Note};
use crate::engine::{Budget, Engine, Limit, Proof, SearchControl, Standing, Value};
use crate::game::{AnyGame, Move};

/// These are multiples of the time for a move. A position gets the first for a proof, and
/// again for an opinion if no proof is found.
const GLANCE: f64 = 0.08;
const CLOSE_LOOK: f64 = 1.0;
const SHORT_PROOF: f64 = 2.0;
const LONG_PROOF: f64 = 16.0;
const LESSON: f64 = 3.0;
/// A position that looks better than this for its player, in percent, is seldom proven lost.
const HOPEFUL: u8 = 45;

/// How long a review may take.
#[derive(Clone, Copy)]
pub(crate) struct ReviewTime {
    pub(crate) a_move: Limit,
    /// A shorter game gets as long as one of this many moves.
    pub(crate) least_moves: usize,
}

/// Reports each move as it is rated, from the last back and perhaps more than once. Then it reports
/// each a final time, with its lesson, from the first on.
pub(crate) fn review(
    engine: &mut dyn Engine,
    game: &AnyGame,
    time: ReviewTime,
    control: &SearchControl,
    mut report: impl FnMut(Note),
) {
    let moves = game.moves().len();
    let budget = &mut Budget::start(time.a_move.times(moves.max(time.least_moves) as f64), control);
    let mut reviewer =
        Reviewer { game, engine, a_move: time.a_move, ratings: vec![Rating::default(); moves + 1] };
    // A stopped search proves nothing, and its notes would only look like hard positions.
    let mut tell = |note| (!control.is_stopped()).then(|| report(note));

    budget.with_share(0.88, |budget| {
        for first in (0..=moves).rev().take_while(|_| moves > 0 && !control.is_stopped()) {
            reviewer.rate(first, budget);
            let settled =
                (first..moves).take_while(|&index| reviewer.carry_forward(index, budget)).count();
            for index in (first..moves).take(1 + settled).rev() {
                tell(reviewer.note(index));
            }
        }
    });

    let notes: Vec<Note> = (0..moves).map(|index| reviewer.note(index)).collect();
    let mut lessons_left = notes.iter().filter(|note| note.fault.is_some()).count();
    for note in notes.into_iter().take_while(|_| !control.is_stopped()) {
        let lesson = note.fault.map(|_| {
            let (share, ratings) = (1.0 / lessons_left as f64, &reviewer.ratings[note.index..]);
            lessons_left -= 1;
            let teach = |budget: &mut Budget| {
                lesson(reviewer.engine, game, &note, [&ratings[0], &ratings[1]], budget)
            };
            budget.with_share(share, |budget| budget.within(time.a_move.times(LESSON), teach))
        });
        tell(Note { lesson, is_final: true, ..note });
    }
}

struct Reviewer<'a> {
    game: &'a AnyGame,
    engine: &'a mut dyn Engine,
    a_move: Limit,
    /// For the position before each move, and the one after the last.
    ratings: Vec<Rating>,
}

impl Reviewer<'_> {
    fn rate(&mut self, index: usize, budget: &mut Budget) {
        let position = self.game.rewound(index);
        let played = self.game.moves().get(index).map(|&played| (played, self.value_after(index)));
        // A proof never counts on a pass, which under some rules can be better than any move.
        if let Some((best, Some(value @ Value::Win))) =
            played.filter(|&(best, _)| best != Move::Pass)
        {
            self.ratings[index].proof = Some(Proof { value, best });
            return;
        }
        // The positions that are still to come must each get their glance.
        let own_share = 0.5 / (index + 1) as f64;
        if position.is_over() || self.prove(index, GLANCE, own_share, budget) {
            return;
        }
        let percent = self.look(index, GLANCE, own_share, budget);
        match played.and_then(|(_, value)| value) {
            Some(Value::Loss) => {
                let is_hopeful =
                    percent >= HOPEFUL && self.look(index, CLOSE_LOOK, 0.1, budget) >= HOPEFUL;
                self.prove(index, if is_hopeful { SHORT_PROOF } else { LONG_PROOF }, 0.65, budget);
            }
            None if played.is_some() && (3..=97).contains(&percent) => {}
            // Worth a short proof: the played move is a proven draw, or the estimate is near 0 or 100,
            // or this is the last position of an unfinished game.
            _ => drop(self.prove(index, SHORT_PROOF, 0.15, budget)),
        }
    }

    /// Takes this multiple of the time for a move, but no more than this share of what is left.
    fn prove(&mut self, index: usize, times: f64, share: f64, budget: &mut Budget) -> bool {
        let solve = |budget: &mut Budget| self.engine.solve(&self.game.rewound(index), budget);
        self.ratings[index].proof =
            budget.with_share(share, |budget| budget.within(self.a_move.times(times), solve));
        self.ratings[index].proof.is_some()
    }

    fn look(&mut self, index: usize, times: f64, share: f64, budget: &mut Budget) -> u8 {
        let ask = |budget: &mut Budget| self.engine.opinion(&self.game.rewound(index), &[], budget);
        self.ratings[index].opinion =
            budget.with_share(share, |budget| budget.within(self.a_move.times(times), ask));
        self.ratings[index].opinion.as_ref().map_or(50, |opinion| opinion.estimate.percent())
    }

    /// Tries to prove the position after a move from the one before it. Says whether it did.
    fn carry_forward(&mut self, index: usize, budget: &mut Budget) -> bool {
        let next = self.game.rewound(index + 1);
        if self.ratings[index].proof.is_none()
            || self.ratings[index + 1].proof.is_some()
            || next.is_over()
        {
            return false;
        }
        if self.value_after(index) != Some(Value::Win) {
            return self.prove(index + 1, SHORT_PROOF, 0.15, budget);
        }
        self.ratings[index + 1].proof =
            next.legal_moves().first().map(|&best| Proof { value: Value::Loss, best });
        true
    }

    /// What a move is proven to be worth to its player.
    fn value_after(&self, index: usize) -> Option<Value> {
        let reply = self.ratings[index + 1].proof.map(|proof| proof.value);
        let implied = || {
            let values =
                self.engine.implied_values(&self.game.rewound(index), self.ratings[index].proof?);
            values.get(&self.game.moves()[index]).copied()
        };
        Value::at_end(&self.game.rewound(index + 1)).or(reply).map(|value| -value).or_else(implied)
    }

    fn note(&self, index: usize) -> Note {
        let (position, played) = (self.game.rewound(index), self.game.moves()[index]);
        let before = self.ratings[index].standing();
        let after = self
            .value_after(index)
            .map(Standing::Proven)
            .or_else(|| Some(-self.ratings[index + 1].standing()?));
        // The estimate may fall after the engine's own choice too, but then it has nothing to teach.
        let is_own_choice =
            self.ratings[index].opinion.as_ref().is_some_and(|opinion| opinion.best == played);
        Note {
            before,
            after,
            fault: Fault::of(before, after)
                .filter(|&fault| fault != Fault::Doubtful || !is_own_choice),
            ends_the_game: self.game.is_over() && index + 1 == self.game.moves().len(),
            consequence: position.consequence(played),
            pattern: position.shape(played).map(|(pattern, _)| pattern),
            ..Note::unrated(index, (position.to_move(), played))
        }
    }
}
