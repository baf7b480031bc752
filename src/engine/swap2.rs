//! How the computer plays swap2: it sets out stones that look level, and takes the better colour.

use super::{Budget, Engine, Level, Standing};
use crate::game::{AnyGame, Cell, Mark, Move, SeededRng, Swap2Choice, Swap2Step};

/// Random stones are looked at in rounds: this many sets of them, for at most this many nodes each.
/// The most level go on to the next round.
const ROUNDS: [(usize, u64); 3] = [(80, 400), (10, 5_000), (3, 40_000)];
/// Within this of 50%, neither colour looks better, and it leaves the choice to the opener.
const TOO_CLOSE_TO_CALL: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Swap2Reply {
    Place(Vec<Move>),
    Choose(Swap2Choice),
}

/// What a level does at its step.
pub(crate) fn swap2_reply(
    engine: &mut dyn Engine,
    game: &AnyGame,
    step: Swap2Step,
    level: Level,
    seed: u64,
    budget: &mut Budget,
) -> Swap2Reply {
    let rng = &mut SeededRng::for_move(seed, game.moves().len());
    let at_random = match rng.pick(step.choices()) {
        Some(choice) => Swap2Reply::Choose(choice),
        None => Swap2Reply::Place(random_stones(game, step, rng)),
    };
    let mut think = |budget: &mut Budget| match at_random {
        Swap2Reply::Place(_) => {
            level_stones(engine, game, step, rng, budget).map(Swap2Reply::Place)
        }
        Swap2Reply::Choose(_) => {
            Some(Swap2Reply::Choose(choice(engine.standing(game, budget)?, step)))
        }
    };
    let thought = match level {
        Level::Random | Level::Easy => None,
        Level::Medium | Level::Hard => budget.with_exactly(5_000, think),
        Level::Expert | Level::Master => budget.with_exactly(30_000, think),
        Level::Best => think(budget),
    };
    thought.unwrap_or(at_random)
}

/// White is to move at either choice, so the standing is White's.
fn choice(standing: Standing, step: Swap2Step) -> Swap2Choice {
    if step == Swap2Step::FirstChoice && standing.percent().abs_diff(50) <= TOO_CLOSE_TO_CALL {
        return Swap2Choice::PlaceTwo;
    }
    Swap2Choice::Take(if standing.percent() >= 50 { Mark::O } else { Mark::X })
}

/// `None` if there was no time to look at any.
fn level_stones(
    engine: &mut dyn Engine,
    game: &AnyGame,
    step: Swap2Step,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let mut sets: Vec<Vec<Move>> =
        (0..ROUNDS[0].0).map(|_| random_stones(game, step, rng)).collect();
    let mut most_level = None;
    for (round, (count, nodes)) in ROUNDS.into_iter().enumerate() {
        let mut rated = Vec::new();
        budget.with_share(1.0 / (ROUNDS.len() - round) as f64, |budget| {
            for (done, stones) in sets.drain(..).take(count).enumerate() {
                // Short of time, the first round looks at fewer sets, and a later one less closely.
                let share = if round == 0 { 1.0 } else { 1.0 / (count - done) as f64 };
                if budget.is_spent() {
                    break;
                }
                let position = game.after_all(&stones);
                let standing = budget.with_share(share, |budget| {
                    budget.with_nodes(nodes, |budget| engine.standing(&position, budget))
                });
                rated.extend(standing.map(|standing| (standing.percent().abs_diff(50), stones)));
            }
        });
        rated.sort_by_key(|&(imbalance, _)| imbalance);
        sets = rated.into_iter().map(|(_, stones)| stones).collect();
        most_level = sets.first().cloned().or(most_level);
    }
    most_level
}

/// The rest of this step's stones, near the first. That may lie anywhere but on the very edge, since
/// in the middle of the board two black stones are nearly always too strong for one white.
fn random_stones(game: &AnyGame, step: Swap2Step, rng: &mut SeededRng) -> Vec<Move> {
    let mut inside = |side: usize| 1 + rng.below(side - 2);
    let anywhere = Cell::clamped(inside(game.grid().width()), inside(game.grid().height()));
    let middle = game.moves().first().and_then(|first| first.target()).unwrap_or(anywhere);
    let missing = step.stones().saturating_sub(game.moves().len());
    let placed = super::opening::with_random_moves(game.clone(), missing, middle, rng);
    placed.moves()[game.moves().len()..].to_vec()
}
