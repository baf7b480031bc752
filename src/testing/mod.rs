//! What the unit tests of several layers share.

pub(crate) mod naive;
pub(crate) mod naive_rules;
pub(crate) mod naive_variants;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::Level;
use crate::game::notation::{play_list, write_list};
use crate::game::{AnyGame, Cell, Game, Mark, Move, Rules, SeededRng, Variant, random_move};
use crate::link::LinkEvent;
use crate::play::{Code, Endpoint, Invitation, Players, Record};

pub(crate) const GAMES_BESIDES_CLASSIC: [Variant; 3] =
    [Variant::Sliding, Variant::Vanishing, Variant::Ultimate];

pub(crate) const AGAINST_RANDOM: Players = Players::against(Level::Random, Mark::X);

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
    Record::new(position(variant, moves), Players::PEOPLE, 0)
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

/// A whole game of random moves. One in two goes back to where the player was, if it can, so
/// that positions repeat.
pub(crate) fn whole_random_game(variant: Variant, seed: u64) -> AnyGame {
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

/// Its address is one of those that are set aside for examples. Nothing ever calls it.
pub(crate) fn invitation() -> Invitation {
    let code = Code::from_random_bytes(std::array::from_fn(|index| 7 * index as u8));
    Invitation { address: "192.0.2.7:13335".into(), code }
}

/// What the sockets would say to the host of that invitation.
pub(crate) fn listening() -> LinkEvent {
    let endpoint = Endpoint::Host { address: ([0; 4], 13335).into(), code: invitation().code };
    let on_loopback = Invitation { address: "127.0.0.1:13335".into(), ..invitation() };
    LinkEvent::Listening(endpoint, vec![invitation(), on_loopback])
}

/// How many seeds a test tries. `MORE_SEEDS=100` makes that a hundred times as many.
pub(crate) fn runs(usual: u64) -> u64 {
    usual * std::env::var("MORE_SEEDS").map_or(1, |factor| factor.parse().unwrap())
}
