//! Helpers may change how soon an answer comes, but never a proven value.

use super::{self_play, small_engine, with_budget};
use crate::engine::{Budget, Level, Limit, SearchControl, Threads, Value};
use crate::game::{Game, Rules};
use crate::testing::{game, rules};

/// Gives the answer, and whether any other thread counted a node.
fn on_eight_threads<T>(limit: Limit, task: impl FnOnce(&mut Budget) -> T) -> (T, bool) {
    let control = SearchControl::default();
    control.allow(Threads::Exactly(8.try_into().unwrap()));
    let mut budget = Budget::start(limit, &control);
    let (answer, own_nodes) = (task(&mut budget), budget.nodes());
    drop(budget);
    (answer, control.nodes() > own_nodes)
}

#[test]
fn eight_threads_prove_what_one_does() {
    let mut helped = 0;
    for seed in 0..16 {
        let rules = [rules(7, 4, 4), rules(7, 7, 5)][seed % 2];
        let game = self_play(rules, Level::Medium, seed as u64, seed / 4);
        let prove =
            |game: &Game, budget: &mut Budget| small_engine(rules).prove(game, budget).unwrap();
        let (proof, had_help) = on_eight_threads(Limit::None, |budget| prove(&game, budget));
        let alone = with_budget(Limit::None, |budget| {
            [prove(&game, budget).value, -prove(&game.after(proof.best), budget).value]
        });
        assert_eq!([proof.value; 2], alone, "{game:?}");
        helped += usize::from(had_help);
    }
    assert!(helped > 0);
}

#[test]
fn helpers_join_a_search_and_end_with_it() {
    let game = game(Rules::GOMOKU, "h8 i9");
    let mut engine = crate::engine::ClassicEngine::new(Rules::GOMOKU, crate::engine::USUAL_BYTES);
    let (cell, had_help) = on_eight_threads(Limit::Nodes(40_000), |budget| {
        engine.choose_cell(&game, Level::Best, 1, budget)
    });
    assert!(had_help && game.mark_at(cell.unwrap()).is_none());
}

#[test]
fn the_small_game_needs_no_helper() {
    let prove = |budget: &mut Budget| {
        small_engine(Rules::CLASSIC).prove(&Game::new(Rules::CLASSIC), budget).unwrap().value
    };
    assert_eq!(on_eight_threads(Limit::None, prove), (Value::Draw, false));
}
