//! Which moves need trying, and in what order.

use super::cuts::Cuts;
use super::defence::DefenceNetwork;
use super::lines::{LinePosition, MOST_NEEDED, Side};
use crate::engine::classic::set::{Set, Spot};

/// What a line adds to an attack on each of its cells, by how many it lacks. The attacker's lines
/// come first, and then the defender's.
const ATTACKING: [[i32; MOST_NEEDED + 1]; 2] =
    [[0, 0, 1024, 256, 80, 56, 32, 16, 8], [0, 0, 128, 64, 64, 16, 8, 4, 2]];

#[derive(Clone, Copy)]
pub(crate) struct MoveToTry {
    pub(crate) merit: i32,
    pub(crate) spot: Spot,
}

pub(crate) struct MoveOrder<const CELLS: usize> {
    pub(crate) defence: DefenceNetwork<CELLS>,
    /// By spot.
    attack_merits: Vec<i32>,
}

impl<const CELLS: usize> MoveOrder<CELLS> {
    pub(super) fn new() -> Self {
        Self { defence: DefenceNetwork::new(), attack_merits: vec![0; 64 * CELLS] }
    }

    /// Fills `moves`, in no order. The player to move must have no threat.
    #[inline(never)]
    pub(crate) fn list<const LINES: usize>(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        cuts: Cuts,
        moves: &mut Vec<MoveToTry>,
    ) {
        moves.clear();
        let mover = position.to_move;
        let fork = || position.forks(mover).next().filter(|_| cuts.forks).map(|(fork, _)| fork);
        let allowed = match position.threats(mover.other()).first().or_else(fork) {
            Some(spot) => Set::only(spot),
            None if mover == Side::Defender && cuts.forks => position.answers_to_forks(),
            None => Set::ALL,
        };
        if !allowed.has_several() {
            return moves.extend(allowed.into_iter().map(|spot| MoveToTry { merit: 0, spot }));
        }
        let live = position.live_cells();
        let wanted = without_dominated(position, live) & allowed;
        match mover {
            Side::Attacker => self.rate_attacks(position, wanted, moves),
            Side::Defender => self.defence.rate(position, live, wanted, moves),
        }
    }

    fn rate_attacks<const LINES: usize>(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        wanted: Set<CELLS>,
        moves: &mut Vec<MoveToTry>,
    ) {
        let merits = &mut self.attack_merits;
        merits.fill(0);
        for (side, by_needs) in Side::BOTH.into_iter().zip(ATTACKING) {
            for (needs, merit) in by_needs.into_iter().enumerate().skip(2) {
                for line in position.lines(side).needing(needs) {
                    position
                        .missing(line)
                        .into_iter()
                        .for_each(|spot| merits[spot.index()] += merit);
                }
            }
        }
        moves
            .extend(wanted.into_iter().map(|spot| MoveToTry { merit: merits[spot.index()], spot }));
    }
}

/// A cell is dominated by one that lies on all its lines: that one does as much and more.
fn without_dominated<const CELLS: usize, const LINES: usize>(
    position: &LinePosition<CELLS, LINES>,
    live: Set<CELLS>,
) -> Set<CELLS> {
    let lines = position.open_lines();
    live.into_iter().fold(live, |kept, spot| {
        let is_dominated = (position.companions_of(spot, lines) & kept).has_several();
        kept - if is_dominated { Set::only(spot) } else { Set::EMPTY }
    })
}
