//! Works out what there is to learn from one faulty move, or from one in a lost game.

use super::attack::Attack;
use super::idea::Idea;
use super::lines::play_out_a_win;
use super::notes::{Fault, Findings, Finish, Lesson, least_hope};
use super::rating::{Alternatives, Rating};
use super::shortest::{best_choice, defence_that_outlasts, fewest_moves};
use crate::engine::{Budget, Engine, Opinion, Standing, Value, Values};
use crate::game::{AnyGame, Move, Pattern};

/// A win by fours of at most this many plies is named after its first shape.
const LONGEST_SHORT_WIN: usize = 5;

/// The ratings are of the positions before and after the move that has this index.
pub(super) fn lesson(
    engine: &mut dyn Engine,
    game: &AnyGame,
    index: usize,
    findings: &Findings,
    [before, after]: [&Rating; 2],
    budget: &mut Budget,
) -> Lesson {
    let (position, played) = (&game.rewound(index), game.moves()[index]);
    let next = position.after(played);
    let is_lost = after.proof.is_some_and(|proof| proof.value == Value::Win);
    let punishment = budget.with_share(0.6, |budget| {
        let line = budget.with_share(0.7, |budget| after.line(engine, &next, budget));
        let reply = game.moves().get(index + 1).filter(|_| is_lost);
        reply
            .and_then(|&reply| as_it_was_played(engine, &next, reply, &line, budget))
            .unwrap_or(line)
    });

    let mut values =
        before.proof.map(|proof| engine.implied_values(position, proof)).unwrap_or_default();
    let (better_line, rescue) = if let Some(proof) = before.proof {
        let line = budget.with_share(0.6, |budget| before.line(engine, position, budget));
        values.extend(line.first().map(|&best| (best, proof.value)));
        budget.with_share(0.5, |budget| {
            engine.solve_each(position, &mut values, budget, &mut |_| {})
        });
        (line, None)
    } else {
        let rescue = rescue(engine, position, played, findings, before, &mut values, budget);
        (
            rescue.as_ref().map(Opinion::line).unwrap_or_default(),
            rescue.map(|rescue| Idea::of(position, rescue.best)),
        )
    };
    // The played move keeps the value that it has, since a new proof could contradict the fault.
    values.remove(&played);
    values.extend(findings.after.and_then(Standing::value).map(|value| (played, value)));

    Lesson {
        values,
        rescue,
        reply: punishment.first().map(|&reply| Idea::of(&next, reply)),
        is_by_fours: is_lost && is_a_long_win_by_fours(&next, &punishment),
        finish: finish(&next, &punishment).filter(|_| is_lost),
        better_line,
        punishment,
    }
}

/// In a lost position, a line that begins with a move that is proven to last longer than this one.
pub(super) fn tougher_defence(
    engine: &mut dyn Engine,
    position: &AnyGame,
    played: Move,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let (winner, next) = (position.to_move().other(), position.after(played));
    if next.is_over() || position.safe_moves().iter().all(|&safe| safe == played) {
        return None;
    }
    let lasted =
        budget.with_share(0.3, |budget| fewest_moves(engine, &next, winner, None, budget))?;
    let tougher = defence_that_outlasts(engine, position, lasted, budget)?;
    let toughest =
        budget.with_share(0.5, |budget| best_choice(engine, position, winner, None, budget));
    let best = toughest.filter(|choice| choice.is_toughest).map_or(tougher, |choice| choice.best);
    // A threat that only gains a move is nothing to learn.
    if position.trap_put_off(best, &position.traps_faced()).is_some() {
        return None;
    }
    Some([vec![best], play_out_a_win(engine, &position.after(best), winner, budget)].concat())
}

/// A move that looks hopeful and better than the one played, and that the prover has failed to
/// refute. Those that it does refute are added to the values.
fn rescue(
    engine: &mut dyn Engine,
    position: &AnyGame,
    played: Move,
    findings: &Findings,
    before: &Rating,
    values: &mut Values,
    budget: &mut Budget,
) -> Option<Opinion> {
    if findings.fault == Some(Fault::TooLate) {
        return None;
    }
    let after = findings.after?;
    let least = least_hope(after.value()).max(after.percent() + 1);
    let search = || Alternatives::to(played, least, engine, position, budget);
    let Alternatives { refuted, best } = before.alternatives.clone().unwrap_or_else(search);
    values.extend(refuted.into_iter().map(|each| (each, Value::Loss)));
    best.filter(|best| best.estimate.percent() >= least)
}

pub(super) fn is_a_long_win_by_fours(start: &AnyGame, line: &[Move]) -> bool {
    let is_threatened = |moves| !start.after_all(&line[..moves]).threats_faced().is_empty();
    start.grid().is_five_in_a_row()
        && line.len() > LONGEST_SHORT_WIN
        && (1..line.len()).step_by(2).all(is_threatened)
}

/// The first of the winner's moves that is a fork or the like, unless the first move is it or
/// threatens it.
fn finish(start: &AnyGame, line: &[Move]) -> Option<Finish> {
    let attack = |index: usize| Idea::of(&start.after_all(&line[..index]), line[index]).attack;
    let (index, finish) = (0..line.len()).step_by(2).find_map(|index| {
        let finish = match attack(index)? {
            Attack::Fork(_, shape) | Attack::Threat(_, shape @ Some(Pattern::FourThree)) => {
                Finish::Fork(line[index], shape)
            }
            Attack::Three(shape @ Pattern::DoubleThree) => Finish::Fork(line[index], Some(shape)),
            Attack::ForcesFoul(cell) => Finish::Foul(cell),
            Attack::AwaitsFadingMark(cell) => Finish::FadingMark(cell),
            _ => return None,
        };
        Some((index, finish))
    })?;
    let is_told = index == 0
        || matches!(attack(0), Some(Attack::PreparesFork(fork, _)) if fork == line[index]);
    (!is_told).then_some(finish)
}

/// The same win from the reply that was really played, if that is just as quick.
fn as_it_was_played(
    engine: &mut dyn Engine,
    next: &AnyGame,
    reply: Move,
    win: &[Move],
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let (winner, replied) = (next.to_move(), next.after(reply));
    let left = u8::try_from(win.len() / 2).ok().filter(|_| win.first() != Some(&reply))?;
    let is_as_quick = |budget: &mut Budget| engine.wins_within(&replied, winner, left, budget);
    budget
        .with_share(0.3, is_as_quick)
        .ok()
        .filter(|&is_as_quick| is_as_quick && reply != Move::Pass)?;
    let line = [vec![reply], play_out_a_win(engine, &replied, winner, budget)].concat();
    (line.len() <= win.len()).then_some(line)
}
