//! Ranks moves by the lines that they lie on, with no search.

use crate::game::{Cell, Game, Mark, SeededRng};

/// A win at once, or else the only block of one. If nothing blocks, it at least gets in the way.
pub(crate) fn forced_move(game: &Game) -> Option<Cell> {
    let mover = game.to_move();
    let block = || match game.blocks()[..] {
        [] => {
            game.threats(mover.other()).into_iter().find(|&cell| game.foul(cell, mover).is_none())
        }
        [only] => Some(only),
        _ => None,
    };
    game.threats(mover).first().copied().or_else(block)
}

/// How many free cells lie on a line that someone could still fill.
pub(crate) fn live_cells(game: &Game) -> usize {
    cell_weights(game).into_iter().filter(|&weight| weight > 0).count()
}

/// The legal cells, in the order in which they catch the eye of a player who does not look ahead.
pub(crate) fn obvious_moves(game: &Game) -> Vec<Cell> {
    ranked(game, 0, &mut SeededRng::new(0))
}

/// The legal cells, the heaviest first. Chance adds up to `noise` points to each, which
/// matters on a small board, and as many percent, which matters on a large one.
pub(crate) fn ranked(game: &Game, noise: usize, rng: &mut SeededRng) -> Vec<Cell> {
    let cell_weights = cell_weights(game);
    let mut cells: Vec<Cell> = game.legal_cells().collect();
    cells.sort_by_cached_key(|&cell| {
        let (weight, bonus) = (cell_weights[game.rules().index(cell)], rng.below(noise) as u64);
        std::cmp::Reverse(((weight + bonus) * (100 + bonus), rng.next_u64()))
    });
    cells
}

/// A line adds to each of its free cells, and four times as much for each mark that it holds.
fn cell_weights(game: &Game) -> Vec<u64> {
    let rules = game.rules();
    let mut cell_weights = vec![0; rules.area()];
    for (line, mark) in rules.lines().flat_map(|line| Mark::BOTH.map(|mark| (line, mark))) {
        let Some(missing) = game.missing_from(line, mark) else { continue };
        let factor = if mark == game.to_move() { 3 } else { 2 };
        let weight = factor << (2 * (rules.run() - missing.clone().count()));
        missing.for_each(|cell| cell_weights[rules.index(cell)] += weight);
    }
    cell_weights
}
