//! The plain lessons: a win, a block or a threat that was there to be seen. They hold whatever the
//! position is worth, and need no engine.

use std::collections::BTreeSet;

use super::attack::Attack;
use super::idea::Idea;
use super::shortest::last_defence;
use crate::game::{AnyGame, Cell, Move, Pattern, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Oversight {
    pub(crate) kind: OversightKind,
    /// Every move that avoids it. There is one at least.
    pub(crate) instead: Vec<Move>,
    /// The win that the player missed, or the opponent's reply.
    pub(crate) chance: Idea,
    pub(crate) warning: Option<WarningSign>,
    /// From that reply to the opponent's win. It is empty after a missed win.
    pub(crate) punishment: Vec<Move>,
}

/// The plainest first. The names are those of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub(crate) enum OversightKind {
    /// The player could have won with this move.
    #[strum(serialize = "missed-win")]
    Win,
    /// It lets the opponent win with the next move.
    #[strum(serialize = "missed-block")]
    Block,
    /// It lets the opponent force a win in two.
    #[strum(serialize = "missed-threat")]
    Threat,
}

/// What the opponent had on the board before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WarningSign {
    /// This many marks side by side, and room for the one that wins.
    Row(usize),
    /// A line that lacked one mark in its middle, or a piece that could slide into line.
    Gap,
    OpenThree,
}

impl Oversight {
    pub(super) fn of(game: &AnyGame, played: Move) -> Option<Self> {
        let (next, wins) = (game.after(played), game.wins_at_once());
        if next.status() == Status::Win(game.to_move()) {
            return None;
        }
        if let Some(&win) = wins.first() {
            return Some(Self {
                kind: OversightKind::Win,
                instead: wins,
                chance: Idea::of(game, win),
                warning: None,
                punishment: Vec::new(),
            });
        }
        match next.wins_at_once().first() {
            Some(&reply) => Self::missed_block(game, &next, reply),
            None => Self::missed_threat(game, &next),
        }
    }

    fn missed_block(game: &AnyGame, next: &AnyGame, reply: Move) -> Option<Self> {
        let instead = Some(game.safe_moves()).filter(|safe| !safe.is_empty())?;
        let (chance, was_a_threat) = (Idea::of(next, reply), game.threats_faced().contains(&reply));
        let warning = was_a_threat.then(|| WarningSign::of_a_line(&chance.attack_cells, reply));
        Some(Self { kind: OversightKind::Block, instead, chance, warning, punishment: vec![reply] })
    }

    fn missed_threat(game: &AnyGame, next: &AnyGame) -> Option<Self> {
        let traps = Some(next.traps()).filter(|traps| !traps.is_empty())?;
        let instead = Some(game.answers_to(&traps)).filter(|answers| !answers.is_empty())?;
        // A fork is the easiest trap to see.
        let fork = traps.iter().find(|&&trap| next.after(trap).threats_faced().len() > 1);
        let mut chance = Idea::of(next, *fork.unwrap_or(&traps[0]));

        let is_an_open_four =
            matches!(chance.attack, Some(Attack::Fork(_, Some(Pattern::OpenFour))));
        let was_an_open_three = is_an_open_four && game.traps_faced().contains(&chance.played);
        if was_an_open_three {
            chance.attack_cells.retain(|&cell| game.mark_at(cell).is_some());
        }
        let trapped = next.after(chance.played);
        let defence = last_defence(&trapped)?;
        let &win = trapped.after(defence).wins_at_once().first()?;
        Some(Self {
            kind: OversightKind::Threat,
            instead,
            warning: was_an_open_three.then_some(WarningSign::OpenThree),
            punishment: vec![chance.played, defence, win],
            chance,
        })
    }
}

impl WarningSign {
    /// The cells are those of a whole line, in reading order.
    fn of_a_line(cells: &BTreeSet<Cell>, win: Move) -> Self {
        let is_at_an_end = [cells.first(), cells.last()].contains(&win.target().as_ref());
        let (rows, columns): (BTreeSet<usize>, BTreeSet<usize>) =
            cells.iter().map(|cell| (cell.row(), cell.column())).unzip();
        // One move can fill two lines at once.
        let is_one_line = [rows.len(), columns.len()].iter().all(|&n| n == 1 || n == cells.len());
        if is_at_an_end && is_one_line { Self::Row(cells.len() - 1) } else { Self::Gap }
    }
}
