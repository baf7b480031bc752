//! The network's last layers, which turn the total of all cells into a score and preferences among moves.

use super::row::{Row, UNITS, add_scaled, dot};
use super::window::pair;
use crate::engine::classic::pattern::{PatternBoard, Role, Threat};
use crate::engine::classic::set::Spot;
use crate::game::{Mark, Rules};

/// One for the rules that treat both players alike, and one for each player's turn under renju.
pub(super) const HEADS: usize = 3;
/// The total is multiplied by this, which brings it near to 1.
pub(crate) const TOTAL_SCALE: f32 = 0.125;

// Where each of a head's tables starts. All that come in twos go by `Role`.
/// To the hidden layer, from each unit of the total.
pub(crate) const FROM_TOTAL: usize = 0;
/// To the hidden layer, from each threat that a player holds.
const FROM_THREATS: usize = FROM_TOTAL + 2 * UNITS;
/// From the hidden layer to the score.
pub(crate) const TO_SCORE: usize = FROM_THREATS + 2 * Threat::COUNT;
/// The preferences with no hidden unit active, then what each adds to them.
pub(crate) const TO_PREFERENCES: usize = TO_SCORE + 1;
/// What each distance from a player's last move adds to a move's promise.
pub(crate) const NEARNESS: usize = TO_PREFERENCES + 2 * (1 + UNITS);
pub(crate) const HEAD_ROWS: usize = NEARNESS + 2;
/// Greater distances count as this one.
const FAR: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Head<'a>(pub(super) &'a [Row]);

/// Which threats each player holds, as bits. That of no threat is always set, and is the bias.
#[derive(Clone, Copy)]
pub(crate) struct HeldThreats(u16);

impl HeldThreats {
    #[inline(always)]
    pub(crate) fn on(board: &PatternBoard) -> Self {
        let mut bits = 0;
        for role in Role::BOTH {
            for threat in Threat::ALL {
                let is_held = board.holds(role, threat);
                bits |= u16::from(is_held) << (role as usize * Threat::COUNT + threat as usize);
            }
        }
        Self(bits)
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> impl Iterator<Item = usize> {
        let without_the_lowest = |bits: &u16| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
        std::iter::successors(Some(self.0), without_the_lowest)
            .map(|bits| FROM_THREATS + bits.trailing_zeros() as usize)
    }
}

impl<'a> Head<'a> {
    pub(crate) fn index_for(rules: Rules, mover: Mark) -> usize {
        if rules.rule().has_fouls_for(Mark::X) { 1 + mover as usize } else { 0 }
    }

    pub(crate) fn at(heads: &'a [Row], index: usize) -> Self {
        Self(&heads[index * HEAD_ROWS..][..HEAD_ROWS])
    }

    /// The total goes by `Role`.
    #[inline(always)]
    pub(crate) fn hidden(self, total: &[Row; 2], threats: HeldThreats) -> Row {
        // Two sums, because each addition to one must wait for the last.
        let [mut sums, mut more] = [[0.0; UNITS]; 2];
        for (unit, (&movers, &opponents)) in total[0].iter().zip(&total[1]).enumerate() {
            add_scaled(&mut sums, &self.0[FROM_TOTAL + unit], movers);
            add_scaled(&mut more, &self.0[FROM_TOTAL + UNITS + unit], opponents);
        }
        for row in threats.rows() {
            add_scaled(&mut sums, &self.0[row], 1.0);
        }
        for (sum, more) in sums.iter_mut().zip(more) {
            *sum = if *sum + more > 0.0 { *sum + more } else { 0.0 };
        }
        sums
    }

    /// The log odds that the player to move wins.
    #[inline(always)]
    pub(crate) fn score(self, hidden: &Row) -> f32 {
        dot(hidden, &self.0[TO_SCORE])
    }

    /// What each unit of a cell adds to the log odds that it is the best move, by `Role`.
    #[inline(always)]
    pub(crate) fn preferences(self, hidden: &Row) -> [Row; 2] {
        let [mut movers, mut opponents] = [self.0[TO_PREFERENCES], self.0[TO_PREFERENCES + 1]];
        for (&value, rows) in hidden.iter().zip(self.0[TO_PREFERENCES + 2..].as_chunks::<2>().0) {
            add_scaled(&mut movers, &rows[0], value);
            add_scaled(&mut opponents, &rows[1], value);
        }
        [movers, opponents]
    }
}

/// A cell's column and row.
pub(crate) fn coordinates(rules: Rules, spot: Spot) -> [usize; 2] {
    [spot.cell(rules).column(), spot.cell(rules).row()]
}

/// The place in a row of [`NEARNESS`] for a move at this distance from a last move.
#[inline(always)]
pub(crate) fn distance(to: [usize; 2], from: Option<[usize; 2]>) -> usize {
    let Some(from) = from else { return pair([FAR; 2]) };
    pair([to[0].abs_diff(from[0]).min(FAR), to[1].abs_diff(from[1]).min(FAR)])
}
