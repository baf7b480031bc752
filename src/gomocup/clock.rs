//! How long to think, given the manager's limits.

use std::time::Duration;

/// The match's time is shared out as if this many moves were always still to come.
const MOVES_TO_COME: u32 = 15;
/// Pipes and a busy machine take their part of a turn too.
const MARGIN: Duration = Duration::from_millis(5);

/// For each, `None` means no limit.
#[derive(Default)]
pub(super) struct TimeLimits {
    pub(super) turn: Option<Duration>,
    pub(super) whole: Option<Duration>,
    /// What the manager has said is left, since our last move. It outranks our own count.
    reported: Option<Duration>,
    /// What we reckon is left, once this game has had a move.
    left: Option<Duration>,
}

impl TimeLimits {
    pub(super) fn report(&mut self, left: Option<Duration>) {
        (self.reported, self.left) = (left, None);
    }

    pub(super) fn restart(&mut self) {
        self.left = None;
    }

    /// `None` if time is not limited. The time counts as spent, in case the manager does not say
    /// how much is left.
    pub(super) fn take_for_move(&mut self) -> Option<Duration> {
        let counted = self.left.into_iter().chain(self.whole).min();
        let left = self.reported.take().or(counted);
        let share = left.map(|left| left / MOVES_TO_COME);
        let allowed = share.into_iter().chain(self.turn).min()?;
        self.left = left.map(|left| left - allowed);
        Some((allowed - allowed / 20).saturating_sub(MARGIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_match(seconds: u64) -> TimeLimits {
        TimeLimits { whole: Some(Duration::from_secs(seconds)), ..TimeLimits::default() }
    }

    #[test]
    fn moves_keep_within_the_turn_and_the_match() {
        assert_eq!(TimeLimits::default().take_for_move(), None);
        let mut clock = with_match(3);
        let first = clock.take_for_move().unwrap();
        let rest: Duration = (0..200).filter_map(|_| clock.take_for_move()).sum();
        assert!(first + rest < Duration::from_secs(3));
        clock.restart();
        assert_eq!(clock.take_for_move(), Some(first));
    }

    #[test]
    fn a_match_time_alone_is_shared_out() {
        assert_eq!(with_match(150).take_for_move(), Some(Duration::from_millis(9_495)));
    }

    #[test]
    fn the_time_left_outlasts_a_match_time_and_a_start() {
        let mut clock =
            TimeLimits { reported: Some(Duration::from_millis(1_500)), ..with_match(150) };
        clock.restart();
        assert_eq!(clock.take_for_move(), Some(Duration::from_millis(90)));
        assert!(clock.take_for_move().unwrap() < Duration::from_millis(90));
    }
}
