//! The questions that the screen puts to the engine, and its answers.

use crate::engine::{self, Level};
use crate::game::{Cell, Game};

/// Tells an answer to the current job from a late one to a job that is gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct JobId(u64);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Job {
    Move { game: Game, level: Level, seed: u64 },
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Move(Cell),
}

impl JobId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Job {
    pub(super) fn run(&self, mut answer: impl FnMut(Answer)) {
        match self {
            Self::Move { game, level, seed } => {
                engine::choose_move(game, *level, *seed)
                    .map(Answer::Move)
                    .into_iter()
                    .for_each(&mut answer);
            }
        }
    }
}
