//! What a score promises. The numbers are fitted to the engine's games against itself, as
//! `docs/figures.md` describes.

use super::score::Score;
use crate::engine::classic::evaluate::Evaluator;
use crate::engine::{Estimate, squash};
use crate::game::GomokuRule;

/// The score of the shapes that promises 88%.
const SHAPES_SCALE: f32 = 730.0;

pub(super) fn estimate(score: Score, evaluator: &Evaluator, rule: GomokuRule) -> Estimate {
    Estimate::of_rating(match evaluator {
        // `f32::tanh` would have the system's maths library loaded at every start, for this alone.
        Evaluator::Shapes => libm::tanhf(score as f32 / SHAPES_SCALE),
        // A large lead is lost more often than `tanh` would have it.
        Evaluator::Network(_) => squash(score as f32 / network_scale(rule)),
    })
}

/// The score that promises 85%.
fn network_scale(rule: GomokuRule) -> f32 {
    match rule {
        GomokuRule::Renju => 425.0,
        GomokuRule::Standard => 580.0,
        GomokuRule::Freestyle => 610.0,
        GomokuRule::Caro => 660.0,
        GomokuRule::CaroExact => 830.0,
    }
}

/// What the network is taught that a search's score promises, under any rule.
#[cfg(feature = "training")]
pub(crate) fn chance_of_winning(score: Score) -> f32 {
    const SCALE: f32 = 550.0;
    libm::tanhf(score as f32 / SCALE).midpoint(1.0)
}
