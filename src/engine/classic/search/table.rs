//! The transposition table: what the search last concluded about each position.
//!
//! An entry is packed into one atomic number, so threads share the table with no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::{DECIDED, Score, ScoreWindow};
use super::selectivity::Depth;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::set::Spot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    pub(super) fn of(score: Score, window: ScoreWindow) -> Self {
        match score {
            _ if score >= window.beta => Self::AtLeast,
            _ if score <= window.alpha => Self::AtMost,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Transposition(u64);

/// A part of an entry: its lowest bit, and how many it has.
#[derive(Clone, Copy)]
struct Field(u32, u32);

const SCORE: Field = Field(0, 16);
const DEPTH: Field = Field(16, 11);
const BOUND: Field = Field(27, 2);
/// One more than the best move's index, or 0.
const BEST: Field = Field(29, 9);
/// The top of the key, which tells apart the positions that share a slot.
const CHECK: Field = Field(38, 26);

impl Field {
    fn holding(self, value: u64) -> u64 {
        (value & ((1 << self.1) - 1)) << self.0
    }

    fn read(self, bits: u64) -> u64 {
        bits >> self.0 & ((1 << self.1) - 1)
    }
}

pub(super) struct Transpositions(Vec<AtomicU64>);

impl Transpositions {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self(
            (0..1 << (most_bytes / size_of::<AtomicU64>()).max(1).ilog2())
                .map(|_| AtomicU64::new(0))
                .collect(),
        )
    }

    pub(super) fn clear(&self) {
        self.0.iter().for_each(|slot| slot.store(0, Relaxed));
    }

    pub(super) fn get(&self, key: PositionKey) -> Option<Transposition> {
        let bits = self.slot(key).load(Relaxed);
        (CHECK.read(bits) == CHECK.read(key.short())).then_some(Transposition(bits))
    }

    pub(super) fn put(
        &self,
        key: PositionKey,
        depth: Depth,
        score: Score,
        bound: Bound,
        best: Option<Spot>,
    ) {
        let best = best.or_else(|| self.get(key)?.best());
        let bits = SCORE.holding(score as u64)
            | DEPTH.holding(depth as u64)
            | BOUND.holding(bound as u64)
            | BEST.holding(best.map_or(0, |spot| spot.index() as u64 + 1))
            | CHECK.holding(CHECK.read(key.short()));
        self.slot(key).store(bits, Relaxed);
    }

    fn slot(&self, key: PositionKey) -> &AtomicU64 {
        &self.0[key.short() as usize & (self.0.len() - 1)]
    }
}

impl Transposition {
    pub(super) fn best(self) -> Option<Spot> {
        (BEST.read(self.0) as usize).checked_sub(1).map(Spot::new)
    }

    pub(super) fn score(self) -> Score {
        (SCORE.read(self.0) as i16).into()
    }

    /// Whether it says how a search this deep would compare with `beta`. A win holds at any depth.
    pub(super) fn answers(self, depth: Depth, beta: Score) -> bool {
        let is_final = self.score() > DECIDED.max(beta - 1) || self.score() < beta.min(-DECIDED);
        (DEPTH.read(self.0) as Depth >= depth || is_final) && self.settles(beta)
    }

    /// Even a shallow search knows better than an estimate.
    pub(super) fn improve(self, estimate: Score) -> Score {
        if self.settles(estimate) && self.score().abs() < DECIDED { self.score() } else { estimate }
    }

    /// Whether the true score lies on the same side of this threshold as the stored one.
    fn settles(self, threshold: Score) -> bool {
        let useless = if self.score() >= threshold { Bound::AtMost } else { Bound::AtLeast };
        BOUND.read(self.0) != useless as u64
    }
}
