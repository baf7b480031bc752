//! A short pause before the computer's move, so that the player sees two moves and not one.

use std::time::Duration;

use crate::controller::{Answer, JobId};

/// The least time from a player's move to the computer's. Thinking counts towards it.
const PAUSE: Duration = Duration::from_millis(330);

#[derive(Default)]
pub(super) struct ReplyPause {
    ends: Duration,
    /// The computer's move, if it came before the end of the pause.
    held: Option<(JobId, Answer)>,
}

impl ReplyPause {
    pub(super) fn start(&mut self, now: Duration) {
        self.ends = now + PAUSE;
    }

    /// Keeps a move that has come too soon, and gives any other answer back.
    pub(super) fn hold(
        &mut self,
        id: JobId,
        answer: Answer,
        now: Duration,
    ) -> Option<(JobId, Answer)> {
        if matches!(answer, Answer::Move(_) | Answer::Swap2(_) | Answer::Verdict(_))
            && now < self.ends
        {
            // Two moves can only come if one is stale, and the controller knows which.
            return self.held.replace((id, answer));
        }
        Some((id, answer))
    }

    /// When the move that is held is to be played, if there is one.
    pub(super) fn due(&self) -> Option<Duration> {
        self.held.as_ref().map(|_| self.ends)
    }

    pub(super) fn release(&mut self) -> Option<(JobId, Answer)> {
        self.held.take()
    }
}
