//! What a move stops.

use std::collections::BTreeSet;

use super::attack::{Attack, cells_of_wins, few_safe_moves, marks_on_open_line};
use super::idea::WithCells;
use crate::game::{AnyGame, Move, Pattern, Position, Status};

/// One mark is hardly a line to get in the way of.
const LEAST_MARKS_IN_A_LINE: usize = 2;

/// The most pressing first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defence {
    /// The opponent could have won at once, and now cannot.
    Blocks,
    /// The same at five in a row, where that is called a four.
    BlocksFour,
    /// The opponent could have made an open four, and now has no trap.
    BlocksOpenThree,
    /// The opponent could have forked with these moves, and now has no trap.
    StopsFork(Vec<Move>),
    /// The same, for a trap that is no fork.
    StopsTrap(Move),
    /// It stops one threat or trap, and leaves another.
    StopsOne,
    /// It is a threat, after whose block the opponent still has this trap.
    PutsOff(Move),
    /// Every other move lets the opponent win within two.
    OnlySafeMove,
    /// The opponent would have made this on the same cell.
    Prevents(Pattern),
    /// It spoils a line on which the opponent had several marks.
    Obstructs,
}

impl Defence {
    /// `next` is the position after the move.
    pub(super) fn of_a_threat(
        position: &dyn Position,
        played: Move,
        next: &dyn Position,
    ) -> WithCells<Self> {
        let passed = position.passed()?;
        let (mut threats, left) = (passed.wins_at_once(), next.wins_at_once());
        if threats.is_empty() {
            return left.is_empty().then(|| Self::of_a_trap(position, played, next))?;
        }
        // A move that draws the game leaves no threat, but that alone is no block.
        let is_on = next.status() == Status::Continue;
        threats.retain(|win| win.target() == played.target() || (is_on && !left.contains(win)));
        let is_five_in_a_row =
            position.as_classic().is_some_and(|game| game.rules().is_five_in_a_row());
        let defence = match (left.is_empty(), is_five_in_a_row) {
            (true, true) => Self::BlocksFour,
            (true, false) => Self::Blocks,
            (false, _) => Self::StopsOne,
        };
        (!threats.is_empty()).then(|| (defence, cells_of_wins(&*passed, &threats).collect()))
    }

    /// What a move avoids or spoils, where there is no threat to meet.
    pub(super) fn by_its_place(game: &AnyGame, played: Move) -> WithCells<Self> {
        if few_safe_moves(&**game).is_some_and(|safe| safe == [played]) {
            return Some((Self::OnlySafeMove, BTreeSet::new()));
        }
        if let Some((pattern, cells)) = game.passed().and_then(|passed| passed.shape(played))
            && pattern >= Pattern::DoubleThree
        {
            return Some((Self::Prevents(pattern), cells));
        }
        let (opponent, lines) =
            (game.to_move().other(), game.grid().lines_through(played.target()?));
        let fullest = lines.filter_map(|line| marks_on_open_line(&**game, line, opponent));
        let marks =
            fullest.max_by_key(Vec::len).filter(|marks| marks.len() >= LEAST_MARKS_IN_A_LINE);
        Some((Self::Obstructs, marks?.into_iter().collect()))
    }

    fn of_a_trap(position: &dyn Position, played: Move, next: &dyn Position) -> WithCells<Self> {
        let (passed, traps) = (position.passed()?, position.traps_faced());
        if let Some(trap) = position.trap_put_off(played, &traps) {
            return Some((Self::PutsOff(trap), BTreeSet::new()));
        }
        // No trap works while there is a threat to block, so a threat only counts as stopping those
        // whose lines it stands in.
        let is_a_threat = !next.threats_faced().is_empty();
        let (mut stopped, mut cells) = (Vec::new(), BTreeSet::new());
        for &trap in &traps {
            let (attack, lines) = Attack::of_a_trap(&*passed, trap)?;
            let is_in_the_way = played.target().is_some_and(|cell| lines.contains(&cell));
            if !next.is_a_trap(trap) && (is_in_the_way || !is_a_threat) {
                cells.extend(lines.into_iter().filter(|&cell| position.mark_at(cell).is_some()));
                stopped.push((trap, attack));
            }
        }

        let forks: Vec<Move> = stopped
            .iter()
            .filter_map(|(trap, attack)| matches!(attack, Attack::Fork(..)).then_some(*trap))
            .collect();
        let is_of_an_open_three = stopped
            .iter()
            .any(|(_, attack)| matches!(attack, Attack::Fork(_, Some(Pattern::OpenFour))));
        let &(trap, _) = stopped.first()?;
        let defence = if !position.avoids_traps(played, &traps) {
            Self::StopsOne
        } else if is_of_an_open_three {
            Self::BlocksOpenThree
        } else if forks.is_empty() {
            cells.extend(trap.target());
            Self::StopsTrap(trap)
        } else {
            cells.extend(forks.iter().filter_map(|fork| fork.target()));
            Self::StopsFork(forks)
        };
        Some((defence, cells))
    }
}
