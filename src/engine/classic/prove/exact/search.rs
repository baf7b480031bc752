//! The depth-first search that answers "can this side force a win?".
//!
//! This file settles what it can of a position at a glance, and `turns` tries the moves.

use super::cuts::Cuts;
use super::lines::{LinePosition, Side};
use super::order::{MoveOrder, MoveToTry};
use super::pairing::Pairing;
use super::passes::{Failures, Pass};
use super::shared::{Known, ProofEntry, Shared, Whereabouts};
use super::twins::set_aside_twins;
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, OutOfBudget, SearchResult};

/// Mirror images seldom meet deeper than this, and looking for them costs time.
pub(crate) const SYMMETRIC_PLIES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttackResult<const CELLS: usize> {
    /// Proven: the attacker wins.
    Won,
    /// Proven: the attacker cannot win, and this is the relevancy zone: see `turns`.
    Held(Set<CELLS>),
    /// The side that the pass limits has failed.
    Unproven,
}

/// A verdict, and the move that ended the search for one, if any did.
pub(super) type Decision<const CELLS: usize> = (AttackResult<CELLS>, Option<Spot>);

/// What a position's search is told by the search of the position before it.
#[derive(Clone, Copy)]
pub(crate) struct SearchContext<const CELLS: usize> {
    pub(crate) pass: Pass,
    pub(crate) ply: usize,
    /// The attacker's moves that still await refutation. A zone that avoids them spares that work.
    pub(crate) to_avoid: Set<CELLS>,
}

impl<const CELLS: usize> From<Pass> for SearchContext<CELLS> {
    fn from(pass: Pass) -> Self {
        Self { pass, ply: 0, to_avoid: Set::EMPTY }
    }
}

/// One thread's working space, kept to spare allocations.
pub(crate) struct Scratch<const CELLS: usize, const LINES: usize> {
    pub(crate) order: MoveOrder<CELLS>,
    pairing: Pairing<CELLS, LINES>,
    pub(super) whereabouts: Whereabouts,
    /// Room for the plies to come.
    pub(super) spare: Vec<Box<Ply<CELLS, LINES>>>,
}

/// The moves of one turn, and room for the position after each.
pub(super) struct Ply<const CELLS: usize, const LINES: usize> {
    pub(super) moves: Vec<MoveToTry>,
    pub(super) next: LinePosition<CELLS, LINES>,
}

impl<const CELLS: usize, const LINES: usize> Scratch<CELLS, LINES> {
    pub(crate) fn new() -> Self {
        Self {
            order: MoveOrder::new(),
            pairing: Pairing::new(),
            whereabouts: Whereabouts::default(),
            spare: Vec::new(),
        }
    }

    /// It should be put back in `spare` afterwards.
    #[inline(never)]
    pub(super) fn take_ply(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
    ) -> Box<Ply<CELLS, LINES>> {
        self.spare
            .pop()
            .unwrap_or_else(|| Box::new(Ply { moves: Vec::new(), next: position.clone() }))
    }
}

pub(crate) struct Search<'a, 'b, const CELLS: usize, const LINES: usize> {
    pub(crate) shared: &'a Shared<CELLS>,
    pub(crate) scratch: &'a mut Scratch<CELLS, LINES>,
    pub(crate) cuts: Cuts,
    pub(crate) has_helpers: bool,
    pub(crate) budget: &'a mut Budget<'b>,
}

