//! The network's last layers, which turn the total of all cells into a score and preferences among moves.

use super::distances::DISTANCES;
use super::row::{HIDDEN, HiddenRow, UNITS, UnitRow, add_scaled, dot};
use crate::engine::classic::pattern::{PatternBoard, Role, Threat};
use crate::game::{GomokuRule, Mark, Rules};

/// See [`Head::index_for`].
pub(super) const HEADS: usize = 4;
/// The total is multiplied by this, which brings it near to 1.
pub(crate) const TOTAL_SCALE: f32 = 0.125;

/// The tables that come in twos go by `Role`.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Head {
    /// To the hidden layer, from each unit of the total.
    pub(crate) from_total: [[HiddenRow; UNITS]; 2],
    /// To the hidden layer, from each threat that a player holds.
    pub(crate) from_threats: [HiddenRow; 2 * Threat::COUNT],
    pub(crate) to_score: HiddenRow,
    /// The preferences with no hidden unit active.
    pub(crate) usual_preferences: [UnitRow; 2],
    /// What each hidden unit adds to them.
    pub(crate) to_preferences: [[UnitRow; 2]; HIDDEN],
    /// What each distance from a player's last move adds to a move's promise.
    pub(crate) nearness: [[f32; DISTANCES]; 2],
}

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
            .map(|bits| bits.trailing_zeros() as usize)
    }
}

impl Head {
    pub(super) const ZEROS: Self = Self {
        from_total: [[[0.0; HIDDEN]; UNITS]; 2],
        from_threats: [[0.0; HIDDEN]; 2 * Threat::COUNT],
        to_score: [0.0; HIDDEN],
        usual_preferences: [[0.0; UNITS]; 2],
        to_preferences: [[[0.0; UNITS]; 2]; HIDDEN],
        nearness: [[0.0; DISTANCES]; 2],
    };

    /// Fouls and closed fives change what a shape is worth, so renju has a head for each player
    /// and caro has one.
    pub(crate) fn index_for(rules: Rules, mover: Mark) -> usize {
        match rules.rule() {
            GomokuRule::Freestyle | GomokuRule::Standard => 0,
            GomokuRule::Renju => 1 + mover as usize,
            GomokuRule::Caro | GomokuRule::CaroExact => 3,
        }
    }

    /// In the order of the file.
    pub(crate) fn tables(&mut self) -> [&mut [f32]; 6] {
        [
            self.from_total.as_flattened_mut().as_flattened_mut(),
            self.from_threats.as_flattened_mut(),
            &mut self.to_score,
            self.usual_preferences.as_flattened_mut(),
            self.to_preferences.as_flattened_mut().as_flattened_mut(),
            self.nearness.as_flattened_mut(),
        ]
    }

    /// The total goes by `Role`.
    #[inline(always)]
    pub(crate) fn hidden(&self, total: &[UnitRow; 2], threats: HeldThreats) -> HiddenRow {
        // Two sums, because each addition to one must wait for the last.
        let [mut sums, mut more] = [[0.0; HIDDEN]; 2];
        for (unit, (&movers, &opponents)) in total[0].iter().zip(&total[1]).enumerate() {
            add_scaled(&mut sums, &self.from_total[0][unit], movers);
            add_scaled(&mut more, &self.from_total[1][unit], opponents);
        }
        for row in threats.rows() {
            add_scaled(&mut sums, &self.from_threats[row], 1.0);
        }
        for (sum, more) in sums.iter_mut().zip(more) {
            *sum = if *sum + more > 0.0 { *sum + more } else { 0.0 };
        }
        sums
    }

    /// The log odds that the player to move wins.
    #[inline(always)]
    pub(crate) fn score(&self, hidden: &HiddenRow) -> f32 {
        dot(hidden, &self.to_score)
    }

    /// What each unit of a cell adds to the log odds that it is the best move, by `Role`.
    #[inline(always)]
    pub(crate) fn preferences(&self, hidden: &HiddenRow) -> [UnitRow; 2] {
        let [mut movers, mut opponents] = self.usual_preferences;
        for (&value, rows) in hidden.iter().zip(&self.to_preferences) {
            add_scaled(&mut movers, &rows[0], value);
            add_scaled(&mut opponents, &rows[1], value);
        }
        [movers, opponents]
    }
}
