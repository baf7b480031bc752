//! Threads that share ultimate's tree. Nothing that is asserted here depends on when one runs.

use super::{each_value, engine, on_eight_threads, with_nodes};
use crate::engine::{Budget, Level, Limit};
use crate::game::Variant;
use crate::testing::whole_random_game;

#[test]
fn threads_that_search_an_ending_out_choose_a_perfect_move() {
    let mut endings = 0;
    for seed in 0..40 {
        let game = whole_random_game(Variant::Ultimate, seed);
        let game = game.rewound(game.moves().len().saturating_sub(16));
        let choose = |budget: &mut Budget| {
            let chosen = engine(Variant::Ultimate).choose(&game, Level::Best, seed, budget);
            (chosen.unwrap(), budget.nodes())
        };
        // Only in these is the search long enough for helpers, and yet sure to end in a proof.
        if (1_500..8_000).contains(&with_nodes(8_000, choose).1) {
            let ((chosen, _), helpers) = on_eight_threads(Limit::None, choose);
            let values = each_value(engine(Variant::Ultimate).as_mut(), &game);
            assert_eq!((helpers, values.get(&chosen)), (2, values.values().max()), "seed {seed}");
            endings += 1;
        }
    }
    assert!(endings >= 3, "{endings}");
}

#[test]
fn only_best_takes_helpers() {
    let game = Variant::Ultimate.start();
    let helpers = [Level::Master, Level::Best].map(|level| {
        let choose =
            |budget: &mut Budget| engine(Variant::Ultimate).choose(&game, level, 1, budget);
        on_eight_threads(Limit::Nodes(3_000), choose).1
    });
    assert_eq!(helpers, [0, 2]);
}
