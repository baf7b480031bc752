//! The levels of a game as a ladder: what passes each, and what comes after the top.

use super::players::Opponent;
use super::record::{Outcome, Record};
use super::scores::Scores;
use crate::engine::Level;
use crate::game::{Family, Variant};

/// Each is a small step on from the one before.
const ORDER_OF_GAMES: [Family; 5] =
    [Family::Classic, Family::Vanishing, Family::Sliding, Family::Ultimate, Family::FiveInARow];

/// Where a player who has passed a level can go on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextStep {
    Level(Level),
    Game(Family),
}

impl Record {
    /// The level that the player has beaten. Where `best` cannot be beaten, a draw with it will do.
    pub(crate) fn level_passed(&self) -> Option<Level> {
        let Opponent::Computer(level) = self.players.opponent else { return None };
        let is_passed = match self.outcome().filter(|_| !self.practice)? {
            Outcome::Win => true,
            Outcome::Draw => level == Level::Best && self.game().variant().is_a_proven_draw(),
            Outcome::Loss => false,
        };
        is_passed.then_some(level)
    }
}

impl Scores {
    /// `None` unless this game passed its level, and some other is left.
    pub(crate) fn step_after(&self, record: &Record) -> Option<NextStep> {
        let variant = record.game().variant();
        if let Some(level) = record.level_passed()?.next_up(variant) {
            return Some(NextStep::Level(level));
        }
        let from_here = ORDER_OF_GAMES.iter().cycle().skip_while(|&&it| it != Family::of(variant));
        let mut others = from_here.take(ORDER_OF_GAMES.len()).skip(1).copied();
        others
            .find(|other| !self.has_passed(other.usual_variant(), Level::Best))
            .map(NextStep::Game)
    }

    /// For someone who comes from the top of another game, and so has no use for `random`.
    pub(crate) fn level_to_try(&self, variant: Variant) -> Level {
        let passed = Level::ladder(variant).filter(|&level| self.has_passed(variant, level));
        passed.last().unwrap_or(Level::Random).next_up(variant).unwrap_or(Level::Best)
    }
}
