//! Fair openings.

use super::{engine, with_nodes};
use crate::engine::{SearchControl, Value};
use crate::game::{AnyGame, GomokuRule, Rules, Variant};
use crate::testing::naive::Minimax;
use crate::testing::{as_classic, rules};

fn dealt(variant: Variant, seed: u64) -> AnyGame {
    variant.fair_opening(seed, &SearchControl::default()).unwrap()
}

#[test]
fn an_opening_repeats_with_its_seed_and_its_search_can_be_stopped() {
    let renju = Variant::Classic(Rules::GOMOKU.under(GomokuRule::Renju).unwrap());
    let [first, again, other] = [1, 1, 2].map(|seed| dealt(renju, seed));
    assert!(first == again && first != other && first.moves().len() == 4);
    let stopped = SearchControl::default();
    stopped.stop();
    assert_eq!(renju.fair_opening(1, &stopped), None);
}

#[test]
fn with_a_short_run_an_opening_is_a_draw() {
    for seed in 0..20 {
        let opening = as_classic(&dealt(Variant::DEFAULT, seed));
        assert_eq!((opening.moves().len(), Minimax::default().value(&opening)), (2, Value::Draw));
    }
    for variant in [rules(5, 5, 4), rules(6, 6, 4), rules(12, 3, 4)].map(Variant::Classic) {
        for opening in (0..3).map(|seed| dealt(variant, seed)) {
            let proof = with_nodes(u64::MAX, |budget| engine(variant).solve(&opening, budget));
            assert_eq!(proof.unwrap().value, Value::Draw, "{opening:?}");
        }
    }
}

#[test]
fn a_board_that_is_too_large_for_its_run_has_none() {
    for board in [rules(4, 3, 3), rules(15, 15, 3), rules(7, 7, 4), rules(15, 15, 4)] {
        assert!(!Variant::Classic(board).has_fair_openings());
    }
}
