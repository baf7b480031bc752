//! Rates every position of a game from its end back, where proofs are easy and each helps with the
//! one before. Most of the time goes to the places where the value changes.

use super::lessons::{lesson, tougher_defence};
use super::notes::{Fault, Findings, LEAST_HOPE, hopeless_side, least_hope};
use super::rating::{Alternatives, Rating};
use crate::engine::{Budget, Engine, Limit, Proof, SearchControl, Standing, Value};
use crate::game::{AnyGame, Mark, Move};

/// These are multiples of the time for a move. A position gets the first for a proof, and
/// again for an opinion if no proof is found.
const GLANCE: f64 = 0.08;
const CLOSE_LOOK: f64 = 1.0;
const SHORT_PROOF: f64 = 2.0;
const LONG_PROOF: f64 = 26.0;
const LESSON: f64 = 5.0;
/// The more time a win is looked at, the shorter it gets.
const LESSON_WITH_A_WIN: f64 = 12.0;
const TOUGHER_DEFENCE: f64 = 0.5;
/// A position that looks better than this for its player, in percent, is seldom proven lost.
const HOPEFUL: u8 = 45;
/// A smaller fall of the estimate, in points of percent, is no more than its noise.
const LEAST_SLIP: u8 = 2;
/// Lines are played out to their end even when the time is up, so some is kept back.
const SHARE_FOR_SEARCHES: f64 = 0.95;

/// How long a review may take.
#[derive(Clone, Copy)]
pub(crate) struct ReviewTime {
    pub(crate) a_move: Limit,
    /// A shorter game gets as long as one of this many moves.
    pub(crate) least_moves: usize,
}

/// Reports each move by its index as it is rated, from the last back and perhaps more than once.
/// Then it reports each a final time, with its lesson, from the first on.
pub(crate) fn review(
    engine: &mut dyn Engine,
    game: &AnyGame,
    time: ReviewTime,
    control: &SearchControl,
    mut report: impl FnMut(usize, Findings),
) {
    let moves = game.moves().len();
    let whole = time.a_move.times(SHARE_FOR_SEARCHES * moves.max(time.least_moves) as f64);
    let budget = &mut Budget::start(whole, control);
    let ratings = vec![Rating::default(); moves + 1];
    let mut reviewer = Reviewer { game, engine, a_move: time.a_move, ratings, slip: None };
    // A stopped search proves nothing, and its findings would only look like hard positions.
    let mut tell = |index, findings| (!control.is_stopped()).then(|| report(index, findings));

    budget.with_share(0.85, |budget| {
        for first in (0..=moves).rev().take_while(|_| moves > 0 && !control.is_stopped()) {
            reviewer.rate(first, budget);
            let settled =
                (first..moves).take_while(|&index| reviewer.carry_forward(index, budget)).count();
            for index in (first..moves).take(1 + settled).rev() {
                tell(index, reviewer.findings(index));
            }
        }
    });
    reviewer.slip = budget.with_share(0.6, |budget| reviewer.find_slip(budget));

    let all: Vec<Findings> = (0..moves).map(|index| reviewer.findings(index)).collect();
    for (index, findings) in all.iter().enumerate() {
        tell(index, findings.clone());
    }
    // What is left is shared out by what each move's lesson may take.
    let mut work_left: f64 = all.iter().map(time_for_a_lesson).sum();
    for (index, findings) in all.into_iter().enumerate().take_while(|_| !control.is_stopped()) {
        let work = time_for_a_lesson(&findings);
        let share = work / work_left.max(TOUGHER_DEFENCE);
        work_left -= work;
        let teach = |budget: &mut Budget| reviewer.with_its_lesson(index, findings, budget);
        tell(
            index,
            budget.with_share(share, |budget| budget.within(time.a_move.times(work), teach)),
        );
    }
}

fn time_for_a_lesson(findings: &Findings) -> f64 {
    match (findings.fault, findings.before) {
        (Some(_), _) if findings.after == Some(Standing::Proven(Value::Loss)) => LESSON_WITH_A_WIN,
        (Some(_), _) => LESSON,
        (None, Some(Standing::Proven(Value::Loss))) => TOUGHER_DEFENCE,
        (None, _) => 0.0,
    }
}

