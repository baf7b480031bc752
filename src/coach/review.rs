//! Goes through a game from its end, where proofs are easy. Each one then helps with the
//! position before it.

use super::notes::{Allowed, Fault, Lesson, Note};
use crate::engine::{Budget, Engine, Level, Limit, Proof, SearchControl, Value};
use crate::game::{AnyGame, Cell, Move, SeededRng, Tactic};

const NODES_FOR_A_DEFENCE: u64 = 500;

/// Reports a note for each move, the last first. The limit is for each move.
///
/// A proof can settle later positions that were too hard before. Their notes then come again.
pub(crate) fn review(
    engine: &mut dyn Engine,
    game: &AnyGame,
    limit: Limit,
    control: &SearchControl,
    mut report: impl FnMut(Note),
) {
    let moves = game.moves().len();
    let mut reviewer = Reviewer { game, engine, proofs: vec![None; moves + 1] };
    for first in (0..moves).rev() {
        let budget = &mut Budget::start(limit, control);
        if first + 1 == moves {
            reviewer.proofs[moves] =
                budget.with_share(0.4, |budget| reviewer.engine.solve(game, budget));
        }
        budget.with_share(0.7, |budget| reviewer.prove(first, budget));
        let settled =
            (first..moves).take_while(|&index| reviewer.carry_forward(index, budget)).count();
        for index in (first..moves).take(1 + settled).rev() {
            let note = reviewer.note(index, budget);
            // A stopped search proves nothing, and its notes would only look like hard positions.
            if control.is_stopped() {
                return;
            }
            report(note);
        }
    }
}

struct Reviewer<'a> {
    game: &'a AnyGame,
    engine: &'a mut dyn Engine,
    /// For the position before each move, and the one after the last.
    proofs: Vec<Option<Proof>>,
}

impl Reviewer<'_> {
    fn prove(&mut self, index: usize, budget: &mut Budget) {
        self.proofs[index] = match self.after(index) {
            Some(value @ Value::Win) => Some(Proof { value, best: self.game.moves()[index] }),
            _ => self.engine.solve(&self.game.rewound(index), budget),
        };
    }

    /// Tries to prove the position after a move from the one before it. Says whether it did.
    fn carry_forward(&mut self, index: usize, budget: &mut Budget) -> bool {
        if self.proofs[index].is_none() || self.after_by_proof(index).is_some() {
            return false;
        }
        let next = self.game.rewound(index + 1);
        self.proofs[index + 1] = match self.after(index) {
            Some(Value::Win) => {
                next.legal_moves().first().map(|&best| Proof { value: Value::Loss, best })
            }
            _ => budget.with_share(0.5, |budget| self.engine.solve(&next, budget)),
        };
        self.proofs[index + 1].is_some()
    }

    /// What a move is worth to its player, by the position that it leads to.
    fn after_by_proof(&self, index: usize) -> Option<Value> {
        let reply = self.proofs[index + 1].map(|proof| proof.value);
        Value::at_end(&self.game.rewound(index + 1)).or(reply).map(|value| -value)
    }

    fn after(&self, index: usize) -> Option<Value> {
        let implied = || {
            let values = self.engine.implied_values(&self.game.rewound(index), self.proofs[index]?);
            values.get(&self.game.moves()[index]).copied()
        };
        self.after_by_proof(index).or_else(implied)
    }

    fn note(&mut self, index: usize, budget: &mut Budget) -> Note {
        let (before, after) = (self.proofs[index].map(|proof| proof.value), self.after(index));
        let lesson = Fault::of(before, after).map(|fault| self.lesson(index, fault, budget));
        let ends_the_game = self.game.is_over() && index + 1 == self.game.moves().len();
        let played = self.game.moves()[index];
        let consequence = self.game.rewound(index).consequence(played);
        Note { index, played, before, after, ends_the_game, consequence, lesson }
    }

    fn lesson(&mut self, index: usize, fault: Fault, budget: &mut Budget) -> Lesson {
        let (position, next) = (self.game.rewound(index), self.game.rewound(index + 1));
        let (played, after) = (self.game.moves()[index], self.after(index));
        let (proof, reply) = (self.proofs[index], self.proofs[index + 1]);
        let engine = &mut *self.engine;
        let line = budget.with_share(0.6, |budget| punishment(engine, &next, reply, budget));

        let mut values =
            proof.map(|proof| engine.implied_values(&position, proof)).unwrap_or_default();
        values.extend(after.map(|value| (played, value)));
        let mut guess = None;
        budget.with_share(0.8, |budget| match proof {
            Some(_) => engine.solve_each(&position, &mut values, budget, &mut |_| {}),
            None => guess = engine.guess(&position, &[played], budget),
        });
        // A proof that comes this late would contradict the verdict.
        values.retain(|&other, _| other != played || after.is_some());
        Lesson {
            fault,
            values,
            guess,
            allowed: reply.and_then(|reply| allowed(&next, reply, &line)),
            forced_foul: forced_foul(&next, &line),
            line,
        }
    }
}

/// A four that cannot be blocked ends the game, so only the last moves of a line can be one.
fn forced_foul(start: &AnyGame, line: &[Move]) -> Option<Cell> {
    (line.len().saturating_sub(3)..line.len()).find_map(|index| {
        let game = line[..index].iter().fold(start.clone(), |game, &played| game.after(played));
        match game.explain(line[index])?.tactic {
            Tactic::ForcesFoul(cell) => Some(cell),
            _ => None,
        }
    })
}

/// A win against a stubborn defence, as far as there is time to play it out.
fn punishment(
    engine: &mut dyn Engine,
    start: &AnyGame,
    reply: Option<Proof>,
    budget: &mut Budget,
) -> Vec<Move> {
    let Some(reply) = reply.filter(|reply| reply.value == Value::Win) else { return Vec::new() };
    let rng = &mut SeededRng::new(0);
    // A quicker win may need a proof of its own, which must leave time for the rest of the line.
    let quickest = budget.with_share(0.5, |budget| engine.perfect_move(start, rng, budget));
    let mut game = start.after(quickest.unwrap_or(reply).best);
    loop {
        // Every defence is proven to lose, so a plausible one will do.
        let next = if game.to_move() == start.to_move() {
            engine.perfect_move(&game, rng, budget).map(|proof| proof.best)
        } else {
            budget.with_nodes(NODES_FOR_A_DEFENCE, |budget| {
                engine.choose(&game, Level::Best, 0, budget)
            })
        };
        let Some(played) = next else { break };
        game = game.after(played);
    }
    game.moves()[start.moves().len()..].to_vec()
}

fn allowed(position: &AnyGame, reply: Proof, line: &[Move]) -> Option<Allowed> {
    let Some(&played) = line.first() else {
        return (reply.value == Value::Draw).then_some(Allowed::Draw(reply.best));
    };
    let next = position.after(played);
    Some(match next.winning_moves(position.to_move()).len() {
        _ if next.is_over() => Allowed::Win(played),
        2.. => Allowed::Fork(played),
        _ => Allowed::ForcedWin(played),
    })
}
