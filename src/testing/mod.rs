//! What the unit tests of several layers share.

pub(crate) mod naive;
pub(crate) mod naive_rules;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::Level;
use crate::game::notation::{play_list, write_list};
use crate::game::{AnyGame, Cell, Game, Mark, Move, Rules, Variant, random_move};
use crate::play::{Players, Record};

pub(crate) const AGAINST_RANDOM: Players =
    Players::Computer { level: Level::Random, mark: Mark::O };

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn rules(width: usize, height: usize, run: usize) -> Rules {
    Rules::new(width, height, run).unwrap()
}

pub(crate) fn place(name: &str) -> Move {
    Move::Place(cell(name))
}

pub(crate) fn position(variant: Variant, moves: &str) -> AnyGame {
    play_list(variant.start(), moves).unwrap()
}

pub(crate) fn game(rules: Rules, moves: &str) -> Game {
    as_classic(&position(Variant::Classic(rules), moves))
}

pub(crate) fn as_classic(game: &AnyGame) -> Game {
    game.as_classic().unwrap().clone()
}

pub(crate) fn as_any(game: &Game) -> AnyGame {
    position(Variant::Classic(game.rules()), &write_list(game.moves()))
}

/// What `--moves` would give for it.
pub(crate) fn set_up(variant: Variant, moves: &str) -> Record {
    Record::new(position(variant, moves), Players::Humans, 0)
}

/// An unassisted game on 3×3, with the player as X.
pub(crate) fn record(moves: &str) -> Record {
    Record { assisted: false, ..Record::new(position(Variant::DEFAULT, moves), AGAINST_RANDOM, 1) }
}

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Random moves until the game ends or has this many.
pub(crate) fn random_game(rules: Rules, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(rules);
    while let Some(cell) = random_move(&game, seed).filter(|_| game.moves().len() < moves) {
        game.play(cell).unwrap();
    }
    game
}

pub(crate) fn any_rules(longest_side: usize) -> impl Strategy<Value = Rules> {
    (3..=longest_side, 3..=longest_side).prop_flat_map(|(width, height)| {
        Rules::runs_for(width, height).prop_map(move |run| rules(width, height, run))
    })
}

/// A game at any stage, on any board up to this size.
pub(crate) fn any_game(longest_side: usize) -> impl Strategy<Value = Game> {
    (any_rules(longest_side), any::<u64>(), any::<usize>())
        .prop_map(|(rules, seed, moves)| random_game(rules, seed, moves % (rules.area() + 1)))
}
