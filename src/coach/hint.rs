//! A best move, and a reason for it that is true of the position.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Engine, Meter, Traps, Value, forced_move};
use crate::game::{Cell, Dice, Game, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) cell: Cell,
    pub(crate) mark: Mark,
    pub(crate) reason: Reason,
    /// The other cells that the reason rests on.
    pub(crate) concerned: BTreeSet<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    Blocks,
    /// It threatens to win at each of these cells.
    Forks(Vec<Cell>),
    /// The opponent could have forked at these cells, and now can nowhere.
    StopsFork(Vec<Cell>),
    /// The move is proven to have this value, and no other has a higher one.
    Proven(Value),
    LooksStrongest,
}

/// `None` once the game is over.
pub(crate) fn hint(game: &Game, seed: u64, meter: &mut Meter) -> Option<Hint> {
    if game.is_over() {
        return None;
    }
    let (cell, value) = advice(game, seed, meter)?;
    let (mark, next) = (game.to_move(), game.after(cell));
    let (threats, their_forks) = (next.threats(mark), forks(game, mark.other()));
    let stops_forks = || !their_forks.is_empty() && forks(&next, mark.other()).is_empty();

    let (reason, mut concerned) = if game.threats(mark).contains(&cell) {
        (Reason::Wins, marks_towards(game, mark, &[cell], 1))
    } else if game.threats(mark.other()).contains(&cell) {
        (Reason::Blocks, marks_towards(game, mark.other(), &[cell], 1))
    } else if threats.len() > 1 {
        let concerned =
            &marks_towards(&next, mark, &threats, 1) | &threats.iter().copied().collect();
        (Reason::Forks(threats), concerned)
    } else if matches!(value, None | Some(Value::Draw)) && stops_forks() {
        let marks = marks_towards(game, mark.other(), &their_forks, 2);
        let concerned = &marks | &their_forks.iter().copied().collect();
        (Reason::StopsFork(their_forks), concerned)
    } else {
        (value.map_or(Reason::LooksStrongest, Reason::Proven), BTreeSet::new())
    };
    concerned.remove(&cell);
    Some(Hint { cell, mark, reason, concerned })
}

fn advice(game: &Game, seed: u64, meter: &mut Meter) -> Option<(Cell, Option<Value>)> {
    if let Some(cell) = forced_move(game) {
        return Some((cell, None));
    }
    let (mut engine, dice) = (Engine::new(game.rules()), &mut Dice::for_move(game, seed));
    match meter.with_share(0.5, |meter| engine.perfect_move(game, Traps::OneMoveDeep, dice, meter))
    {
        Some(proof) => Some((proof.best, Some(proof.value))),
        None => Some((engine.guess(game, &[], meter)?, None)),
    }
}

/// The cells where `mark` would make two threats at once, if it has none yet.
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

/// The marks on the lines that lack this many cells, one of the `targets` among them.
fn marks_towards(game: &Game, mark: Mark, targets: &[Cell], lacking: usize) -> BTreeSet<Cell> {
    let lines = game.rules().lines().filter(|&line| {
        game.missing_from(line, mark).is_some_and(|mut missing| {
            missing.clone().count() == lacking && missing.any(|cell| targets.contains(&cell))
        })
    });
    lines.flat_map(|line| line.cells()).filter(|&cell| game.mark_at(cell).is_some()).collect()
}
