//! Tries the moves of one turn.
//!
//! Each proof that the attacker cannot win comes with a *relevancy zone*: some free cells, such that
//! the defence would work even if the attacker owned all the others. So refuting one of the
//! attacker's moves also refutes every move outside that refutation's zone.

use super::lines::{LinePosition, Side};
use super::passes::Pass;
use super::search::{AttackResult, Decision, Search, SearchContext};
use crate::engine::SearchResult;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::set::{Set, Spot};

impl<const WORDS: usize> Search<'_, '_, WORDS> {
    /// With the position's key, threads can share out the attacker's moves.
    pub(super) fn try_moves(
        &mut self,
        position: &LinePosition<WORDS>,
        context: SearchContext<WORDS>,
        key: Option<PositionKey>,
    ) -> SearchResult<Decision<WORDS>> {
        let (mut next, mut moves) = self.scratch.spare.pop().unwrap_or_default();
        let (mover, uses_forks) = (position.to_move, self.cuts.forks);
        let fork = || position.forks(mover).next().filter(|_| uses_forks).map(|(fork, _)| fork);
        moves.clear();
        match position.threats(mover.other()).first().or_else(fork) {
            Some(spot) => moves.push(spot),
            None => self.scratch.order.list(position, uses_forks, &mut moves),
        }
        let context = SearchContext { ply: context.ply + 1, ..context };
        let decision = match position.to_move {
            Side::Attacker => self.attack(position, &mut next, &moves, context, key),
            Side::Defender => self.defend(position, &mut next, &moves, context),
        };
        self.scratch.spare.push((next, moves));
        decision
    }

    fn attack(
        &mut self,
        position: &LinePosition<WORDS>,
        next: &mut LinePosition<WORDS>,
        moves: &[Spot],
        context: SearchContext<WORDS>,
        key: Option<PositionKey>,
    ) -> SearchResult<Decision<WORDS>> {
        // With a limit on moves, more marks for the attacker would bring dropped lines back.
        let uses_zones = self.cuts.zones && position.horizon.is_none();
        let (mut unrefuted, mut in_every_zone): (Set<WORDS>, _) =
            (moves.iter().copied().collect(), Set::ALL);
        let (mut zone, mut is_unproven) = (Set::EMPTY, false);
        let making_a_threat = position.cells_making_a_threat(Side::Attacker);
        // A move that another thread is searching waits for a second round.
        for is_first_round in [true, false] {
            let mut quiet_moves = 0u8;
            for &spot in moves {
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
                let to_claim = key.filter(|_| {
                    self.has_helpers && is_first_round && pass.shares_move(spot == moves[0])
                });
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
                zone |= position.companions_of(spot);
            }
        }
        Ok((AttackResult::Held(zone), None))
    }

    fn defend(
        &mut self,
        position: &LinePosition<WORDS>,
        next: &mut LinePosition<WORDS>,
        moves: &[Spot],
        context: SearchContext<WORDS>,
    ) -> SearchResult<Decision<WORDS>> {
        if position.lines(Side::Attacker).is_empty() {
            return Ok((AttackResult::Held(Set::EMPTY), moves.first().copied()));
        }
        let width =
            if let Pass::Defence(width) = context.pass { width.into() } else { moves.len() };
        let mut is_unproven = moves.len() > width;
        for &spot in moves.iter().take(width) {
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