struct Reviewer<'a> {
    game: &'a AnyGame,
    engine: &'a mut dyn Engine,
    a_move: Limit,
    /// For the position before each move, and the one after the last.
    ratings: Vec<Rating>,
    /// The last move that the loser made with any hope.
    slip: Option<usize>,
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
                self.prove(index, if is_hopeful { SHORT_PROOF } else { LONG_PROOF }, 0.85, budget);
            }
            None if played.is_some() && (LEAST_HOPE..=100 - LEAST_HOPE).contains(&percent) => {}
            // Worth a short proof: the played move is a proven draw, or the estimate is near 0 or 100,
            // or this is the last position of an unfinished game.
            _ => drop(self.prove(index, SHORT_PROOF, 0.15, budget)),
        }
    }

    /// Takes this multiple of the time for a move, but no more than this share of what is left.
    fn prove(&mut self, index: usize, times: f64, share: f64, budget: &mut Budget) -> bool {
        let position = self.game.rewound(index);
        let solve = |budget: &mut Budget| {
            Some(self.engine.solve(&position, budget)?.or_a_second_pass(&position))
        };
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

    /// Goes back through the loser's moves to the last that had a hopeful alternative. A proof only
    /// comes once the game is far gone, so this can be well before the first.
    fn find_slip(&mut self, budget: &mut Budget) -> Option<usize> {
        let (loser, game) = (self.loser()?, self.game);
        let turns: Vec<(usize, (Mark, Move))> = game.turns().enumerate().collect();
        turns.into_iter().rev().find_map(|(index, (mark, played))| {
            let least = least_hope(self.value_after(index));
            let [rating, next] = self.ratings.get_disjoint_mut([index, index + 1]).ok()?;
            if mark != loser {
                rating.learn_from(played, next);
                return None;
            }
            // The first estimate was a glance, and counted on the move that was played.
            if rating.proof.is_none() && rating.is_worth(LEAST_HOPE) {
                let search = |budget: &mut Budget| {
                    Alternatives::to(played, least, self.engine, &game.rewound(index), budget)
                };
                let found = budget
                    .with_share(0.6, |budget| budget.within(self.a_move.times(LESSON), search));
                rating.opinion = found.best.clone().or(rating.opinion.take());
                rating.alternatives = Some(found);
            }
            rating.is_worth(least).then_some(index)
        })
    }

    /// Who is lost at the end, or has no hope there.
    fn loser(&self) -> Option<Mark> {
        let last = self.game.moves().len().checked_sub(1)?;
        hopeless_side(self.game.to_move().other(), self.findings(last).after?)
    }

    fn findings(&self, index: usize) -> Findings {
        let (rating, played) = (&self.ratings[index], self.game.moves()[index]);
        let before = rating.standing();
        let after = self
            .value_after(index)
            .map(Standing::Proven)
            .or_else(|| Some(-self.ratings[index + 1].standing()?));
        // The estimate may fall after the engine's own choice too, but then it has nothing to teach.
        let is_own_choice = rating.opinion.as_ref().is_some_and(|opinion| opinion.best == played);
        let is_a_slip = self.slip == Some(index)
            && rating.proof.is_none()
            && before
                .zip(after)
                .is_some_and(|(before, after)| before.percent() >= after.percent() + LEAST_SLIP);
        let fault = match Fault::of(before, after) {
            None | Some(Fault::Doubtful) if is_a_slip => Some(Fault::TurningPoint),
            Some(Fault::Doubtful) if is_own_choice => None,
            fault => fault,
        };
        Findings { before, after, fault, ..Findings::default() }
    }

    fn with_its_lesson(&mut self, index: usize, rated: Findings, budget: &mut Budget) -> Findings {
        let mut findings = Findings { is_final: true, ..rated };
        if findings.fault.is_some() {
            let ratings = [&self.ratings[index], &self.ratings[index + 1]];
            let lesson = lesson(self.engine, self.game, index, &findings, ratings, budget);
            // The game did not turn on a move that had no alternative.
            let is_blameless = lesson.rescue.is_none() && self.slip != Some(index);
            if is_blameless && findings.fault == Some(Fault::TurningPoint) {
                findings.fault = Some(Fault::TooLate);
            }
            findings.lesson = Some(lesson);
        } else if findings.before == Some(Standing::Proven(Value::Loss)) {
            let (position, played) = (self.game.rewound(index), self.game.moves()[index]);
            findings.tougher_defence =
                tougher_defence(self.engine, &position, played, budget).unwrap_or_default();
        }
        findings
    }
}
