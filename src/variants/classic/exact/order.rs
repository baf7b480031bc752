//! Which moves need trying, and in what order.

use super::lines::{Position, Side};
use crate::variants::classic::set::{SPOTS, Set, Spot};

/// Scratch space for each cell.
pub(super) struct Order<const WORDS: usize> {
    merit: Box<[u32; SPOTS]>,
    /// The cells that lie on every open line through this one.
    companions: Box<[Set<WORDS>; SPOTS]>,
}

impl<const WORDS: usize> Order<WORDS> {
    pub(super) fn new() -> Self {
        Self { merit: Box::new([0; SPOTS]), companions: Box::new([Set::EMPTY; SPOTS]) }
    }

    /// Lists the moves, the most promising first.
    pub(super) fn list(&mut self, position: &Position<WORDS>, moves: &mut Vec<Spot>) {
        moves.clear();
        let mover = position.to_move;
        let forced = |side| position.threats(side).first();
        if let Some(spot) = forced(mover).or_else(|| forced(mover.other())) {
            return moves.push(spot);
        }

        let mut live = position.live_cells();
        for spot in live {
            (self.merit[spot.index()], self.companions[spot.index()]) = (0, live);
        }
        for side in [Side::Attacker, Side::Defender] {
            for line in position.lines(side) {
                let merit = merit(mover, side, line.needs);
                for spot in line.missing {
                    self.merit[spot.index()] += merit;
                    self.companions[spot.index()] &= line.missing;
                }
            }
        }
        // A cell is dominated by one that lies on all its lines: that one does as much and more.
        for spot in live {
            if (self.companions[spot.index()] & live).has_several() {
                live.toggle(spot);
            }
        }
        moves.extend(live);
        moves.sort_by_key(|spot| std::cmp::Reverse(self.merit[spot.index()]));
    }
}

/// What one side's line adds to each of its cells. It doubles with each mark on the line. Timings
/// chose the factors, which differ for a line that is one mark short of a threat.
fn merit(mover: Side, owner: Side, needs: u8) -> u32 {
    let (usual, near_a_threat) = match (mover, owner) {
        (Side::Attacker, Side::Attacker) => (4, 8),
        (Side::Attacker, Side::Defender) => (1, 1),
        (Side::Defender, Side::Attacker) => (4, 3),
        (Side::Defender, Side::Defender) => (2, 4),
    };
    (if needs == 2 { near_a_threat } else { usual }) << (8 - needs)
}
