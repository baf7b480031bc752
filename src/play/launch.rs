//! How the program was asked to begin.

use super::{Pace, Setup};
use crate::game::Game;

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) opening: Opening,
    pub(crate) setup: Setup,
    pub(crate) seed: u64,
    pub(crate) pace: Pace,
}

/// What the player sees first.
#[derive(Clone, Debug)]
pub(crate) enum Opening {
    Menu,
    Position(Game),
    LatestUnfinished,
}
