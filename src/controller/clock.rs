//! The passing of time in a game with a clock, and how much of its own the computer uses.
//!
//! Time passes only when a front end says that it has, and only while the player is at the game.

use std::time::Duration;

use super::messages::Update;
use super::mode::Mode;
use super::state::Controller;
use crate::link::Session;
use crate::play::Round;

/// While a clock runs, a front end tells the time this often.
pub(crate) const CLOCK_TICK: Duration = Duration::from_millis(100);
/// After a longer gap than this, the program was stopped or the machine asleep.
const LONGEST_TICK: Duration = Duration::from_millis(250);
/// The computer never plans to use this, and moves at once if it has no more. It is more than any
/// one tick can take, so the computer's flag cannot fall.
const RESERVE: Duration = Duration::from_millis(500);
/// Its time is shared out as if this many moves were always still to come.
const MOVES_TO_COME: u32 = 20;

impl Controller {
    pub(crate) fn is_clock_running(&self) -> bool {
        matches!(&self.mode, Mode::Game(game) if game.round.running_clock().is_some() && !game.is_cut_off())
    }

    /// Takes the time since the last tick from the player to move.
    pub(crate) fn tick(&mut self, since_last: Duration) {
        self.tick_after_work(since_last, Duration::ZERO);
    }

    /// The same for a front end that could not tick while it did work of this length.
    pub(crate) fn tick_after_work(&mut self, since_last: Duration, work: Duration) {
        if self.is_clock_running()
            && let Mode::Game(game) = &mut self.mode
        {
            let time = since_last.min(work + LONGEST_TICK);
            if let Some(shared) = game.session.as_mut().and_then(Session::game_mut) {
                shared.spend(&mut game.round, time);
            } else {
                game.round.spend(time);
                self.updates.extend(game.round.is_over().then_some(Update::Ended));
            }
            self.derive_effects();
        }
    }

    /// For when the player leaves the game, or the program.
    pub(crate) fn save_time_left(&mut self) {
        if let Some(game) = self.game_mut() {
            game.round.save_time_left();
        }
        self.save_game();
    }
}

impl Round {
    /// How long the engine may think on the time of the player to move.
    pub(super) fn time_to_think(&self) -> Option<Duration> {
        let spare = self.running_clock()?.1.saturating_sub(RESERVE);
        let increment = self.record().clock?.control.increment;
        Some((spare / MOVES_TO_COME + increment * 3 / 4).min(spare / 2))
    }

    pub(super) fn is_down_to_the_reserve(&self) -> bool {
        self.running_clock().is_some_and(|(_, left)| left <= RESERVE)
    }
}
