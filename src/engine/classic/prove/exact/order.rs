//! Which moves need trying, and in what order. A stochastic search on the size of proofs chose the
//! numbers.

use super::lines::{LinePosition, OpenLine, Side};
use crate::engine::classic::set::{SPOTS, Set, Spot};

/// What a line adds to each of its cells, by how many it lacks.
type Merits = [i32; 9];

/// For the attacker's moves, the attacker's lines and then the defender's.
const ATTACKING: [Merits; 2] =
    [[0, 0, 1024, 256, 128, 64, 32, 16, 8], [0, 0, 128, 64, 32, 16, 8, 4, 2]];

/// What the defender likes in a move. It should not only hold, but leave little to prove.
struct Defending {
    blocking: Merits,
    /// For the defender's own lines. A threat leaves the attacker one move, so it is worth much.
    building: Merits,
    /// How much more it is worth to block a line whose other cells lie on good lines too.
    crossing: Merits,
    /// A threat gives the attacker its other cell. This is the share of that cell's worth.
    giving_away: Merits,
}

/// `crossing` and `giving_away` are in these parts.
const WHOLE: i32 = 512;

const UP_TO_FOUR: Defending = Defending {
    blocking: [0, 0, 54, 39, 22, 0, 0, 0, 0],
    building: [0, 0, 81, 10, 8, 0, 0, 0, 0],
    crossing: [0, 0, 33, 23, 19, 0, 0, 0, 0],
    giving_away: [0, 0, 55, 3, 0, 0, 0, 0, 0],
};
const FIVE_OR_MORE: Defending = Defending {
    blocking: [0, 0, 32, 23, 16, 12, 7, 4, 2],
    building: [0, 0, 270, 36, 5, 3, 1, 0, 0],
    crossing: [0, 0, 210, 76, 35, 20, 9, 4, 2],
    giving_away: [0, 0, 240, 25, 0, 0, 0, 0, 0],
};

/// Scratch space for each cell.
pub(super) struct MoveOrder<const WORDS: usize> {
    merit: Box<[i32; SPOTS]>,
    blocked: Box<[i32; SPOTS]>,
    /// The cells that lie on every open line through this one.
    companions: Box<[Set<WORDS>; SPOTS]>,
}

impl<const WORDS: usize> MoveOrder<WORDS> {
    pub(super) fn new() -> Self {
        Self {
            merit: Box::new([0; SPOTS]),
            blocked: Box::new([0; SPOTS]),
            companions: Box::new([Set::EMPTY; SPOTS]),
        }
    }

    /// Lists the moves, the most promising first. Nobody may have a threat.
    pub(super) fn list(
        &mut self,
        position: &LinePosition<WORDS>,
        sees_forks: bool,
        moves: &mut Vec<Spot>,
    ) {
        let mover = position.to_move;
        let answers = if mover == Side::Defender && sees_forks {
            position.answers_to_forks()
        } else {
            Set::ALL
        };
        if !answers.has_several() {
            return moves.extend(answers);
        }
        let mut live = position.live_cells();
        for spot in live {
            let index = spot.index();
            (self.merit[index], self.blocked[index], self.companions[index]) = (0, 0, live);
        }
        match mover {
            Side::Attacker => self.rate_attacks(position),
            Side::Defender => self.rate_defences(position),
        }
        // A cell is dominated by one that lies on all its lines: that one does as much and more.
        for spot in live {
            if (self.companions[spot.index()] & live).has_several() {
                live.toggle(spot);
            }
        }
        moves.extend(live & answers);
        moves.sort_by_key(|spot| -self.merit[spot.index()]);
    }

    /// For each cell of these lines, the cells that lie on all of its lines.
    pub(super) fn companions_in(
        &mut self,
        lines: &[OpenLine<WORDS>],
        cells: Set<WORDS>,
    ) -> &[Set<WORDS>; SPOTS] {
        cells.into_iter().for_each(|spot| self.companions[spot.index()] = cells);
        for line in lines {
            for spot in line.missing & cells {
                self.companions[spot.index()] &= line.missing;
            }
        }
        &self.companions
    }

    fn rate_attacks(&mut self, position: &LinePosition<WORDS>) {
        for side in [Side::Attacker, Side::Defender] {
            for line in position.lines(side) {
                let merit = ATTACKING[side as usize][usize::from(line.needs)];
                for spot in line.missing {
                    self.merit[spot.index()] += merit;
                    self.companions[spot.index()] &= line.missing;
                }
            }
        }
    }

    fn rate_defences(&mut self, position: &LinePosition<WORDS>) {
        let weights = if position.run <= 4 { &UP_TO_FOUR } else { &FIVE_OR_MORE };
        for line in position.lines(Side::Attacker) {
            let blocking = weights.blocking[usize::from(line.needs)];
            line.missing.into_iter().for_each(|spot| self.blocked[spot.index()] += blocking);
        }
        for line in position.lines(Side::Attacker) {
            let needs = usize::from(line.needs);
            let (blocking, crossing) = (weights.blocking[needs], weights.crossing[needs]);
            let own_share = crossing * blocking * (needs as i32 - 1);
            self.add(line, WHOLE * blocking - own_share, crossing);
        }
        for line in position.lines(Side::Defender) {
            let needs = usize::from(line.needs);
            self.add(line, WHOLE * weights.building[needs], -weights.giving_away[needs]);
        }
    }

    /// Adds to each cell of a line a merit, and some of what the line's other cells would block.
    #[inline(always)]
    fn add(&mut self, line: &OpenLine<WORDS>, merit: i32, share_of_others: i32) {
        let blocked = |spot: Spot| self.blocked[spot.index()];
        let all: i32 =
            if share_of_others == 0 { 0 } else { line.missing.into_iter().map(blocked).sum() };
        for spot in line.missing {
            self.merit[spot.index()] +=
                merit + share_of_others * (all - self.blocked[spot.index()]);
            self.companions[spot.index()] &= line.missing;
        }
    }
}
