//! The tactics that the classic game's hints name.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Cell, Explanation, Game, Mark, Move, Pattern, Status, Tactic};

pub(super) fn explain(game: &Game, cell: Cell) -> Option<Explanation> {
    let (mark, next) = (game.to_move(), game.after(cell));
    let threats = next.threats(mark);
    let mut stopped = game.threats(mark.other());
    stopped.retain(|&threat| threat == cell || !next.referee().wins(threat, mark.other()));
    let is_safe = next.threats(mark.other()).is_empty();

    let (tactic, cells) = if game.threats(mark).contains(&cell) {
        (Tactic::Wins, lines_towards(game, mark, &[cell], 1))
    } else if let [threat] = threats[..]
        && is_safe
        && next.foul(threat, mark.other()).is_some()
    {
        (Tactic::ForcesFoul(threat), lines_towards(&next, mark, &threats, 1))
    } else if !stopped.is_empty() {
        let is_named = game.rules().is_five_in_a_row() && is_safe;
        let tactic = if is_named { Tactic::Stops(Pattern::Four) } else { Tactic::Blocks };
        (tactic, lines_towards(game, mark.other(), &stopped, 1))
    } else if game.rules().is_five_in_a_row() {
        five_in_a_row_tactic(game, cell)?
    } else if threats.len() > 1 {
        (Tactic::Forks(placements(&threats)), lines_towards(&next, mark, &threats, 1))
    } else {
        let theirs = Some(forks(game, mark.other())).filter(|forks| !forks.is_empty())?;
        let cells = lines_towards(game, mark.other(), &theirs, 2);
        forks(&next, mark.other())
            .is_empty()
            .then(|| (Tactic::StopsFork(placements(&theirs)), cells))?
    };
    Some(Explanation { tactic, cells })
}

/// Whether every move of the player to move is a four with one block at most, up to a five.
pub(super) fn is_a_win_by_fours(game: &Game, line: &[Move]) -> bool {
    let (mut game, winner) = (game.clone(), game.to_move());
    let is_forced = line.iter().all(|played| {
        let Some(cell) = played.target() else { return false };
        let has_no_choice = game.to_move() == winner
            || (!game.threats(winner).is_empty()
                && game.blocks().iter().all(|&block| block == cell));
        game = game.after(cell);
        has_no_choice
    });
    is_forced && game.rules().is_five_in_a_row() && game.status() == Status::Win(winner)
}

pub(super) fn placements(cells: &[Cell]) -> Vec<Move> {
    cells.iter().copied().map(Move::Place).collect()
}

/// The most pressing of what a move makes, stops and takes away.
fn five_in_a_row_tactic(game: &Game, cell: Cell) -> Option<(Tactic, BTreeSet<Cell>)> {
    let (mark, referee) = (game.to_move(), game.referee());
    let made = referee.shape(cell, mark);
    let open_three = |game: &Game| {
        let (end, (_, mut marks)) = game.free_cells().find_map(|end| {
            let shape = game.referee().shape(end, mark.other())?;
            (shape.0 == Pattern::OpenFour).then_some((end, shape))
        })?;
        marks.remove(&end);
        Some(marks)
    };
    let stopped = open_three(game).filter(|_| open_three(&game.after(cell)).is_none());
    match (made, stopped) {
        (Some((pattern, marks)), stopped) if pattern >= Pattern::FourThree || stopped.is_none() => {
            Some((Tactic::Makes(pattern), marks))
        }
        (_, Some(marks)) => Some((Tactic::Stops(Pattern::OpenThree), marks)),
        _ => {
            let (pattern, marks) = referee.shape(cell, mark.other())?;
            (pattern >= Pattern::DoubleThree).then_some((Tactic::Prevents(pattern), marks))
        }
    }
}

/// The cells where `mark` would make two threats at once, if it has none yet. This counts full
/// lines, so it is only for freestyle.
fn forks(game: &Game, mark: Mark) -> Vec<Cell> {
    let mut threats_made: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
    for missing in game.rules().lines().filter_map(|line| game.missing_from(line, mark)) {
        if let [a, b] = missing.collect::<Vec<_>>()[..] {
            threats_made.entry(a).or_default().insert(b);
            threats_made.entry(b).or_default().insert(a);
        }
    }
    threats_made.into_iter().filter(|(_, made)| made.len() > 1).map(|(cell, _)| cell).collect()
}

/// The `targets`, and the marks on each line that lacks this many cells, a target among them.
fn lines_towards(game: &Game, mark: Mark, targets: &[Cell], lacking: usize) -> BTreeSet<Cell> {
    let lines = game.rules().lines().filter(|&line| {
        game.missing_from(line, mark).is_some_and(|mut missing| {
            missing.clone().count() == lacking && missing.any(|cell| targets.contains(&cell))
        })
    });
    let marks = lines.flat_map(|line| line.cells()).filter(|&cell| game.mark_at(cell).is_some());
    marks.chain(targets.iter().copied()).collect()
}
