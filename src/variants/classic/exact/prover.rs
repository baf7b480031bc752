//! The depth-first search that answers "can this side force a win?".
//!
//! A win is usually made of natural moves, and a plain search can sink for ever into refuting one
//! odd move. So the attacker first gets a small allowance for unnatural moves, then a larger one, and
//! at last no limit (limited discrepancy search). Only a search that the allowance never cut short
//! can say that there is no win.

use super::keys::Keys;
use super::lines::{Position, Side};
use super::order::Order;
use super::pairing::Pairing;
use super::question::{Prove, Question};
use crate::engine::{Budget, SearchResult};
use crate::game::{Cell, Game, Rules};
use crate::variants::classic::proof_table::ProofTable;
use crate::variants::classic::set::Spot;

/// A threat is free, and the attacker's n-th most promising quiet move costs n.
type Allowance = u8;

const UNLIMITED: Allowance = Allowance::MAX;
const LARGEST_ALLOWANCE: Allowance = 32;
/// With no more live cells than this, a plain search is quicker.
const TINY: usize = 16;
/// Mirror images seldom meet deeper than this, and looking for them costs time.
const SYMMETRIC_PLIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    /// Proven: the attacker wins.
    Won,
    /// Proven: the attacker cannot win.
    Held,
    /// No win was found with this allowance.
    Unproven(Allowance),
}

/// A verdict, and the move that ended the search for one, if any did.
type Decision = (Verdict, Option<Spot>);

pub(super) struct Prover<const WORDS: usize> {
    keys: Keys,
    proofs: ProofTable<Verdict>,
    order: Order<WORDS>,
    pairing: Pairing<WORDS>,
    /// One for each ply, kept to spare allocations.
    spare: Vec<(Position<WORDS>, Vec<Spot>)>,
}

impl<const WORDS: usize> Prove for Prover<WORDS> {
    fn wins(&mut self, game: &Game, question: Question, budget: &mut Budget) -> SearchResult<bool> {
        // Reading the board is work too, and on a large one that is nearly full it is most of it.
        budget.count(game.rules().area() as u64 / 8)?;
        let position = Position::new(game, question);
        let search = |allowance| Ok((self.search(&position, 0, allowance, budget)?, None));
        Ok(with_growing_allowances(&position, search)?.0 == Verdict::Won)
    }

    fn deciding_move(
        &mut self,
        game: &Game,
        question: Question,
        budget: &mut Budget,
    ) -> SearchResult<Option<Cell>> {
        let position = Position::new(game, question);
        let search = |allowance| self.try_moves(&position, 0, allowance, budget);
        let spot = match position.threats(position.to_move).first() {
            None => with_growing_allowances(&position, search)?.1,
            win_at_once => win_at_once,
        };
        Ok(spot.map(|spot| spot.cell(game.rules())))
    }
}

fn with_growing_allowances<const WORDS: usize>(
    position: &Position<WORDS>,
    mut search: impl FnMut(Allowance) -> SearchResult<Decision>,
) -> SearchResult<Decision> {
    if position.horizon.is_none() && position.live_cells().len() > TINY {
        for allowance in (2..=LARGEST_ALLOWANCE).step_by(2) {
            if let proven @ (Verdict::Won | Verdict::Held, _) = search(allowance)? {
                return Ok(proven);
            }
        }
    }
    search(UNLIMITED)
}

impl<const WORDS: usize> Prover<WORDS> {
    pub(super) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self {
            keys: Keys::new(rules),
            proofs: ProofTable::new(most_bytes),
            order: Order::new(),
            pairing: Pairing::default(),
            spare: Vec::new(),
        }
    }

    fn search(
        &mut self,
        position: &Position<WORDS>,
        ply: usize,
        allowance: Allowance,
        budget: &mut Budget,
    ) -> SearchResult<Verdict> {
        budget.count(1 + (position.line_count() * WORDS / 32) as u64)?;
        let mover = position.to_move;
        let won_by = |side| if side == Side::Attacker { Verdict::Won } else { Verdict::Held };
        if !position.threats(mover).is_empty() {
            return Ok(won_by(mover));
        }
        let threats = position.threats(mover.other());
        if threats.has_several() {
            return Ok(won_by(mover.other()));
        }
        if position.has_too_few_lines_to_win() {
            return Ok(Verdict::Held);
        }
        if !threats.is_empty() {
            return Ok(self.try_moves(position, ply, allowance, budget)?.0);
        }

        let key = self.keys.of(position, ply < SYMMETRIC_PLIES);
        let verdict = match self.proofs.get(key) {
            Some(Verdict::Unproven(spent)) if spent >= allowance => {
                return Ok(Verdict::Unproven(spent));
            }
            Some(proven @ (Verdict::Won | Verdict::Held)) => return Ok(proven),
            None if mover == Side::Attacker && self.pairing.exists(position.lines(mover)) => {
                Verdict::Held
            }
            _ => self.try_moves(position, ply, allowance, budget)?.0,
        };
        self.proofs.put(key, verdict);
        Ok(verdict)
    }

    fn try_moves(
        &mut self,
        position: &Position<WORDS>,
        ply: usize,
        allowance: Allowance,
        budget: &mut Budget,
    ) -> SearchResult<Decision> {
        let (mut next, mut moves) = self.spare.pop().unwrap_or_default();
        self.order.list(position, &mut moves);
        let is_attacking = position.to_move == Side::Attacker;
        let if_all_fail =
            if is_attacking || moves.is_empty() { Verdict::Held } else { Verdict::Won };
        let mut decision = (if_all_fail, None);
        let mut quiet_moves: Allowance = 0;
        for &spot in &moves {
            next.follow(position, spot);
            let is_charged = is_attacking && allowance != UNLIMITED && moves.len() > 1;
            let is_quiet = is_charged && next.threats(Side::Attacker).is_empty();
            quiet_moves = quiet_moves.saturating_add(is_quiet.into());
            let verdict = match allowance.checked_sub(if is_quiet { quiet_moves } else { 0 }) {
                Some(left) => self.search(&next, ply + 1, left, budget)?,
                None => Verdict::Unproven(allowance),
            };
            match verdict {
                _ if verdict == if_all_fail => {}
                Verdict::Unproven(_) if is_attacking => decision.0 = Verdict::Unproven(allowance),
                _ => {
                    decision = (verdict, Some(spot));
                    break;
                }
            }
        }
        self.spare.push((next, moves));
        Ok(decision)
    }
}
