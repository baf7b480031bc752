//! Helpers may change how soon an answer comes, but never a proven value. Nothing that is asserted
//! here depends on when a thread runs.

use super::{self_play, small_engine, with_budget};
use crate::engine::tests::on_eight_threads;
use crate::engine::{Budget, ClassicEngine, Level, Limit, USUAL_BYTES, Value};
use crate::game::{Game, Rules};
use crate::testing::{game, rules};

#[test]
fn eight_threads_prove_what_one_does() {
    let mut helped = 0;
    for seed in 0..16 {
        let rules = [rules(7, 4, 4), rules(7, 7, 5)][seed % 2];
        let game = self_play(rules, Level::Medium, seed as u64, seed / 4);
        let prove =
            |game: &Game, budget: &mut Budget| small_engine(rules).prove(game, budget).unwrap();
        let (proof, helpers) = on_eight_threads(Limit::None, |budget| prove(&game, budget));
        let alone = with_budget(Limit::None, |budget| {
            [prove(&game, budget).value, -prove(&game.after(proof.best), budget).value]
        });
        assert_eq!([proof.value; 2], alone, "{game:?}");
        helped += usize::from(helpers > 0);
    }
    // One thread does the first nodes alone, and so decides alike on every run to ask for help.
    assert!(helped > 0);
}

#[test]
fn threads_that_share_out_the_defences_prove_a_loss_and_no_more() {
    let prove = |moves, limit| {
        let (game, mut engine) =
            (game(Rules::GOMOKU, moves), ClassicEngine::new(Rules::GOMOKU, USUAL_BYTES));
        let by_threats = |budget: &mut Budget| engine.forcing().prove(&game, 100_000, budget);
        let (proof, helpers) = on_eight_threads(limit, by_threats);
        assert!(helpers > 0);
        proof.map(|proof| proof.value)
    };
    // X has two open twos that meet, and O nothing, so each of O's moves needs a refutation.
    assert_eq!(prove("h8 a1 i8 a15 j9 o1 j10", Limit::None), Some(Value::Loss));
    assert_eq!(prove("h8 i9", Limit::Nodes(120_000)), None);
}

#[test]
fn helpers_join_a_search_and_end_with_it() {
    let game = game(Rules::GOMOKU, "h8 i9");
    let mut engine = ClassicEngine::new(Rules::GOMOKU, USUAL_BYTES);
    let (cell, helpers) = on_eight_threads(Limit::Nodes(40_000), |budget| {
        engine.choose_cell(&game, Level::Best, 1, budget)
    });
    assert_eq!((helpers, game.mark_at(cell.unwrap())), (7, None));
}

#[test]
fn the_small_game_needs_no_helper() {
    let prove = |budget: &mut Budget| {
        small_engine(Rules::CLASSIC).prove(&Game::new(Rules::CLASSIC), budget).unwrap().value
    };
    assert_eq!(on_eight_threads(Limit::None, prove), (Value::Draw, 0));
}
