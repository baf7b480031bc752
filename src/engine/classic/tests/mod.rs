mod cuts;
mod five_rules;
mod levels;
mod proofs;
mod set_up;
mod shortest_fours;
mod threads;

use super::ClassicEngine;
use crate::engine::{Budget, Level, Limit, SearchControl};
use crate::game::{Cell, Game, Rules};

fn with_budget<T>(limit: Limit, task: impl FnOnce(&mut Budget) -> T) -> T {
    task(&mut Budget::start(limit, &SearchControl::default()))
}

fn small_engine(rules: Rules) -> ClassicEngine {
    ClassicEngine::new(rules, 4 << 20)
}

fn chosen(game: &Game, level: Level, seed: u64) -> Option<Cell> {
    let limit = if game.rules().area() <= 16 { Limit::None } else { Limit::Nodes(3_000) };
    with_budget(limit, |budget| small_engine(game.rules()).choose_cell(game, level, seed, budget))
}

/// A position that a level reaches against itself. Random moves seldom leave anything to prove.
fn self_play(rules: Rules, level: Level, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(rules);
    while game.moves().len() < moves {
        let next = game.after(chosen(&game, level, seed).unwrap());
        if next.is_over() {
            break;
        }
        game = next;
    }
    game
}
