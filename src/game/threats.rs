//! What a player can see by looking a move or two ahead, in any game. It only asks the rules.
//!
//! A threat would win at once on its player's next turn. A trap is a move after which every reply
//! allows such a win. Most traps are forks, which make two threats at once.

use std::collections::BTreeSet;

use super::cell::Cell;
use super::mark::Status;
use super::moves::Move;
use super::nine::{Place, Places};
use super::position::Position;

impl dyn Position {
    /// The moves with which the player to move wins at once.
    pub(crate) fn wins_at_once(&self) -> Vec<Move> {
        if self.status() == Status::Continue { self.winning_moves(self.to_move()) } else { vec![] }
    }

    /// The wins that the player to move has to stop.
    pub(crate) fn threats_faced(&self) -> Vec<Move> {
        self.passed().map(|passed| passed.wins_at_once()).unwrap_or_default()
    }

    pub(crate) fn is_a_trap(&self, chosen: Move) -> bool {
        self.with_move(chosen)
            .is_some_and(|next| next.status() == Status::Continue && next.safe_moves().is_empty())
    }

    /// The traps of the player to move, who must have no win at once.
    pub(crate) fn traps(&self) -> Vec<Move> {
        self.attacking_moves().into_iter().filter(|&chosen| self.is_a_trap(chosen)).collect()
    }

    /// The traps that the player to move has to stop. A threat comes first, so beside one there
    /// are none.
    pub(crate) fn traps_faced(&self) -> Vec<Move> {
        let passed = self.passed().filter(|passed| passed.wins_at_once().is_empty());
        passed.map(|passed| passed.traps()).unwrap_or_default()
    }

    /// Whether a move leaves the opponent no win in one move or two, and does more than put off
    /// the `known` traps.
    pub(crate) fn avoids_traps(&self, chosen: Move, known: &[Move]) -> bool {
        self.with_move(chosen).is_some_and(|next| {
            // Most moves change nothing, and the known traps show that soonest.
            !next.has_any_trap(known) && next.wins_at_once().is_empty() && next.traps().is_empty()
        }) && self.trap_put_off(chosen, known).is_none()
    }

    /// Every move that avoids these traps.
    pub(crate) fn answers_to(&self, traps: &[Move]) -> Vec<Move> {
        let mut answers = self.defending_moves(traps);
        answers.retain(|&answer| self.avoids_traps(answer, traps));
        answers
    }

    /// Whether the player to move may not take this cell, though it is free.
    pub(crate) fn is_forbidden(&self, cell: Cell) -> bool {
        self.as_classic().is_some_and(|game| game.foul(cell, self.to_move()).is_some())
    }

    /// Whether the player to move has no choice, because any other move loses at once.
    pub(crate) fn is_forced(&self, chosen: Move) -> bool {
        let safe = self.safe_moves();
        let is_threatened = !self.threats_faced().is_empty() && self.wins_at_once().is_empty();
        is_threatened || safe.is_empty() || safe == [chosen]
    }

    /// The cells of the line that a winning move completes. In a game of small boards, that is the
    /// line in the last of them.
    pub(crate) fn cells_of_win(&self, winning: Move) -> BTreeSet<Cell> {
        let (Some(end), Some(target)) = (self.with_move(winning), winning.target()) else {
            return BTreeSet::new();
        };
        if end.small_boards().is_none() {
            return end.winning_cells().into_iter().collect();
        }
        let board = Place::around(target);
        let is_held = |place: &Place| end.mark_at(place.cell_in(board)) == Some(self.to_move());
        let held: Places = Places::ALL.iter().filter(is_held).collect();
        held.full_lines().iter().map(|place| place.cell_in(board)).collect()
    }

    /// The trap that a move only puts off: the move is a threat that stands in none of its lines,
    /// and after the block the trap works as before. In the other games marks move or vanish
    /// meanwhile, so nothing is merely put off.
    pub(crate) fn trap_put_off(&self, chosen: Move, traps: &[Move]) -> Option<Move> {
        let (passed, blocked) = (self.as_classic()?.passed()?, self.after_each_block(chosen));
        let is_untouched = |trap: Move| {
            passed.with_move(trap).is_some_and(|sprung| !sprung.threats_faced().contains(&chosen))
        };
        let still_works = |trap: Move, blocked: &dyn Position| {
            if blocked.threats_faced().is_empty() {
                return blocked.passed().is_some_and(|passed| passed.is_a_trap(trap))
                    && !blocked.wins_by_threats(&self.attacking_moves());
            }
            // The block is a threat too, which has to be met first.
            let mut answered =
                blocked.safe_moves().into_iter().filter_map(|only| blocked.with_move(only));
            answered.any(|next| next.is_a_trap(trap))
        };
        let is_put_off = |&trap: &Move| {
            blocked.iter().any(|blocked| is_untouched(trap) && still_works(trap, &**blocked))
        };
        traps.iter().copied().find(is_put_off)
    }

    fn has_any_trap(&self, known: &[Move]) -> bool {
        known.iter().any(|&trap| self.is_a_trap(trap))
    }

    /// Whether the player to move has a trap, at once or after a chain of threats. To keep this
    /// quick, each threat must have been made possible by the last, so the `older` ones are left out.
    fn wins_by_threats(&self, older: &[Move]) -> bool {
        let attacks = self.attacking_moves();
        let leads_to_a_win = |&attack: &Move| {
            let blocked = self.after_each_block(attack);
            !blocked.is_empty() && blocked.iter().all(|next| next.wins_by_threats(&attacks))
        };
        self.has_any_trap(&attacks)
            || attacks.iter().filter(|attack| !older.contains(attack)).any(leads_to_a_win)
    }

    /// The positions after a threat and each way to block it. There are none if the move is no
    /// threat, or if the opponent can win instead.
    fn after_each_block(&self, threat: Move) -> Vec<Box<dyn Position>> {
        let next = self.with_move(threat);
        let next = next.filter(|next| next.wins_at_once().is_empty());
        let Some(next) = next.filter(|next| !next.threats_faced().is_empty()) else {
            return Vec::new();
        };
        next.safe_moves().into_iter().filter_map(|block| next.with_move(block)).collect()
    }
}
