//! How long to think, given the manager's limits.

use std::time::Duration;

/// The match's time is shared out as if this many moves were always still to come.
const MOVES_TO_COME: u32 = 15;
/// Pipes and a busy machine take their part of a turn too.
const MARGIN: Duration = Duration::from_millis(5);

pub(super) struct Clock {
    pub(super) turn: Duration,
    pub(super) left: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self { turn: Duration::from_secs(1), left: Duration::MAX }
    }
}

impl Clock {
    pub(super) fn for_move(&self) -> Duration {
        let allowed = self.turn.min(self.left / MOVES_TO_COME);
        (allowed - allowed / 20).saturating_sub(MARGIN)
    }
}
