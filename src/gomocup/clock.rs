//! How long to think, given the manager's limits.

use std::time::Duration;

/// The match's time is shared out as if this many moves were always still to come.
const MOVES_TO_COME: u32 = 15;
/// Pipes and a busy machine take their part of a turn too.
const MARGIN: Duration = Duration::from_millis(5);

pub(super) struct Clock {
    pub(super) turn: Duration,
    pub(super) left: Duration,
    whole: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self { turn: Duration::from_secs(1), left: Duration::MAX, whole: Duration::MAX }
    }
}

impl Clock {
    pub(super) fn set_match(&mut self, time: Duration) {
        (self.whole, self.left) = (time, time);
    }

    pub(super) fn restart(&mut self) {
        self.left = self.whole;
    }

    /// The time counts as spent, in case the manager does not say how much is left.
    pub(super) fn take_for_move(&mut self) -> Duration {
        let allowed = self.turn.min(self.left / MOVES_TO_COME);
        self.left -= allowed;
        (allowed - allowed / 20).saturating_sub(MARGIN)
    }
}

#[test]
fn moves_keep_within_the_turn_and_the_match() {
    let mut clock = Clock::default();
    assert_eq!(clock.take_for_move(), Duration::from_millis(945));
    clock.set_match(Duration::from_secs(3));
    let first = clock.take_for_move();
    assert!(first + (0..200).map(|_| clock.take_for_move()).sum() < Duration::from_secs(3));
    clock.restart();
    assert_eq!(clock.take_for_move(), first);
}
