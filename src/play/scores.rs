//! Scores, which are worked out from the games and never stored.

use std::collections::{BTreeMap, BTreeSet};

use super::record::{Outcome, Record};
use super::settings::Opponent;
use crate::engine::Level;
use crate::game::Variant;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    tallies: BTreeMap<(Variant, Opponent), Tally>,
    highest_beaten: BTreeMap<Variant, Level>,
    passed: BTreeSet<(Variant, Level)>,
}

/// The results on one board against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    pub(crate) losses: usize,
    pub(crate) assisted: usize,
    /// Wins in a row, up to the latest game.
    pub(crate) streak: usize,
}

impl Scores {
    /// Adds a game that ended after all those already counted.
    pub(crate) fn count(&mut self, record: &Record) {
        let Some(outcome) = record.outcome().filter(|_| !record.practice) else {
            return;
        };
        let tally =
            self.tallies.entry((record.game().variant(), record.players.opponent())).or_default();
        match outcome {
            Outcome::Win => tally.wins += 1,
            Outcome::Draw => tally.draws += 1,
            Outcome::Loss => tally.losses += 1,
        }
        tally.streak = if outcome == Outcome::Win { tally.streak + 1 } else { 0 };
        tally.assisted += usize::from(record.assisted);
        let passed = record.level_passed().filter(|_| !record.assisted);
        self.passed.extend(passed.map(|level| (record.game().variant(), level)));
        if let (Outcome::Win, Opponent::Computer(level), false) =
            (outcome, record.players.opponent(), record.assisted)
        {
            let highest = self.highest_beaten.entry(record.game().variant()).or_insert(level);
            *highest = level.max(*highest);
        }
    }

    /// In each game, by a win that was not assisted.
    pub(crate) fn highest_beaten(&self) -> &BTreeMap<Variant, Level> {
        &self.highest_beaten
    }

    /// In a game that was not assisted.
    pub(crate) fn has_passed(&self, variant: Variant, level: Level) -> bool {
        self.passed.contains(&(variant, level))
    }

    /// The tally that this game belongs to.
    pub(crate) fn tally_for(&self, record: &Record) -> Tally {
        let key = (record.game().variant(), record.players.opponent());
        self.tallies.get(&key).copied().unwrap_or_default()
    }

    /// Every board and opponent with a result, from the smallest board and the weakest level.
    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = (Variant, Opponent, Tally)> {
        self.tallies.iter().map(|(&(variant, opponent), &tally)| (variant, opponent, tally))
    }
}
