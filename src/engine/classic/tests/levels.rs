//! How each level plays.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{chosen, self_play, small_engine};
use crate::engine::classic::evaluate::heuristic::live_cells;
use crate::engine::{Budget, Level, Limit, SearchControl, Value};
use crate::game::notation::Named;
use crate::game::{Game, Mark, Rules, Status};
use crate::testing::naive::{Minimax, open_classic_positions, wins_within};
use crate::testing::{any_game, cell, game, rules, seeded};

/// How often a level that plays `mark` ends with each status against a random opponent.
fn chance(status: Status, game: &Game, (level, mark, seed): (Level, Mark, u64)) -> f64 {
    let of = |cell| chance(status, &game.after(cell), (level, mark, seed));
    match game.status() {
        Status::Continue if game.to_move() == mark => of(chosen(game, level, seed).unwrap()),
        Status::Continue => game.free_cells().map(of).sum::<f64>() / game.free_count() as f64,
        ending => f64::from(ending == status),
    }
}

fn over_seeds(status: Status, level: Level, mark: Mark) -> f64 {
    const SEEDS: u64 = 24;
    let game = Game::new(Rules::CLASSIC);
    (0..SEEDS).map(|seed| chance(status, &game, (level, mark, seed))).sum::<f64>() / SEEDS as f64
}

/// Every reply leads to one of these positions, so this covers every game.
#[test]
fn best_keeps_the_value_of_every_classic_position_and_wastes_no_move() {
    let mut minimax = Minimax::default();
    for (seed, game) in (0..).zip(open_classic_positions()) {
        let (best, value) = (chosen(&game, Level::Best, seed).unwrap(), minimax.value(&game));
        assert_eq!(minimax.of_move(&game, best), value, "{best} after {:?}", game.moves());

        let length =
            |cell, winner| (0..).find(|&moves| wins_within(&game.after(cell), winner, moves));
        let (we, they) = (game.to_move(), game.to_move().other());
        let equals = minimax.each(&game).into_iter().filter(|&(_, other)| other == value);
        let equals = equals.map(|(cell, _)| cell);
        match value {
            Value::Win => assert_eq!(
                length(best, we),
                equals.filter_map(|equal| length(equal.target().unwrap(), we)).min()
            ),
            Value::Loss => {
                assert_eq!(
                    length(best, they),
                    equals.filter_map(|equal| length(equal.target().unwrap(), they)).max()
                )
            }
            Value::Draw => {}
        }
    }
}

#[test]
fn best_keeps_the_value_on_4x3_and_4x4() {
    for (rules, least_moves) in [(rules(4, 3, 3), 0), (rules(4, 4, 3), 5), (rules(4, 4, 4), 6)] {
        let mut minimax = Minimax::default();
        for seed in 0..20 {
            let game = self_play(rules, Level::Random, seed, least_moves + seed as usize % 4);
            if game.moves().len() >= least_moves {
                let best = chosen(&game, Level::Best, seed).unwrap();
                assert_eq!(minimax.of_move(&game, best), minimax.value(&game), "{game:?}");
            }
        }
    }
}

#[test]
fn best_sets_traps_for_a_random_opponent() {
    let [as_x, as_o] = Mark::BOTH.map(|mark| over_seeds(Status::Win(mark), Level::Best, mark));
    assert!(as_x >= 0.985 && as_o >= 0.89, "it wins {as_x} as X and {as_o} as O");
}

/// The last moves are solved whatever the limit, but the choice among them has to keep to it.
#[test]
fn best_keeps_to_its_limit_when_a_large_board_is_nearly_full() {
    for seed in 0..40 {
        let (game, control) =
            (self_play(rules(9, 9, 7), Level::Easy, seed, 72), SearchControl::default());
        let mut engine = small_engine(game.rules());
        engine
            .choose_cell(&game, Level::Best, 0, &mut Budget::start(Limit::Nodes(500), &control))
            .unwrap();
        let most = if live_cells(&game) == 0 { 100 } else { 1_000 };
        assert!(control.nodes() < most, "{} nodes for {game:?}", control.nodes());
    }
}

#[test]
fn only_best_cannot_be_beaten_on_3x3() {
    for &level in Level::ALL {
        let losses = over_seeds(Status::Win(Mark::X), level, Mark::O);
        assert_eq!(losses == 0.0, level == Level::Best, "{level:?} loses {losses}");
    }
}

/// X plays as `best` does, and so sets traps, from each kind of first move.
#[test]
fn on_3x3_each_level_below_best_loses_a_third_as_o_and_each_step_is_felt() {
    const GAMES: u64 = 150;
    let mut engine = small_engine(Rules::CLASSIC);
    let mut is_lost = |first, level, seed| {
        let (mut game, control) = (game(Rules::CLASSIC, first), SearchControl::default());
        while !game.is_over() {
            let level = if game.to_move() == Mark::X { Level::Best } else { level };
            let budget = &mut Budget::start(Limit::None, &control);
            game.play(engine.choose_cell(&game, level, seed, budget).unwrap()).unwrap();
        }
        game.status() == Status::Win(Mark::X)
    };
    for first in ["a1", "b2", "b1"] {
        let losses = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master]
            .map(|level| (0..GAMES).filter(|&seed| is_lost(first, level, seed)).count() as u64);
        let [easy, medium, hard, ..] = losses;
        assert!(losses.iter().all(|&lost| lost >= GAMES / 3), "{losses:?} from {first}");
        // Only a corner leaves so many ways to go wrong that the levels can be told apart.
        let is_felt = easy > medium + GAMES / 10 && medium > hard + GAMES / 10;
        assert!(is_felt || first != "a1", "{losses:?}");
    }
}

#[test]
fn every_level_above_random_takes_a_win_and_blocks_a_loss() {
    for (&level, seed) in Level::ALL[1..].iter().flat_map(|l| (0..8).map(move |seed| (l, seed))) {
        let on = |rules, moves| chosen(&game(rules, moves), level, seed);
        assert_eq!(on(Rules::CLASSIC, "a1 a2 b1 b2"), Some(cell("c1")));
        assert_eq!(on(Rules::CLASSIC, "a1 b2 b1"), Some(cell("c1")));
        assert_eq!(on(rules(20, 20, 5), "t1 a9 t2 b9 t3 k4 t5"), Some(cell("t4")));
    }
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    for (rules, moves) in [(Rules::CLASSIC, 4), (rules(15, 15, 5), 6)] {
        for &level in Level::ALL {
            let opening = |seed| self_play(rules, level, seed, moves).moves().to_vec();
            assert_eq!(opening(1), opening(1));
            assert!((0..6).map(opening).collect::<BTreeSet<_>>().len() >= 3, "{level:?} {rules:?}");
        }
    }
}

#[test]
fn best_beats_easy_with_either_mark_whatever_the_run() {
    for (side, run) in [(9, 4), (15, 5), (20, 6), (20, 8)] {
        for mark in Mark::BOTH {
            let mut game = Game::new(rules(side, side, run));
            while !game.is_over() {
                let level = if game.to_move() == mark { Level::Best } else { Level::Easy };
                game.play(chosen(&game, level, 1).unwrap()).unwrap();
            }
            assert_eq!(game.status(), Status::Win(mark), "{game:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_level_has_a_legal_move_until_the_game_is_over(game in any_game(20), seed: u64) {
        for &level in Level::ALL {
            let is_legal = chosen(&game, level, seed).map(|cell| game.clone().play(cell).is_ok());
            prop_assert_eq!(is_legal, (!game.is_over()).then_some(true));
        }
    }
}
