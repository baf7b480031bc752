//! Works out what there is to learn from one faulty move.

use super::lines::play_out_the_best;
use super::notes::{Allowed, Fault, Lesson, Note};
use crate::engine::{Budget, Engine, Opinion, Proof, Standing, Value, Values};
use crate::game::{AnyGame, Cell, Move, Tactic};

/// How many moves are tried as a rescue.
const RESCUES: usize = 4;
/// A move that looks worse than this, in percent, is not offered as a rescue.
const LEAST_HOPE: u8 = 2;
/// A win by fours of at most this many plies is named after its first shape.
const LONGEST_SHORT_WIN: usize = 5;

/// What is known of one position, for the player to move.
#[derive(Clone, Default)]
pub(super) struct Rating {
    pub(super) proof: Option<Proof>,
    pub(super) opinion: Option<Opinion>,
}

impl Rating {
    pub(super) fn standing(&self) -> Option<Standing> {
        let estimated = || Some(Standing::Estimated(self.opinion.as_ref()?.estimate));
        self.proof.map(|proof| Standing::Proven(proof.value)).or_else(estimated)
    }

    fn line(&self, engine: &mut dyn Engine, position: &AnyGame, budget: &mut Budget) -> Vec<Move> {
        match (self.proof, &self.opinion) {
            (Some(proof), _) => play_out_the_best(engine, position, proof, budget),
            (None, opinion) => opinion.as_ref().map(Opinion::line).unwrap_or_default(),
        }
    }
}

/// The ratings are of the positions before and after the move.
pub(super) fn lesson(
    engine: &mut dyn Engine,
    game: &AnyGame,
    note: &Note,
    [before, after]: [&Rating; 2],
    budget: &mut Budget,
) -> Lesson {
    let (position, next) = (game.rewound(note.index), game.rewound(note.index + 1));
    let punishment = after.line(engine, &next, budget);

    let mut values =
        before.proof.map(|proof| engine.implied_values(&position, proof)).unwrap_or_default();
    let (better_line, rescue) = if before.proof.is_some() {
        let line = before.line(engine, &position, budget);
        values.extend(line.first().copied().zip(note.value_before()));
        budget.with_share(0.3, |budget| {
            engine.solve_each(&position, &mut values, budget, &mut |_| {})
        });
        (line, None)
    } else {
        let rescue = rescue(engine, &position, note, &mut values, budget);
        (
            rescue.as_ref().map(Opinion::line).unwrap_or_default(),
            rescue.map(|rescue| (rescue.best, rescue.estimate)),
        )
    };
    // The played move keeps the value in its note, since a new proof could contradict the fault.
    values.remove(&note.played);
    values.extend(note.value_after().map(|value| (note.played, value)));

    let reply = punishment.first().copied();
    Lesson {
        values,
        missed_win: position.winning_moves(note.mark).first().copied(),
        rescue,
        allowed: after
            .proof
            .zip(reply)
            .and_then(|(proof, reply)| allowed(&next, proof.value, reply, &punishment)),
        highlighted: reply
            .and_then(|reply| next.shape(reply))
            .map(|(_, marks)| marks)
            .unwrap_or_default(),
        forced_foul: forced_foul(&next, &punishment),
        better_line,
        punishment,
    }
}

/// A move that looks better than the one played, and that the prover has failed to refute.
fn rescue(
    engine: &mut dyn Engine,
    position: &AnyGame,
    note: &Note,
    values: &mut Values,
    budget: &mut Budget,
) -> Option<Opinion> {
    let least =
        if note.fault == Some(Fault::Doubtful) { note.after?.percent() + 1 } else { LEAST_HOPE };
    let mut tried = vec![note.played];
    for _ in 0..RESCUES {
        let opinion = budget.with_share(0.25, |budget| engine.opinion(position, &tried, budget))?;
        // With no time left to refute it, a move is not offered at all.
        if opinion.estimate.percent() < least || budget.is_spent() {
            break;
        }
        if budget.with_share(0.7, |budget| engine.value_of(position, opinion.best, budget))
            != Some(Value::Loss)
        {
            return Some(opinion);
        }
        values.insert(opinion.best, Value::Loss);
        tried.push(opinion.best);
    }
    None
}

fn allowed(position: &AnyGame, value: Value, reply: Move, line: &[Move]) -> Option<Allowed> {
    let next = position.after(reply);
    Some(match (value, position.shape(reply)) {
        (Value::Loss, _) => return None,
        (Value::Draw, _) => Allowed::Draw(reply),
        _ if next.is_over() => Allowed::Win(reply),
        _ if line.len() > LONGEST_SHORT_WIN && position.is_a_win_by_fours(line) => {
            Allowed::Fours(reply)
        }
        (_, Some((pattern, _))) => Allowed::Shape(reply, pattern),
        _ if next.winning_moves(position.to_move()).len() > 1 => Allowed::Fork(reply),
        _ => Allowed::ForcedWin(reply),
    })
}

/// A four that cannot be blocked ends the game, so only the last moves of a line can be one.
fn forced_foul(start: &AnyGame, line: &[Move]) -> Option<Cell> {
    (line.len().saturating_sub(3)..line.len()).find_map(|index| {
        match start.after_all(&line[..index]).explain(line[index])?.tactic {
            Tactic::ForcesFoul(cell) => Some(cell),
            _ => None,
        }
    })
}
