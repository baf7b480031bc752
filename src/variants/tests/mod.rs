//! Sliding, vanishing and ultimate, each against a referee that shares no code with it.

mod levels;
mod openings;
mod referees;
mod rules;
mod values;

use crate::engine::{Budget, Engine, Limit, SearchControl, USUAL_BYTES, Values};
use crate::game::{AnyGame, Move, SeededRng, Variant};

const NEW_GAMES: [Variant; 3] = [Variant::Sliding, Variant::Vanishing, Variant::Ultimate];

fn engine(variant: Variant) -> Box<dyn Engine> {
    variant.engine(USUAL_BYTES)
}

fn with_nodes<T>(nodes: u64, task: impl FnOnce(&mut Budget) -> T) -> T {
    task(&mut Budget::start(Limit::Nodes(nodes), &SearchControl::default()))
}

fn each_value(engine: &mut dyn Engine, game: &AnyGame) -> Values {
    let mut values = Values::new();
    with_nodes(u64::MAX, |budget| engine.solve_each(game, &mut values, budget, &mut |_| {}));
    values
}

/// A whole game of random moves. One in two goes back to where the player was, if it can, so
/// that positions repeat.
fn random_game(variant: Variant, seed: u64) -> AnyGame {
    let (mut game, rng) = (variant.start(), &mut SeededRng::new(seed));
    while let Some(any) = rng.pick(&game.legal_moves()) {
        let period = if variant == Variant::Sliding { 2 } else { 8 };
        let back = game.moves().iter().nth_back(period - 1).map(|&earlier| match earlier {
            Move::Slide { from, to } => Move::Slide { from: to, to: from },
            Move::Place(_) | Move::Pass => earlier,
        });
        let back = back.filter(|back| {
            seed.is_multiple_of(2) && rng.below(8) > 0 && game.legal_moves().contains(back)
        });
        game.play(back.unwrap_or(any)).unwrap();
    }
    game
}
