//! Goes through a game from its end, where proofs are easy. Each one then helps with the
//! position before it.

use super::{Allowed, Lesson, Note, Slip};
use crate::engine::{Engine, Limit, Meter, Proof, Traps, Value, Watch};
use crate::game::{Cell, Dice, Game};

/// Reports a note for each move, the last first. The limit is for each move.
pub(crate) fn review(game: &Game, limit: Limit, watch: &Watch, mut report: impl FnMut(Note)) {
    let mut engine = Engine::new(game.rules());
    // What is proven of the position after the move.
    let mut reply = None;
    for (index, &cell) in game.moves().iter().enumerate().rev() {
        let (position, next) = (game.rewound(index), game.rewound(index + 1));
        let meter = &mut Meter::start(limit, watch);
        if next == *game {
            reply = meter.with_share(0.4, |meter| engine.solve(game, meter));
        }
        let after = Value::at_end(&next).or(reply.map(|proof| proof.value)).map(|value| -value);
        let proof = match after {
            Some(value @ Value::Win) => Some(Proof { value, best: cell }),
            _ => meter.with_share(0.7, |meter| engine.solve(&position, meter)),
        };
        let before = proof.map(|proof| proof.value);
        let after = after.or(before.filter(|&value| value == Value::Loss));

        let lesson = Slip::of(before, after).map(|slip| {
            let line = meter.with_share(0.4, |meter| punishment(&mut engine, &next, reply, meter));
            let mut values = proof.map(|proof| proof.implied(&position)).unwrap_or_default();
            values.extend(after.map(|value| (cell, value)));
            let guess = meter.with_share(0.8, |meter| {
                if proof.is_none() {
                    return engine.guess(&position, &[cell], meter);
                }
                engine.solve_each(&position, &mut values, meter, |_| {});
                None
            });
            let allowed = reply.and_then(|reply| allowed(&next, reply, &line));
            Lesson { slip, values, guess, allowed, line }
        });
        // A stopped search proves nothing, and its notes would only look like hard positions.
        if watch.is_stopped() {
            return;
        }
        report(Note { index, cell, before, after, lesson });
        reply = proof;
    }
}

/// The win against the best defence, as far as there is time to play it out.
fn punishment(
    engine: &mut Engine,
    start: &Game,
    reply: Option<Proof>,
    meter: &mut Meter,
) -> Vec<Cell> {
    let Some(reply) = reply.filter(|reply| reply.value == Value::Win) else { return Vec::new() };
    let dice = &mut Dice::new(0);
    let mut perfect_move = |game: &Game| engine.perfect_move(game, Traps::OneMoveDeep, dice, meter);
    let mut game = start.after(perfect_move(start).unwrap_or(reply).best);
    while let Some(proof) = perfect_move(&game) {
        game = game.after(proof.best);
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
