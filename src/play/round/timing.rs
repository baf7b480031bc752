//! A round's clock: whose time is running, and the fall of a flag.

use std::time::Duration;

use super::Round;
use crate::game::{Conclusion, Ending, Mark};

/// A program that is killed gives back no more than this of the time that a move has taken.
const MOST_UNSAVED_TIME: Duration = Duration::from_secs(2);

impl Round {
    /// The player whose time is running, and how much of it is left.
    pub(crate) fn running_clock(&self) -> Option<(Mark, Duration)> {
        let clock =
            self.record.clock.filter(|clock| clock.has_started() && self.finished.is_none())?;
        let mark = self.game().to_move();
        Some((mark, clock.left_for(mark)))
    }

    /// Takes time from that player, who loses if it was all that they had. Between two machines, it
    /// is for the protocol to say so.
    pub(crate) fn spend(&mut self, time: Duration) {
        let (Some((mark, left)), Some(clock)) = (self.running_clock(), &mut self.record.clock)
        else {
            return;
        };
        // A file has whole milliseconds, and a game must be equal to its own save.
        let passed = self.uncounted_time + time;
        let time = Duration::from_millis(passed.as_millis() as u64);
        self.uncounted_time = passed - time;
        clock.spend(mark, time);
        self.unsaved_time += time;
        if time >= left && !self.record.is_remote() {
            self.end(Conclusion::won_by(mark.other(), Ending::Time));
        } else if self.unsaved_time >= MOST_UNSAVED_TIME {
            self.save_time_left();
        }
    }

    pub(crate) fn set_time_left(&mut self, mark: Mark, time: Duration) {
        if let Some(clock) = &mut self.record.clock {
            clock.left[mark as usize] = time;
        }
    }

    pub(crate) fn save_time_left(&mut self) {
        if !self.unsaved_time.is_zero() {
            self.unsaved = Some(self.record.clone());
        }
    }
}
