//! The search's opinion of a position. It guides play, but is never shown as a proof.

use std::ops::Neg;

/// For the player to move. An estimate is in log odds of winning, 256 to the unit. A win scores
/// `WIN` less the ply of the game on which it comes, so sooner is better and a stored score needs
/// no adjusting for depth.
pub(crate) type Score = i32;

pub(super) const WIN: Score = 30_000;
/// Every estimate is nearer to 0 than this, and every win or loss farther.
pub(crate) const DECIDED: Score = 20_000;

pub(super) fn win_on(ply: usize) -> Score {
    WIN - ply as Score
}

/// The scores that matter. The player to move already has `alpha` elsewhere, and the opponent
/// would not allow `beta`.
#[derive(Clone, Copy)]
pub(super) struct ScoreWindow {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl ScoreWindow {
    /// Asks only whether the score is above this one.
    pub(super) fn just_above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) fn contains(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }
}

/// The same window, for the other player.
impl Neg for ScoreWindow {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
