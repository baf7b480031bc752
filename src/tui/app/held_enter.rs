//! Stops an Enter that is held down from running past a result into the next game.
//!
//! A terminal does not say that a key is held: it only sends the key again and again. So on a
//! result, an Enter that could be the first repeat waits a moment to see whether a second follows,
//! and the later repeats are dropped.

use std::time::Duration;

/// A held key first repeats within this time.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(700);
/// From then on it repeats within this one.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(130);
/// Time enough to see that a flag has fallen, or that a friend asks something.
const A_MOMENT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct HeldEnterFilter {
    last_enter: Option<Duration>,
    /// An Enter is waiting, and counts as a press unless another comes before this time.
    waiting_until: Option<Duration>,
    ignores_until: Duration,
}

impl HeldEnterFilter {
    /// Notes an Enter, and says whether to act on it now.
    pub(super) fn lets_through(&mut self, now: Duration, must_be_a_press: bool) -> bool {
        if must_be_a_press && now < self.ignores_until {
            return false;
        }
        let gap = self.last_enter.replace(now).map(|last| now - last);
        let may_repeat = must_be_a_press && gap.is_some_and(|gap| gap < LONGEST_REPEAT_DELAY);
        let may_be_first_repeat = may_repeat && gap >= Some(LONGEST_REPEAT_GAP);
        self.waiting_until = may_be_first_repeat.then_some(now + LONGEST_REPEAT_GAP);
        !may_repeat
    }

    pub(super) fn ignore_for_a_moment(&mut self, now: Duration) {
        self.ignores_until = now + A_MOMENT;
    }

    /// When the Enter that is waiting is to be acted on, if there is one.
    pub(super) fn due(&self) -> Option<Duration> {
        self.waiting_until
    }

    /// Says whether an Enter was waiting.
    pub(super) fn release(&mut self) -> bool {
        self.waiting_until.take().is_some()
    }
}
