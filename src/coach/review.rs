//! Goes through a game from its end, where proofs are easy. Each one then helps with the
//! position before it.

use super::{Allowed, Lesson, Note, Slip};
use crate::engine::{Engine, Level, Limit, Meter, Proof, Traps, Value, Watch};
use crate::game::{Cell, Dice, Game};

const NODES_FOR_A_DEFENCE: u64 = 500;

/// Reports a note for each move, the last first. The limit is for each move.
///
/// A proof can settle later positions that were too hard before. Their notes then come again.
pub(crate) fn review(game: &Game, limit: Limit, watch: &Watch, mut report: impl FnMut(Note)) {
    let moves = game.moves().len();
    let mut reviewer =
        Reviewer { game, engine: Engine::new(game.rules()), proofs: vec![None; moves + 1] };
    for first in (0..moves).rev() {
        let meter = &mut Meter::start(limit, watch);
        if first + 1 == moves {
            reviewer.proofs[moves] = meter.with_share(0.4, |m| reviewer.engine.solve(game, m));
        }
        meter.with_share(0.7, |meter| reviewer.prove(first, meter));
        let settled =
            (first..moves).take_while(|&index| reviewer.carry_forward(index, meter)).count();
        for index in (first..moves).take(1 + settled).rev() {
            let note = reviewer.note(index, meter);
            // A stopped search proves nothing, and its notes would only look like hard positions.
            if watch.is_stopped() {
                return;
            }
            report(note);
        }
    }
}

struct Reviewer<'a> {
    game: &'a Game,
    engine: Engine,
    /// For the position before each move, and the one after the last.
    proofs: Vec<Option<Proof>>,
}

impl Reviewer<'_> {
    fn prove(&mut self, index: usize, meter: &mut Meter) {
        self.proofs[index] = match self.after(index) {
            Some(value @ Value::Win) => Some(Proof { value, best: self.game.moves()[index] }),
            _ => self.engine.solve(&self.game.rewound(index), meter),
        };
    }

    /// Tries to prove the position after a move from the one before it. Says whether it did.
    fn carry_forward(&mut self, index: usize, meter: &mut Meter) -> bool {
        if self.proofs[index].is_none() || self.after_by_proof(index).is_some() {
            return false;
        }
        let next = self.game.rewound(index + 1);
        self.proofs[index + 1] = match self.after(index) {
            Some(Value::Win) => {
                next.free_cells().next().map(|best| Proof { value: Value::Loss, best })
            }
            _ => meter.with_share(0.5, |meter| self.engine.solve(&next, meter)),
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
            self.proofs[index]?.implied(&self.game.rewound(index)).remove(&self.game.moves()[index])
        };
        self.after_by_proof(index).or_else(implied)
    }

    fn note(&mut self, index: usize, meter: &mut Meter) -> Note {
        let (before, after) = (self.proofs[index].map(|proof| proof.value), self.after(index));
        let lesson = Slip::of(before, after).map(|slip| self.lesson(index, slip, meter));
        let ends_the_game = self.game.is_over() && index + 1 == self.game.moves().len();
        Note { index, cell: self.game.moves()[index], before, after, ends_the_game, lesson }
    }

    fn lesson(&mut self, index: usize, slip: Slip, meter: &mut Meter) -> Lesson {
        let (position, next) = (self.game.rewound(index), self.game.rewound(index + 1));
        let (cell, after) = (self.game.moves()[index], self.after(index));
        let (proof, reply, engine) = (self.proofs[index], self.proofs[index + 1], &mut self.engine);
        let line = meter.with_share(0.6, |meter| punishment(engine, &next, reply, meter));

        let mut values = proof.map(|proof| proof.implied(&position)).unwrap_or_default();
        values.extend(after.map(|value| (cell, value)));
        let mut guess = None;
        meter.with_share(0.8, |meter| match proof {
            Some(_) => engine.solve_each(&position, &mut values, meter, |_| {}),
            None => guess = engine.guess(&position, &[cell], meter),
        });
        // A proof that comes this late would contradict the verdict.
        values.retain(|&other, _| other != cell || after.is_some());
        Lesson {
            slip,
            values,
            guess,
            allowed: reply.and_then(|reply| allowed(&next, reply, &line)),
            line,
        }
    }
}

/// A win against a stubborn defence, as far as there is time to play it out.
fn punishment(
    engine: &mut Engine,
    start: &Game,
    reply: Option<Proof>,
    meter: &mut Meter,
) -> Vec<Cell> {
    let Some(reply) = reply.filter(|reply| reply.value == Value::Win) else { return Vec::new() };
    let dice = &mut Dice::new(0);
    // A quicker win may need a proof of its own, which must leave time for the rest of the line.
    let quickest =
        meter.with_share(0.5, |m| engine.perfect_move(start, Traps::OneMoveDeep, dice, m));
    let mut game = start.after(quickest.unwrap_or(reply).best);
    loop {
        // Every defence is proven to lose, so a plausible one will do.
        let next = if game.to_move() == start.to_move() {
            engine.perfect_move(&game, Traps::OneMoveDeep, dice, meter).map(|proof| proof.best)
        } else {
            meter.with_nodes(NODES_FOR_A_DEFENCE, |meter| {
                engine.choose(&game, Level::Best, 0, meter)
            })
        };
        let Some(cell) = next else { break };
        game = game.after(cell);
    }
    game.moves()[start.moves().len()..].to_vec()
}

fn allowed(position: &Game, reply: Proof, line: &[Cell]) -> Option<Allowed> {
    let Some(&cell) = line.first() else {
        return (reply.value == Value::Draw).then_some(Allowed::Draw(reply.best));
    };
    let next = position.after(cell);
    Some(match next.threats(position.to_move()).len() {
        _ if next.is_over() => Allowed::Win(cell),
        2.. => Allowed::Fork(cell),
        _ => Allowed::ForcedWin(cell),
    })
}
