//! How long the puzzles of each game can be.

use std::ops::RangeInclusive;

use crate::game::{Rules, Variant};

/// How many moves a puzzle's win is to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Exactly(u8),
    /// Fewer will do, should no such win be found.
    AtMost(u8),
}

impl Length {
    /// The lengths that may be asked for. Longer wins do not exist, or are too rare to wait for.
    /// `benches/puzzles.rs` makes each one.
    pub(crate) fn possible(variant: Variant) -> RangeInclusive<u8> {
        1..=match variant {
            Variant::Classic(rules) => longest_in_classic(rules),
            Variant::Sliding => 6,
            Variant::Vanishing => 8,
            Variant::Ultimate => 7,
        }
    }

    /// The lengths that a player's rating leads through.
    pub(crate) fn usual(variant: Variant) -> RangeInclusive<u8> {
        let (least, most) = match variant {
            Variant::Classic(rules) if rules.run() == Rules::CLASSIC.run() => (1, 3),
            Variant::Classic(rules) if rules.run() < 5 || rules.area() < 81 => (2, 4),
            Variant::Classic(_) => (2, 6),
            _ => (2, 5),
        };
        let longest = *Self::possible(variant).end();
        least.min(longest)..=most.min(longest)
    }
}

fn longest_in_classic(rules: Rules) -> u8 {
    let (run, short, long) =
        (rules.run(), rules.width().min(rules.height()), rules.width().max(rules.height()));
    match (run, short, long) {
        (3, 3, 4 | 5) => 5,
        (3, ..) if rules.area() <= 30 => 3,
        // With more room, a run of three has too many ways to win for any to be a puzzle.
        (3, ..) => 1,
        (4, 4, 4) | (5, 5, 5) => 3,
        _ if long == run => 1,
        _ if short < run => 2,
        (4, ..) => 8,
        (5, 7.., _) => 9,
        (5, ..) => 7,
        (6, 7.., _) => 5,
        (6 | 7, ..) => 3,
        _ => 2,
    }
}
