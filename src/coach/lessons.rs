//! Works out what there is to learn from one faulty move, or from one in a lost game.

use super::attack::Attack;
use super::idea::Idea;
use super::lines::play_out_a_win;
use super::notes::{Fault, Findings, Lesson, least_hope};
use super::rating::{Alternatives, Rating};
use super::shortest::{best_choice, defence_that_outlasts, fewest_moves};
use crate::engine::{Budget, Engine, Opinion, Standing, Value, Values};
use crate::game::{AnyGame, Cell, Move};

/// A win by fours of at most this many plies is named after its first shape.
const LONGEST_SHORT_WIN: usize = 5;

/// The ratings are of the position, and of the one after the move.
pub(super) fn lesson(
    engine: &mut dyn Engine,
    position: &AnyGame,
    played: Move,
    findings: &Findings,
    [before, after]: [&Rating; 2],
    budget: &mut Budget,
) -> Lesson {
    let next = position.after(played);
    let punishment = budget.with_share(0.5, |budget| after.line(engine, &next, budget));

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

    let is_lost = after.proof.is_some_and(|proof| proof.value == Value::Win);
    Lesson {
        values,
        rescue,
        reply: punishment.first().map(|&reply| Idea::of(&next, reply)),
        is_by_fours: is_lost && is_a_long_win_by_fours(&next, &punishment),
        forced_foul: forced_foul(&next, &punishment).filter(|_| is_lost),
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

fn is_a_long_win_by_fours(start: &AnyGame, line: &[Move]) -> bool {
    let is_threatened = |moves| !start.after_all(&line[..moves]).threats_faced().is_empty();
    start.grid().is_five_in_a_row()
        && line.len() > LONGEST_SHORT_WIN
        && (1..line.len()).step_by(2).all(is_threatened)
}

/// A four that cannot be blocked ends the game, so it can only be the winner's last move but one.
fn forced_foul(start: &AnyGame, line: &[Move]) -> Option<Cell> {
    let [earlier @ .., four, _, _] = line else { return None };
    match Idea::of(&start.after_all(earlier), *four).attack? {
        Attack::ForcesFoul(cell) => Some(cell),
        _ => None,
    }
}
