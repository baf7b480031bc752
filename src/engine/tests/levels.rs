//! The levels play legal moves, and each is above the one before.

use super::{engine, with_nodes};
use crate::engine::{Level, Value};
use crate::game::notation::Named;
use crate::game::{AnyGame, Mark, Variant};
use crate::testing::GAMES_BESIDES_CLASSIC;
use crate::testing::naive_variants::{NaiveReferee, RefereeMemory};

/// A limit in nodes makes every game the same on every run.
fn play(variant: Variant, levels: [Level; 2], seed: u64) -> AnyGame {
    let (mut game, mut engine) = (variant.start(), engine(variant));
    while let Some(next) = with_nodes(200, |budget| {
        engine.choose(&game, levels[game.to_move() as usize], seed, budget)
    }) {
        game.play(next).unwrap();
    }
    assert!(game.is_over());
    game
}

#[test]
fn each_level_wins_more_than_it_loses_against_the_one_below() {
    for variant in GAMES_BESIDES_CLASSIC {
        for pair in Level::ALL.windows(2) {
            let mut results = [0; 3];
            for (seed, stronger) in (0..16).zip(Mark::BOTH.into_iter().cycle()) {
                let levels = Mark::BOTH.map(|mark| pair[usize::from(mark == stronger)]);
                results[Value::of(play(variant, levels, seed).status(), stronger).unwrap()
                    as usize] += 1;
            }
            assert!(results[2] > results[0], "{variant:?} {pair:?}: {results:?}");
        }
    }
}

#[test]
fn best_never_gives_up_a_result_in_the_small_games() {
    for variant in [Variant::Sliding, Variant::Vanishing] {
        let (referee, memory) = (NaiveReferee(variant), &mut RefereeMemory::default());
        for (seed, best) in (0..20).zip(Mark::BOTH.into_iter().cycle()) {
            let game = play(
                variant,
                Mark::BOTH.map(|mark| if mark == best { Level::Best } else { Level::Hard }),
                seed,
            );
            for (index, played) in game.moves().iter().enumerate().skip(best as usize).step_by(2) {
                let values = referee.values(&game.rewound(index), memory);
                assert_eq!(
                    Some(&values[&played.to_string()]),
                    values.values().max(),
                    "move {index} of {game:?}"
                );
            }
        }
    }
}
