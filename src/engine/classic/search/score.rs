//! The search's opinion of a position. It guides play, but is never shown as a proof.

use std::ops::Neg;

/// For the player to move. An estimate is in log odds of winning, 256 to the unit. A win scores
/// `WIN` less the ply of the game on which it comes, so sooner is better and a stored score needs
/// no adjusting for depth.
pub(crate) type Score = i32;

pub(super) const WIN: Score = 30_000;
/// Every estimate is nearer to 0 than this, and every win or loss farther.
pub(crate) const DECIDED: Score = 20_000;

/// The score that promises 88%. It is fitted to the engine's games against itself: see `docs/figures.md`.
pub(super) const NETWORK_SCALE: f32 = 550.0;
/// The shapes know less, so their scores promise less.
pub(super) const SHAPES_SCALE: f32 = 730.0;

pub(super) fn win_on(ply: usize) -> Score {
    WIN - ply as Score
}

/// From -1, a certain loss, to 1.
pub(super) fn as_rating(score: Score, scale: f32) -> f32 {
    // `f32::tanh` would have the system's maths library loaded at every start, for this call alone.
    libm::tanhf(score as f32 / scale)
}

#[cfg(feature = "training")]
pub(crate) fn chance_of_winning(score: Score) -> f32 {
    as_rating(score, NETWORK_SCALE).midpoint(1.0)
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