impl<const CELLS: usize, const LINES: usize> Search<'_, '_, CELLS, LINES> {
    /// It may simplify the position.
    pub(crate) fn verdict(
        &mut self,
        position: &mut LinePosition<CELLS, LINES>,
        context: SearchContext<CELLS>,
    ) -> SearchResult<AttackResult<CELLS>> {
        self.budget.count(1 + LINES as u64 / 4)?;
        let mover = position.to_move;
        let (wins, threats) = (position.threats(mover), position.threats(mover.other()));
        if !wins.is_empty() || threats.has_several() {
            // The defender must still be the first to finish if the attacker has all outside the zone.
            return Ok(match (mover, wins.is_empty()) {
                (Side::Attacker, false) | (Side::Defender, true) => AttackResult::Won,
                (Side::Defender, false) => {
                    AttackResult::Held(position.zone_on_every_line(wins, 1, context.to_avoid))
                }
                (Side::Attacker, true) => {
                    AttackResult::Held(position.zone_on_every_line(threats, 2, context.to_avoid))
                }
            });
        }
        if let Some(block) = threats.first() {
            let mut ply = self.scratch.take_ply(position);
            ply.next.follow(position, block);
            let verdict =
                self.verdict(&mut ply.next, SearchContext { ply: context.ply + 1, ..context })?;
            self.scratch.spare.push(ply);
            return Ok(match (verdict, mover) {
                (AttackResult::Held(zone), Side::Attacker) => AttackResult::Held(
                    position.zone_on_every_line(zone | threats, 2, context.to_avoid),
                ),
                (AttackResult::Held(zone), Side::Defender) => AttackResult::Held(zone | threats),
                _ => verdict,
            });
        }
        if mover == Side::Defender {
            return Ok(self.try_moves(position, context, None)?.0);
        }
        if self.cuts.forks && position.forks(mover).next().is_some() {
            return Ok(AttackResult::Won);
        }
        let may_pair = self.cuts.twins && matches!(context.pass, Pass::Defence(_));
        let defenders_lines = position.lines(Side::Defender).all();
        let twins = if may_pair { set_aside_twins(position, context.to_avoid) } else { Set::EMPTY };
        Ok(match self.verdict_of_a_free_turn(position, context)? {
            AttackResult::Held(zone) => AttackResult::Held(zone | twins),
            AttackResult::Won if position.lines(Side::Defender).all() != defenders_lines => {
                AttackResult::Unproven
            }
            verdict => verdict,
        })
    }

    /// The attacker is to move, and nobody has a threat. Only these positions are remembered.
    fn verdict_of_a_free_turn(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        context: SearchContext<CELLS>,
    ) -> SearchResult<AttackResult<CELLS>> {
        if position.has_too_few_lines_to_win() {
            return Ok(AttackResult::Held(position.cells_on(position.lines(Side::Attacker).all())));
        }
        let is_symmetric = context.ply < SYMMETRIC_PLIES;
        let key = if is_symmetric { position.symmetric_key() } else { position.key() };
        // A mirror image has another zone, but all the cells are always one.
        let widened = |zone| if is_symmetric { Set::ALL } else { zone };
        let failures = match self.shared.get(key).map(|entry| (entry.known, entry.zone)) {
            Some((Known::Won, _)) => return Ok(AttackResult::Won),
            Some((Known::Held, zone)) => {
                return Ok(AttackResult::Held(widened(zone) & position.live_cells()));
            }
            Some((Known::Unproven(failures), _)) if failures.cover(context.pass) => {
                return Ok(AttackResult::Unproven);
            }
            Some((Known::Unproven(failures), _)) => failures,
            None => {
                if let Some(pairs) =
                    self.scratch.pairing.find(position, context.to_avoid, self.budget)?
                {
                    self.shared
                        .put(key, ProofEntry { known: Known::Held, zone: widened(pairs), work: 0 });
                    return Ok(AttackResult::Held(pairs));
                }
                Failures::default()
            }
        };
        if self.has_helpers && !self.scratch.whereabouts.enter(key, self.shared) {
            // It leaves as if out of budget, and `prover` sees that there is some left.
            return Err(OutOfBudget);
        }
        let nodes_before = self.budget.nodes();
        let verdict = self.try_moves(position, context, Some(key))?.0;
        let (known, zone) = match verdict {
            AttackResult::Won => (Known::Won, Set::EMPTY),
            AttackResult::Held(zone) => (Known::Held, widened(zone)),
            AttackResult::Unproven => (Known::Unproven(failures.with(context.pass)), Set::EMPTY),
        };
        let work = (self.budget.nodes() - nodes_before + 1).ilog2() as u8;
        self.shared.put(key, ProofEntry { known, zone, work });
        if self.has_helpers {
            self.scratch.whereabouts.leave(work, self.shared);
        }
        Ok(verdict)
    }
}
