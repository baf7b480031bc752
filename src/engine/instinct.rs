//! How moves look at a glance, with no search.

use crate::game::{Cell, Dice, Game, Mark};

/// A win at once, or else the block of one.
pub(crate) fn forced_move(game: &Game) -> Option<Cell> {
    let threat = |mark| game.threats(mark).first().copied();
    threat(game.to_move()).or_else(|| threat(game.to_move().other()))
}

/// How many free cells lie on a line that someone could still fill.
pub(super) fn live_cells(game: &Game) -> usize {
    appeals(game).into_iter().filter(|&appeal| appeal > 0).count()
}

/// The free cells, the most appealing first. Chance adds up to `whim` points to each, which
/// matters on a small board, and as many percent, which matters on a large one.
pub(super) fn ranked(game: &Game, whim: usize, dice: &mut Dice) -> Vec<Cell> {
    let appeals = appeals(game);
    let mut cells: Vec<Cell> = game.free_cells().collect();
    cells.sort_by_cached_key(|&cell| {
        let (appeal, luck) = (appeals[game.rules().index(cell)], dice.below(whim) as u64);
        std::cmp::Reverse(((appeal + luck) * (100 + luck), dice.throw()))
    });
    cells
}

/// A line adds to each of its free cells, and four times as much for each mark that it holds.
fn appeals(game: &Game) -> Vec<u64> {
    let rules = game.rules();
    let mut appeals = vec![0; rules.area()];
    for (line, mark) in rules.lines().flat_map(|line| Mark::BOTH.map(|mark| (line, mark))) {
        let Some(missing) = game.missing_from(line, mark) else { continue };
        let urge = if mark == game.to_move() { 3 } else { 2 };
        let appeal = urge << (2 * (rules.run() - missing.clone().count()));
        missing.for_each(|cell| appeals[rules.index(cell)] += appeal);
    }
    appeals
}
