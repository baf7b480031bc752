//! How long the engine may think.

use std::time::Duration;

use crate::engine::Limit;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    /// What the player asked for, if anything.
    pub(crate) time: Option<Duration>,
    /// A seeded game must repeat itself, so it cannot depend on the clock.
    pub(crate) is_repeatable: bool,
}

impl Pace {
    const MOVE: Duration = Duration::from_secs(1);
    const REVIEWED_MOVE: Duration = Duration::from_millis(200);
    /// An evaluation has many cells to prove, and nobody has to wait for it.
    const MOVES_AN_EVALUATION: u32 = 4;

    pub(crate) fn for_move(self) -> Limit {
        self.limit(self.time.unwrap_or(Self::MOVE))
    }

    pub(crate) fn for_evaluation(self) -> Limit {
        self.limit(self.time.unwrap_or(Self::MOVE).saturating_mul(Self::MOVES_AN_EVALUATION))
    }

    pub(crate) fn for_reviewed_move(self) -> Limit {
        self.limit(self.time.unwrap_or(Self::REVIEWED_MOVE))
    }

    fn limit(self, time: Duration) -> Limit {
        Limit::of(time, self.is_repeatable)
    }
}
