//! What a move threatens or builds.

use std::collections::BTreeSet;

use super::idea::WithCells;
use crate::game::{AnyGame, Cell, Line, Mark, Move, Pattern, Position, Step};

/// With more safe replies than this, the opponent is not hard pressed.
const MOST_REPLIES_LEFT: usize = 2;

/// The strongest first. A pattern is only given at five in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    Wins,
    /// It threatens each of these wins, and no one move stops them all.
    Fork(Vec<Move>, Option<Pattern>),
    /// It threatens to win on this cell, which the opponent is forbidden to block.
    ForcesFoul(Cell),
    /// It lines up with this cell, which the opponent's next move must leave free.
    AwaitsFadingMark(Cell),
    /// It threatens this win, and every reply allows that or another.
    Unstoppable(Move),
    /// It threatens nothing, but every reply allows a win.
    LeavesNoSafeMove,
    /// It threatens these wins, which can be stopped.
    Threat(Vec<Move>, Option<Pattern>),
    /// It makes an open three, or two.
    Three(Pattern),
    /// If the opponent did nothing, this would be a fork.
    PreparesFork(Move, Option<Pattern>),
    /// The same, for a trap that is no fork.
    PreparesTrap(Move),
    /// Every reply but these few, if any, lets the player win within two moves.
    Restricts(Vec<Move>),
    /// It joins the player's other marks on open lines, in this many directions.
    Builds(usize),
    /// In this many directions, it lies on a line that its player could fill.
    LiesOn(usize),
}

impl Attack {
    /// `next` is the position after the move.
    pub(super) fn with_a_threat(
        game: &AnyGame,
        played: Move,
        next: &dyn Position,
    ) -> WithCells<Self> {
        if let Some(trap) = Self::of_a_trap(&**game, played) {
            return Some(trap);
        }
        let (again, (pattern, marks)) = (next.passed()?, game.shape(played).unzip());
        let wins = again.wins_at_once();
        if !wins.is_empty() {
            let cells = cells_of_wins(&*again, &wins).chain(marks.into_iter().flatten()).collect();
            return Some((Self::Threat(wins, pattern), cells));
        }
        match pattern.zip(marks) {
            Some((pattern, marks)) => Some((Self::Three(pattern), marks)),
            None => Self::preparing(game, played, &*again),
        }
    }

    /// What kind of trap a move is, if it is one.
    pub(super) fn of_a_trap(position: &dyn Position, played: Move) -> WithCells<Self> {
        let next = position.with_move(played).filter(|_| position.is_a_trap(played))?;
        let Some(again) = next.passed() else {
            return Some((Self::LeavesNoSafeMove, BTreeSet::new()));
        };
        let wins = again.wins_at_once();
        let cells = cells_of_wins(&*again, &wins).collect();
        let attack = match wins[..] {
            [] => return Some(Self::without_a_threat(&*next)),
            [Move::Place(cell)] if next.is_forbidden(cell) => Self::ForcesFoul(cell),
            [win] => Self::Unstoppable(win),
            _ => {
                let pattern = position.shape(played).map(|(pattern, _)| pattern);
                Self::Fork(wins, pattern.filter(|&pattern| pattern >= Pattern::DoubleFour))
            }
        };
        Some((attack, cells))
    }

    /// What a move with no threat does: the replies that it leaves, or the lines that it adds to.
    pub(super) fn by_its_place(
        game: &AnyGame,
        played: Move,
        next: &dyn Position,
    ) -> WithCells<Self> {
        if let Some(replies) = few_safe_moves(next) {
            return Some((Self::Restricts(replies), BTreeSet::new()));
        }
        let (target, mark) = (played.target()?, game.to_move());
        let lines: Vec<Line> = game.grid().lines_through(target).collect();
        let along = |step| lines.iter().copied().filter(move |line| line.step == step);

        let is_a_partner = |cell: &Cell| *cell != target && next.fading(mark) != Some(*cell);
        let fullest = |step| {
            let open = along(step).filter_map(|line| marks_on_open_line(next, line, mark));
            let partners = open.map(|marks| Vec::from_iter(marks.into_iter().filter(is_a_partner)));
            partners.max_by_key(Vec::len).filter(|partners| !partners.is_empty())
        };
        let built: Vec<Vec<Cell>> = Step::LINES.into_iter().filter_map(fullest).collect();
        if !built.is_empty() {
            return Some((Self::Builds(built.len()), built.into_iter().flatten().collect()));
        }

        let is_open = |line| marks_on_open_line(next, line, mark).is_some();
        let open = Step::LINES.into_iter().filter(|&step| along(step).any(is_open)).count();
        (open > 0).then(|| (Self::LiesOn(open), BTreeSet::new()))
    }

