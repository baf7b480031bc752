mod levels;
mod proofs;

use super::{Engine, Level, Limit, Meter, Watch};
use crate::game::{Cell, Game, Rules};

fn metered<T>(limit: Limit, task: impl FnOnce(&mut Meter) -> T) -> T {
    task(&mut Meter::start(limit, &Watch::default()))
}

fn small_engine(rules: Rules) -> Engine {
    Engine::with_memory(rules, 4 << 20)
}

fn chosen(game: &Game, level: Level, seed: u64) -> Option<Cell> {
    let limit = if game.rules().area() <= 16 { Limit::None } else { Limit::Nodes(3_000) };
    metered(limit, |meter| small_engine(game.rules()).choose(game, level, seed, meter))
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
