//! The timing of the last move's motion on the board.

use std::time::Duration;

use crate::game::AnyGame;
use crate::tui::widgets::{Motion, Mover};

const FRAME: Duration = Duration::from_millis(30);

pub(super) struct Animation {
    /// As it stands after the move that is shown.
    game: AnyGame,
    mover: Mover,
    start: Duration,
    end: Duration,
}

impl Animation {
    pub(super) fn start(game: AnyGame, mover: Mover, now: Duration) -> Self {
        Self { end: now + Motion::length(&game, mover), game, mover, start: now }
    }

    /// `None` once the move has come to rest.
    pub(super) fn next_frame(&self, now: Duration) -> Option<Duration> {
        (now < self.end).then(|| self.end.min(now + FRAME))
    }

    /// How far the last move of this game has got, if it is the one in motion.
    pub(super) fn motion_of(&self, game: &AnyGame, now: Duration) -> Option<Motion> {
        // It starts one frame in, so that the frame of the key already shows a change.
        let elapsed = now + FRAME - self.start;
        (now < self.end && self.game == *game).then(|| Motion::new(game, self.mover, elapsed))
    }
}
