//! All that the screen does by the clock: the pause before the computer's move, motion, and telling
//! a held Enter from a pressed one. It is told the time, and never reads it.

use std::time::Duration;

use super::widgets::Motion;
use crate::controller::{Answer, JobId};
use crate::game::AnyGame;

/// The least time from a player's move to the computer's.
const BEAT: Duration = Duration::from_millis(330);
const FRAME: Duration = Duration::from_millis(30);
/// A held key first repeats within the longer of these, and from then on within the shorter.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(700);
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(130);

/// Every time is counted from the start of the program.
#[derive(Default)]
pub(super) struct Timing {
    pub(super) now: Duration,
    beat_ends: Duration,
    /// The computer's move, if it came before the end of the beat.
    early_move: Option<(JobId, Answer)>,
    animation: Option<Animation>,
    last_enter: Option<Duration>,
    /// When an Enter on the result will have proved not to be a held one.
    doubtful_enter: Option<Duration>,
}

struct Animation {
    /// As it stands after the move that is shown.
    game: AnyGame,
    is_computers: bool,
    start: Duration,
    end: Duration,
}

impl Timing {
    /// When something will next change by itself. `None` means never, and the program can sleep.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let beat = self.early_move.as_ref().map(|_| self.beat_ends);
        let running = self.animation.as_ref().filter(|animation| self.now < animation.end);
        let frame = running.map(|animation| animation.end.min(self.now + FRAME));
        [beat, frame, self.doubtful_enter].into_iter().flatten().min()
    }

    pub(super) fn start_beat(&mut self) {
        self.beat_ends = self.now + BEAT;
    }

    /// Keeps a move until the beat ends, and gives any other answer back.
    pub(super) fn delay(&mut self, id: JobId, answer: Answer) -> Option<(JobId, Answer)> {
        if matches!(answer, Answer::Move(_) | Answer::Verdict(_)) && self.now < self.beat_ends {
            // Two moves can only come if one is stale, and the controller knows which.
            return self.early_move.replace((id, answer));
        }
        Some((id, answer))
    }

    /// The move that was kept, once its time has come or there is a key to act on.
    pub(super) fn take_early_move(&mut self, is_hurried: bool) -> Option<(JobId, Answer)> {
        self.early_move.take_if(|_| is_hurried || self.beat_ends <= self.now)
    }

    pub(super) fn animate(&mut self, game: AnyGame, is_computers: bool) {
        let end = self.now + Motion::length(&game, is_computers);
        self.animation = Some(Animation { game, is_computers, start: self.now, end });
    }

    /// How far the last move of this game has got, if it is still in motion.
    pub(super) fn motion_of(&self, game: &AnyGame) -> Option<Motion> {
        let animation =
            self.animation.as_ref().filter(|it| self.now < it.end && it.game == *game)?;
        // It starts one frame in, so that the frame of the key already shows a change.
        Some(Motion::new(game, animation.is_computers, self.now + FRAME - animation.start))
    }

    /// Notes a press of Enter, and says whether to act on it now.
    ///
    /// A terminal does not say that a key is held. So on a result, an Enter that could be the first
    /// repeat waits a moment to see whether a second follows, and the later repeats are dropped.
    pub(super) fn accept_enter(&mut self, is_on_result: bool) -> bool {
        let gap = self.last_enter.replace(self.now).map_or(Duration::MAX, |last| self.now - last);
        let is_in_doubt = is_on_result && (LONGEST_REPEAT_GAP..LONGEST_REPEAT_DELAY).contains(&gap);
        self.doubtful_enter = is_in_doubt.then_some(self.now + LONGEST_REPEAT_GAP);
        !is_on_result || gap >= LONGEST_REPEAT_DELAY
    }

    /// Whether an Enter that was in doubt is now to be acted on. Any other key settles the doubt.
    pub(super) fn take_doubtful_enter(&mut self, is_settled: bool) -> bool {
        self.doubtful_enter.take_if(|due| is_settled || *due <= self.now).is_some()
    }
}
