//! Scores, which are worked out from the games and never stored.

use std::collections::{BTreeMap, BTreeSet};

use super::names::Person;
use super::players::Opponent;
use super::record::Record;
use crate::engine::Level;
use crate::game::notation::normalize;
use crate::game::{Mark, Status, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    /// The key has names in one spelling, and the value has them as they were last given.
    tallies: BTreeMap<(Variant, Rivals), (Rivals, Tally)>,
    /// All the games between any two people, as X sees them.
    by_marks: BTreeMap<Variant, Tally>,
    highest_beaten: BTreeMap<Variant, Level>,
    passed: BTreeSet<(Variant, Level)>,
}

/// Whose games a tally counts. Its wins are the player's, or those of the first of two people.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rivals {
    Computer(Level),
    People([Person; 2]),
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
        if !record.is_over() || record.practice {
            return;
        }
        let (variant, rivals) = (record.game().variant(), record.rivals());
        let entry = self.tallies.entry((variant, rivals.in_one_spelling()));
        let (shown, tally) = entry.or_insert_with(|| (rivals.clone(), Tally::default()));
        *shown = rivals;
        tally.count(record, record.scorer());

        let passed = record.level_passed().filter(|_| !record.assisted);
        self.passed.extend(passed.map(|level| (variant, level)));
        match record.players.opponent {
            Opponent::Human => self.by_marks.entry(variant).or_default().count(record, Mark::X),
            Opponent::Computer(level) => {
                if record.status() == Status::Win(record.players.own) && !record.assisted {
                    let highest = self.highest_beaten.entry(variant).or_insert(level);
                    *highest = level.max(*highest);
                }
            }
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
        self.tallies.get(&record.tally_key()).map(|&(_, tally)| tally).unwrap_or_default()
    }

    /// Which of the [`Scores::rows`] that is.
    pub(crate) fn row_for(&self, record: &Record) -> Option<usize> {
        let wanted = record.tally_key();
        self.tallies.keys().position(|key| *key == wanted)
    }

    pub(crate) fn by_marks(&self, variant: Variant) -> Tally {
        self.by_marks.get(&variant).copied().unwrap_or_default()
    }

    /// Every board and opponent with a result, from the smallest board and the weakest level.
    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = (Variant, &Rivals, Tally)> {
        self.tallies.iter().map(|((variant, _), (rivals, tally))| (*variant, rivals, *tally))
    }
}

impl Tally {
    fn count(&mut self, record: &Record, scorer: Mark) {
        let is_won = record.status() == Status::Win(scorer);
        match record.status() {
            _ if is_won => self.wins += 1,
            Status::Win(_) => self.losses += 1,
            _ => self.draws += 1,
        }
        self.streak = if is_won { self.streak + 1 } else { 0 };
        self.assisted += usize::from(record.assisted);
    }
}

impl Record {
    pub(crate) fn rivals(&self) -> Rivals {
        match (self.players.opponent, self.scorer()) {
            (Opponent::Computer(level), _) => Rivals::Computer(level),
            (Opponent::Human, first) => {
                Rivals::People([first, first.other()].map(|mark| self.person(mark)))
            }
        }
    }

    /// The mark whose wins its tally counts. Two people have one tally, whichever of them is Player 1.
    fn scorer(&self) -> Mark {
        let own = self.players.own;
        let spelt = |mark| in_one_spelling(&self.person(mark));
        if self.players.are_people() && spelt(own.other()) < spelt(own) { own.other() } else { own }
    }

    fn tally_key(&self) -> (Variant, Rivals) {
        (self.game().variant(), self.rivals().in_one_spelling())
    }
}

impl Rivals {
    pub(crate) fn opponent(&self) -> Opponent {
        match *self {
            Self::Computer(level) => Opponent::Computer(level),
            Self::People(_) => Opponent::Human,
        }
    }

    fn in_one_spelling(&self) -> Self {
        match self {
            Self::People(people) => Self::People(people.each_ref().map(in_one_spelling)),
            computer => computer.clone(),
        }
    }
}

fn in_one_spelling(person: &Person) -> Person {
    match person {
        Person::Named(name) => Person::Named(normalize(name)),
        nameless => nameless.clone(),
    }
}