    /// The opponent is to move, faces no threat, and has no safe move all the same.
    fn without_a_threat(next: &dyn Position) -> (Self, BTreeSet<Cell>) {
        let replies: Vec<_> =
            next.legal_moves().into_iter().filter_map(|reply| next.with_move(reply)).collect();
        let always_wins = |&cell: &Cell| {
            replies.iter().all(|after| after.wins_at_once().contains(&Move::Place(cell)))
        };
        match next.fading(next.to_move()).filter(always_wins).zip(replies.first()) {
            Some((cell, after)) => {
                (Self::AwaitsFadingMark(cell), after.cells_of_win(Move::Place(cell)))
            }
            None => (Self::LeavesNoSafeMove, BTreeSet::new()),
        }
    }

    /// What a move makes possible. In `again` it has been played, and its player moves once more.
    fn preparing(game: &AnyGame, played: Move, again: &dyn Position) -> WithCells<Self> {
        // Beside a threat no trap works, so then only its lines show whether it is new.
        let (target, is_a_block) = (played.target()?, !game.threats_faced().is_empty());
        let mut new_traps = again.traps().into_iter().filter_map(|trap| {
            let (attack, cells) = Self::of_a_trap(again, trap)?;
            let is_new = if is_a_block { cells.contains(&target) } else { !game.is_a_trap(trap) };
            is_new.then_some((trap, attack, cells))
        });
        if let Some((trap, attack, mut cells)) = new_traps.next() {
            cells.retain(|&cell| again.mark_at(cell).is_some() || Some(cell) == trap.target());
            return Some(match attack {
                Self::Fork(_, pattern) => (Self::PreparesFork(trap, pattern), cells),
                _ => (Self::PreparesTrap(trap), cells),
            });
        }
        let shapes = again.legal_moves().into_iter().filter_map(|follow_up| {
            let (pattern, cells) = again.shape(follow_up)?;
            let is_new = game.shape(follow_up).is_none_or(|(before, _)| before < pattern);
            (pattern >= Pattern::DoubleThree && is_new && cells.contains(&target))
                .then_some((pattern, follow_up, cells))
        });
        let (pattern, follow_up, cells) = shapes.max_by_key(|&(pattern, ..)| pattern)?;
        Some((Self::PreparesFork(follow_up, Some(pattern)), cells))
    }
}

/// The moves that do not lose within two, if they are few. In the classic game only a threat can
/// leave so few, but in the others a player can run out of moves.
pub(super) fn few_safe_moves(position: &dyn Position) -> Option<Vec<Move>> {
    let legal = Some(position.legal_moves()).filter(|_| position.as_classic().is_none())?;
    let safe = legal.iter().copied().filter(|&each| position.avoids_traps(each, &[]));
    let safe: Vec<Move> = safe.take(MOST_REPLIES_LEFT + 1).collect();
    (safe.len() <= MOST_REPLIES_LEFT && safe.len() < legal.len()).then_some(safe)
}

pub(super) fn cells_of_wins(position: &dyn Position, wins: &[Move]) -> impl Iterator<Item = Cell> {
    wins.iter().flat_map(|&win| position.cells_of_win(win))
}

/// A player's marks on a line. `None` if the other has one there, or the line would not count.
pub(super) fn marks_on_open_line(
    position: &dyn Position,
    line: Line,
    mark: Mark,
) -> Option<Vec<Cell>> {
    let is_open = line.cells().all(|cell| position.mark_at(cell) != Some(mark.other()));
    (is_open && position.is_worth_filling(line, mark))
        .then(|| line.cells().filter(|&cell| position.mark_at(cell).is_some()).collect())
}
