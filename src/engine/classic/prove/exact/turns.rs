//! Tries the moves of one turn.
//!
//! Each proof that the attacker cannot win comes with a *relevancy zone*: some free cells, such that
//! the defence would work even if the attacker owned all the others. So refuting one of the
//! attacker's moves also refutes every move outside that refutation's zone.

use std::cmp::Reverse;

use super::lines::{LinePosition, Side};
use super::order::MoveToTry;
use super::passes::Pass;
use super::search::{AttackResult, Decision, Ply, Search, SearchContext};
use crate::engine::SearchResult;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::set::{Set, Spot};

/// Rating the moves on so many open lines takes about as long as a node.
const LINES_A_NODE: u64 = 16;
/// A position with fewer moves is settled too soon to be worth a claim.
const LEAST_MOVES_TO_SHARE: usize = 14;

impl<const CELLS: usize, const LINES: usize> Search<'_, '_, CELLS, LINES> {
    /// With the position's key, threads can share out the attacker's moves.
    pub(super) fn try_moves(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        context: SearchContext<CELLS>,
        key: Option<PositionKey>,
    ) -> SearchResult<Decision<CELLS>> {
        self.budget.count(position.open_lines().len() as u64 / LINES_A_NODE)?;
        let mut ply = self.scratch.take_ply(position);
        let Ply { moves, next } = &mut *ply;
        self.scratch.order.list(position, self.cuts, moves);
        let context = SearchContext { ply: context.ply + 1, ..context };
        let decision = match position.to_move {
            Side::Attacker => {
                moves.sort_unstable_by_key(|each| (Reverse(each.merit), each.spot));
                self.attack(position, next, moves, context, key)
            }
            Side::Defender => self.defend(position, next, moves, context),
        };
        self.scratch.spare.push(ply);
        decision
    }

    fn attack(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        next: &mut LinePosition<CELLS, LINES>,
        moves: &[MoveToTry],
        context: SearchContext<CELLS>,
        key: Option<PositionKey>,
    ) -> SearchResult<Decision<CELLS>> {
        // With a limit on moves, more marks for the attacker would bring dropped lines back.
        let uses_zones = self.cuts.zones && position.horizon.is_none();
        let (mut unrefuted, mut in_every_zone): (Set<CELLS>, _) =
            (moves.iter().map(|each| each.spot).collect(), Set::ALL);
        let (mut zone, mut is_unproven) = (Set::EMPTY, false);
        let making_a_threat = position.cells_making_a_threat(Side::Attacker);
        let is_shared_out = self.has_helpers && moves.len() >= LEAST_MOVES_TO_SHARE;
        // A move that another thread is searching waits for a second round.
        for is_first_round in [true, false] {
            let mut quiet_moves = 0u8;
            for &MoveToTry { spot, .. } in moves {
                let is_quiet = moves.len() > 1 && !making_a_threat.contains(spot);
                quiet_moves = quiet_moves.saturating_add(is_quiet.into());
                if !unrefuted.contains(spot) {
                    continue;
                }
                let Some(pass) =
                    context.pass.after_spending(if is_quiet { quiet_moves } else { 0 })
                else {
                    unrefuted.toggle(spot);
                    is_unproven = true;
                    continue;
                };
                let to_claim = key.filter(|_| is_shared_out && is_first_round);
                if to_claim.is_some_and(|key| !self.shared.claims.claim(key, spot)) {
                    continue;
                }
                unrefuted.toggle(spot);
                next.follow(position, spot);
                let to_avoid = if moves.len() > 1 { unrefuted } else { context.to_avoid };
                let verdict = self.verdict(next, SearchContext { pass, to_avoid, ..context });
                if let Some(key) = to_claim {
                    self.shared.claims.release(key, spot);
                }
                match verdict? {
                    AttackResult::Won => return Ok((AttackResult::Won, Some(spot))),
                    AttackResult::Unproven if matches!(pass, Pass::Defence(_)) => {
                        return Ok((AttackResult::Unproven, None));
                    }
                    AttackResult::Unproven => is_unproven = true,
                    AttackResult::Held(refutation) => {
                        let refutation = if uses_zones { refutation } else { Set::ALL };
                        zone |= refutation;
                        in_every_zone &= refutation - Set::only(spot);
                        unrefuted &= refutation;
                    }
                }
            }
            if unrefuted.is_empty() {
                break;
            }
        }
        if is_unproven {
            return Ok((AttackResult::Unproven, None));
        }
        // A dominated cell was not tried. Its defence borrows the cell that dominates it.
        if uses_zones {
            for spot in in_every_zone & position.live_cells() {
                zone |= position.companions_of(spot, position.open_lines());
            }
        }
        Ok((AttackResult::Held(zone), None))
    }

    fn defend(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        next: &mut LinePosition<CELLS, LINES>,
        moves: &mut Vec<MoveToTry>,
        context: SearchContext<CELLS>,
    ) -> SearchResult<Decision<CELLS>> {
        if position.lines(Side::Attacker).all().is_empty() {
            return Ok((AttackResult::Held(Set::EMPTY), take_best(moves)));
        }
        let width =
            if let Pass::Defence(width) = context.pass { width.into() } else { moves.len() };
        let mut is_unproven = moves.len() > width;
        for spot in std::iter::from_fn(|| take_best(moves)).take(width) {
            next.follow(position, spot);
            match self.verdict(next, context)? {
                AttackResult::Held(zone) => {
                    return Ok((AttackResult::Held(zone | Set::only(spot)), Some(spot)));
                }
                AttackResult::Unproven if matches!(context.pass, Pass::Attack(_)) => {
                    return Ok((AttackResult::Unproven, None));
                }
                AttackResult::Unproven => is_unproven = true,
                AttackResult::Won => {}
            }
        }
        Ok((if is_unproven { AttackResult::Unproven } else { AttackResult::Won }, None))
    }
}

/// The defender's first move nearly always holds, so sorting them all would be wasted.
fn take_best(moves: &mut Vec<MoveToTry>) -> Option<Spot> {
    let (best, _) = moves.iter().enumerate().max_by_key(|(_, each)| each.merit)?;
    Some(moves.swap_remove(best).spot)
}
