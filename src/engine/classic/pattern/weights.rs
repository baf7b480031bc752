//! What shapes are worth. The numbers in `assets/weights.txt` are fitted to the engine's own
//! games by `train shapes`.
//!
//! A cell is worth the sum of a weight for each of the six pairs among its four shapes. All
//! weights are log odds, of winning or of being the best move, in 1/1024ths.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::profile::{Profile, Threat, threat};
use super::shape::LineShape;
use crate::game::{GomokuRule, Mark};

pub(crate) const LOG_ODDS_UNIT: f32 = 1024.0;
/// The unordered pairs of shapes.
const PAIRS: usize = LineShape::ALL.len() * (LineShape::ALL.len() + 1) / 2;

/// The tables of the file, in order. Each has one part for the player to move, then one for the
/// player who waits.
#[derive(Clone, Copy)]
pub(crate) enum Weight {
    /// What a free cell's pair of shapes adds to the position's score.
    Score(LineShape, LineShape),
    /// What it adds to that cell's promise as a move.
    Promise(LineShape, LineShape),
    /// What having any cell with this threat adds to the score.
    Holding(Threat),
    /// What lying in line with that player's last move adds to a cell's promise.
    InLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Mover,
    Opponent,
}

impl Role {
    pub(crate) const BOTH: [Self; 2] = [Self::Mover, Self::Opponent];
}

impl Weight {
    pub(crate) fn index(self, role: Role) -> usize {
        let pair = |a: LineShape, b: LineShape| {
            let (low, high) = (a.min(b) as usize, a.max(b) as usize);
            high * (high + 1) / 2 + low
        };
        let (start, length, place) = match self {
            Self::Score(a, b) => (0, PAIRS, pair(a, b)),
            Self::Promise(a, b) => (2 * PAIRS, PAIRS, pair(a, b)),
            Self::Holding(threat) => (4 * PAIRS, Threat::COUNT, threat as usize),
            Self::InLine => (4 * PAIRS + 2 * Threat::COUNT, 1, 0),
        };
        start + length * role as usize + place
    }
}

pub(crate) fn pairs([a, b, c, d]: [LineShape; 4]) -> [(LineShape, LineShape); 6] {
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)]
}

/// A profile's weights, added up in advance. The arrays go by [`Role`].
#[derive(Clone, Copy, Default)]
pub(super) struct CellRating {
    pub(super) score: [i16; 2],
    pub(super) promise: [i16; 2],
}

#[derive(Clone)]
pub(crate) struct Weights {
    pub(crate) numbers: Vec<i32>,
    ratings: Vec<CellRating>,
    /// By profile. They are read far more often than the ratings, and stay in the cache if kept apart.
    pub(super) threats: Box<[Threat; Profile::COUNT]>,
}

/// Made on first use, so a game that needs no search never pays for it.
pub(crate) static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../../../assets/weights.txt")));

/// For a player who may not foul. Two threes or two fours at once are then worth nothing.
static WEIGHTS_WITH_FOULS: LazyLock<Weights> = LazyLock::new(|| {
    let mut weights = WEIGHTS.clone();
    for shapes in all_shapes() {
        let count = |range: RangeInclusive<LineShape>| {
            shapes.iter().filter(|shape| range.contains(shape)).count()
        };
        let index = Profile::of(shapes).index();
        let threat = weights.threats[index];
        let has_two_fours =
            count(LineShape::Four..=LineShape::OpenFour) > 1 && threat != Threat::Five;
        if has_two_fours || threat == Threat::DoubleThree {
            (weights.ratings[index], weights.threats[index]) = Default::default();
        }
    }
    weights
});

fn all_shapes() -> impl Iterator<Item = [LineShape; 4]> {
    let two = || LineShape::ALL.iter().flat_map(|&a| LineShape::ALL.iter().map(move |&b| (a, b)));
    two().flat_map(move |(a, b)| two().map(move |(c, d)| [a, b, c, d]))
}

impl Weights {
    pub(super) fn of_player(rule: GomokuRule, mark: Mark) -> &'static Self {
        if rule.has_fouls_for(mark) { &WEIGHTS_WITH_FOULS } else { &WEIGHTS }
    }

    pub(crate) fn read(file: &str) -> Self {
        let words =
            file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let mut weights = Self {
            numbers: words.filter_map(|word| word.parse().ok()).collect(),
            ratings: vec![CellRating::default(); Profile::COUNT],
            threats: Box::new([Threat::None; Profile::COUNT]),
        };
        for shapes in all_shapes() {
            let index = Profile::of(shapes).index();
            (weights.ratings[index], weights.threats[index]) =
                (weights.rate(shapes), threat(shapes));
        }
        weights
    }

    pub(super) fn of(&self, weight: Weight, role: Role) -> i32 {
        self.numbers[weight.index(role)]
    }

    pub(super) fn rating(&self, profile: Profile) -> &CellRating {
        &self.ratings[profile.index()]
    }

    fn rate(&self, shapes: [LineShape; 4]) -> CellRating {
        let sum = |table: fn(LineShape, LineShape) -> Weight| {
            Role::BOTH.map(|role| {
                let total: i32 =
                    pairs(shapes).iter().map(|&(a, b)| self.of(table(a, b), role)).sum();
                total.clamp(i16::MIN.into(), i16::MAX.into()) as i16
            })
        };
        CellRating { score: sum(Weight::Score), promise: sum(Weight::Promise) }
    }
}
