//! The transposition table: what the search last concluded about each position.

use super::score::{DECIDED, Score, Window};
use super::selectivity::Depth;
use crate::variants::classic::proof_table::Key;
use crate::variants::classic::set::Spot;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    pub(super) fn of(score: Score, window: Window) -> Self {
        match score {
            _ if score >= window.beta => Self::AtLeast,
            _ if score <= window.alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    check: u32,
    score: i16,
    depth: i16,
    best: Spot,
    bound: Bound,
    has_best: bool,
}

pub(super) struct Transpositions(Vec<Entry>);

impl Transpositions {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self(vec![Entry::default(); 1 << (most_bytes / size_of::<Entry>()).max(1).ilog2()])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        let (slot, check) = self.locate(key);
        Some(self.0[slot]).filter(|entry| entry.check == check)
    }

    pub(super) fn put(
        &mut self,
        key: Key,
        depth: Depth,
        score: Score,
        bound: Bound,
        best: Option<Spot>,
    ) {
        let (slot, check) = self.locate(key);
        let best = best.or_else(|| self.get(key)?.best());
        let (score, depth) = (score as i16, depth as i16);
        self.0[slot] = Entry {
            check,
            score,
            depth,
            bound,
            best: best.unwrap_or_default(),
            has_best: best.is_some(),
        };
    }

    fn locate(&self, key: Key) -> (usize, u32) {
        (key.short() as usize & (self.0.len() - 1), (key.short() >> 32) as u32)
    }
}

impl Entry {
    pub(super) fn best(self) -> Option<Spot> {
        self.has_best.then_some(self.best)
    }

    pub(super) fn score(self) -> Score {
        self.score.into()
    }

    /// Whether it says how a search this deep would compare with `beta`. A win holds at any depth.
    pub(super) fn answers(self, depth: Depth, beta: Score) -> bool {
        let is_final = self.score() > DECIDED.max(beta - 1) || self.score() < beta.min(-DECIDED);
        (Depth::from(self.depth) >= depth || is_final) && self.settles(beta)
    }

    /// Even a shallow search knows better than an estimate.
    pub(super) fn improve(self, estimate: Score) -> Score {
        if self.settles(estimate) && self.score().abs() < DECIDED { self.score() } else { estimate }
    }

    /// Whether the true score lies on the same side of this threshold as the stored one.
    fn settles(self, threshold: Score) -> bool {
        self.bound != if self.score() >= threshold { Bound::AtMost } else { Bound::AtLeast }
    }
}
