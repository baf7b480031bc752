//! A wrong claim is the worst fault that the engine can have.

use proptest::prelude::*;

use super::{self_play, small_engine, with_budget};
use crate::engine::classic::prove::exact::WinQuestion;
use crate::engine::{
    Budget, ClassicEngine, Level, Limit, SearchControl, USUAL_BYTES, Value, Values,
};
use crate::game::{Game, Mark};
use crate::testing::naive::{Minimax, wins_within};
use crate::testing::{any_rules, game, rules, seeded};

fn solved(game: &Game, limit: Limit) -> Option<Value> {
    Some(
        with_budget(limit, |budget| {
            ClassicEngine::new(game.rules(), USUAL_BYTES).prove(game, budget)
        })?
        .value,
    )
}

#[test]
fn empty_boards_have_their_published_values() {
    let draws = [(3, 3, 3), (4, 4, 4), (5, 4, 4), (6, 4, 4), (7, 4, 4), (5, 5, 4), (6, 6, 5)];
    let wins = [(4, 3, 3), (4, 4, 3), (6, 5, 4), (6, 6, 4)];
    for (boards, value) in [(&draws[..], Value::Draw), (&wins, Value::Win)] {
        for &(width, height, run) in boards {
            for rules in [rules(width, height, run), rules(height, width, run)] {
                assert_eq!(solved(&Game::new(rules), Limit::None), Some(value), "{rules:?}");
            }
        }
    }
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let hard = Game::new(rules(8, 8, 5));
    assert_eq!(solved(&hard, Limit::Nodes(20_000)), None);
    let stopped = SearchControl::default();
    stopped.stop();
    let budget = &mut Budget::start(Limit::None, &stopped);
    assert_eq!(small_engine(hard.rules()).prove(&hard, budget), None);
}

#[test]
fn a_memory_too_small_for_the_proof_only_costs_time() {
    for (rules, value) in [(rules(5, 5, 4), Value::Draw), (rules(6, 6, 4), Value::Win)] {
        let (mut engine, game) = (ClassicEngine::new(rules, 4 << 10), Game::new(rules));
        assert_eq!(
            with_budget(Limit::None, |budget| engine.prove(&game, budget)).unwrap().value,
            value
        );
    }
}

#[test]
fn threes_and_fours_prove_results_on_a_large_board() {
    let on_15x15 = |moves| solved(&game(rules(15, 15, 5), moves), Limit::Nodes(200_000));
    assert_eq!(on_15x15("h8 a1 i8 a15 j9 o1 j10 o15"), Some(Value::Win));
    assert_eq!(on_15x15("h8 a1 i8 a15 j9 o1 j10 o15 j8"), Some(Value::Loss));
    assert_eq!(on_15x15("h8 i9"), None);
}

/// The two provers share no search, so each checks the other where minimax is too slow.
#[test]
fn the_exact_prover_confirms_every_proof_by_threats() {
    let mut confirmed = [0; 2];
    for seed in 0..240 {
        let boards = [(5, 5, 4), (6, 5, 4), (7, 4, 4), (7, 7, 5), (8, 7, 5), (8, 8, 6), (6, 3, 3)];
        let (width, height, run) = boards[seed % boards.len()];
        let rules = rules(width, height, run);
        let game = self_play(rules, Level::Easy, seed as u64, rules.area() / 5 + seed % 11);
        let mut engine = small_engine(rules);
        let by_threats =
            with_budget(Limit::None, |budget| engine.forcing().prove(&game, 2_000, budget));
        let Some(proof) = by_threats else { continue };
        let is_win = proof.value == Value::Win;
        let (position, winner) = match is_win {
            true => (game.after(proof.best), game.to_move()),
            false => (game.clone(), game.to_move().other()),
        };
        let exact = with_budget(Limit::None, |budget| {
            engine.wins(&position, WinQuestion::ever(winner), budget)
        });
        assert_eq!(exact, Ok(true), "{proof:?} of {game:?}");
        confirmed[usize::from(is_win)] += 1;
    }
    assert!(confirmed.iter().all(|&count| count >= 10), "only {confirmed:?} were checked");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_value_equals_plain_minimax(rules in any_rules(5), seed: u64, free in 5..=10usize) {
        let game = self_play(rules, Level::Easy, seed, rules.area().saturating_sub(free));
        prop_assume!(game.free_count() <= 10);
        let (mut minimax, mut engine) = (Minimax::default(), small_engine(rules));
        let proof = with_budget(Limit::None, |budget| engine.prove(&game, budget)).unwrap();
        prop_assert_eq!(proof.value, minimax.value(&game));
        prop_assert_eq!(proof.value, minimax.of_move(&game, proof.best));
        let mut values = Values::new();
        with_budget(Limit::None, |budget| engine.prove_each(&game, &mut values, budget, &mut |_| {}));
        prop_assert_eq!(values, minimax.each(&game));
    }

    #[test]
    fn a_win_within_a_horizon_equals_plain_search(rules in any_rules(4), seed: u64, moves in 2..9usize) {
        let game = self_play(rules, Level::Random, seed, moves.max(rules.area() - 9));
        let mut engine = small_engine(rules);
        for (mark, horizon) in Mark::BOTH.into_iter().flat_map(|m| (1..=3).map(move |h| (m, h))) {
            let question = WinQuestion::within(horizon, mark);
            let found = with_budget(Limit::None, |budget| engine.wins(&game, question, budget));
            prop_assert_eq!(found, Ok(wins_within(&game, mark, horizon)), "{} in {}", mark, horizon);
        }
    }
}
