//! The depth-first search that answers "can this side force a win?".
//!
//! This file settles what it can of a position at a glance, and `turns` tries the moves.

use super::lines::{LinePosition, Side};
use super::order::MoveOrder;
use super::pairing::{Pairing, set_aside_twins};
use super::passes::{Failures, Pass};
use super::shared::{Known, ProofEntry, Shared};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, SearchResult};

/// Mirror images seldom meet deeper than this, and looking for them costs time.
const SYMMETRIC_PLIES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AttackResult<const WORDS: usize> {
    /// Proven: the attacker wins.
    Won,
    /// Proven: the attacker cannot win, and this is the relevancy zone: see `turns`.
    Held(Set<WORDS>),
    /// The side that the pass limits has failed.
    Unproven,
}

/// A verdict, and the move that ended the search for one, if any did.
pub(super) type Decision<const WORDS: usize> = (AttackResult<WORDS>, Option<Spot>);

/// Which ways of leaving moves out are in use. Only tests turn any off, to check each by itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cuts {
    pub(crate) zones: bool,
    pub(crate) twins: bool,
    pub(crate) forks: bool,
    /// Makes every pass even on a tiny position, which usually gets only the exact one. Tests set it,
    /// since a naive search can check only tiny boards.
    pub(crate) even_if_tiny: bool,
}

impl Cuts {
    pub(crate) const USUAL: Self =
        Self { zones: true, twins: true, forks: true, even_if_tiny: false };
}

/// What a position's search is told by the search of the position before it.
#[derive(Clone, Copy)]
pub(super) struct SearchContext<const WORDS: usize> {
    pub(super) pass: Pass,
    pub(super) ply: usize,
    /// The attacker's moves that still await refutation. A zone that avoids them spares that work.
    pub(super) to_avoid: Set<WORDS>,
}

impl<const WORDS: usize> From<Pass> for SearchContext<WORDS> {
    fn from(pass: Pass) -> Self {
        Self { pass, ply: 0, to_avoid: Set::EMPTY }
    }
}

/// One thread's working space, kept to spare allocations.
pub(super) struct Scratch<const WORDS: usize> {
    pub(super) order: MoveOrder<WORDS>,
    pairing: Pairing<WORDS>,
    /// One for each ply.
    pub(super) spare: Vec<(LinePosition<WORDS>, Vec<Spot>)>,
}

impl<const WORDS: usize> Scratch<WORDS> {
    pub(super) fn new() -> Self {
        Self { order: MoveOrder::new(), pairing: Pairing::default(), spare: Vec::new() }
    }
}

pub(super) struct Search<'a, 'b, const WORDS: usize> {
    pub(super) shared: &'a Shared<WORDS>,
    pub(super) scratch: &'a mut Scratch<WORDS>,
    pub(super) cuts: Cuts,
    pub(super) has_helpers: bool,
    pub(super) budget: &'a mut Budget<'b>,
}

impl<const WORDS: usize> Search<'_, '_, WORDS> {
    /// It may simplify the position.
    pub(super) fn verdict(
        &mut self,
        position: &mut LinePosition<WORDS>,
        context: SearchContext<WORDS>,
    ) -> SearchResult<AttackResult<WORDS>> {
        self.budget.count(1 + (position.line_count() * WORDS / 32) as u64)?;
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
            let mut next = self.scratch.spare.pop().unwrap_or_default();
            next.0.follow(position, block);
            let verdict =
                self.verdict(&mut next.0, SearchContext { ply: context.ply + 1, ..context })?;
            self.scratch.spare.push(next);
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
        let defenders_lines = position.lines(Side::Defender).len();
        let twins = if may_pair {
            set_aside_twins(position, &mut self.scratch.order, context.to_avoid)
        } else {
            Set::EMPTY
        };
        Ok(match self.verdict_of_a_free_turn(position, context)? {
            AttackResult::Held(zone) => AttackResult::Held(zone | twins),
            AttackResult::Won if position.lines(Side::Defender).len() < defenders_lines => {
                AttackResult::Unproven
            }
            verdict => verdict,
        })
    }

    /// The attacker is to move, and nobody has a threat. Only these positions are remembered.
    fn verdict_of_a_free_turn(
        &mut self,
        position: &LinePosition<WORDS>,
        context: SearchContext<WORDS>,
    ) -> SearchResult<AttackResult<WORDS>> {
        if position.has_too_few_lines_to_win() {
            return Ok(AttackResult::Held(position.cells_of(Side::Attacker)));
        }
        let is_symmetric = context.ply < SYMMETRIC_PLIES;
        let key = self.shared.keys.of(position, is_symmetric);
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
                match self.scratch.pairing.find(position.lines(Side::Attacker), context.to_avoid) {
                    Some(pairs) => {
                        self.shared.put(
                            key,
                            ProofEntry { known: Known::Held, zone: widened(pairs), work: 0 },
                        );
                        return Ok(AttackResult::Held(pairs));
                    }
                    None => Failures::default(),
                }
            }
        };
        let nodes_before = self.budget.nodes();
        let verdict = self.try_moves(position, context, Some(key))?.0;
        let (known, zone) = match verdict {
            AttackResult::Won => (Known::Won, Set::EMPTY),
            AttackResult::Held(zone) => (Known::Held, widened(zone)),
            AttackResult::Unproven => (Known::Unproven(failures.with(context.pass)), Set::EMPTY),
        };
        let work = (self.budget.nodes() - nodes_before + 1).ilog2() as u8;
        self.shared.put(key, ProofEntry { known, zone, work });
        Ok(verdict)
    }
}
