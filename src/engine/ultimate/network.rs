//! Rates positions with a small neural network, whose weights `training` learns from self-play.
//!
//! Each feature adds a row of weights to one hidden layer. A move changes few features, so the
//! sums are updated and not made again (an NNUE). The layer is eight copies of a narrow one, each
//! seeing the board in another reflection, so mirror images get one rating and few weights are stored.

use std::sync::OnceLock;

use super::features::{FEATURES, Facts, SYMMETRIES, TURNS, feature_of_turn, mirrored, turn_of};
use crate::engine::squash;
use crate::engine::vectorised::{Instructions, vectorised};
use crate::game::Mark;
use crate::game::ultimate::{UltimateCell, UltimateState};

pub(crate) const WEIGHTS_FILE: &str = include_str!("../../../assets/ultimate.txt");

/// The width of the narrow layer.
pub(crate) const UNITS: usize = 32;
const WIDTH: usize = UNITS * SYMMETRIES;
/// A row for each feature, and then a row of output weights for each kind of turn.
pub(crate) const ROWS: usize = FEATURES + TURNS;
/// Weights are whole numbers, so that plain loops compile to vector instructions. These stand for 1.
pub(crate) const HIDDEN_ONE: i16 = 255;
pub(crate) const OUTPUT_ONE: i16 = 64;
/// The output is multiplied by this, which lets its weights use their whole range.
pub(crate) const OUTPUT_GAIN: f32 = 0.125;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct WideRow([i16; WIDTH]);

pub(crate) struct UltimateNetwork {
    rows: Vec<WideRow>,
    instructions: Instructions,
}

/// The hidden layer for a position as one player sees it, but for whose turn it is.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    we: Mark,
    facts: Facts,
    values: WideRow,
}

impl UltimateNetwork {
    /// Made on first use, so that no other game pays for it.
    pub(super) fn trained() -> &'static Self {
        static NETWORK: OnceLock<UltimateNetwork> = OnceLock::new();
        NETWORK.get_or_init(|| Self::new(&read_weights(WEIGHTS_FILE)))
    }

    /// Takes [`ROWS`] rows of [`UNITS`] weights.
    pub(crate) fn new(weights: &[i16]) -> Self {
        let weight =
            |row, unit| weights.get(mirrored_row(row, unit / UNITS) * UNITS + unit % UNITS);
        let widened =
            |row| WideRow(std::array::from_fn(|unit| weight(row, unit).copied().unwrap_or(0)));
        Self { rows: (0..ROWS).map(widened).collect(), instructions: Instructions::new() }
    }

    pub(super) fn sums(&self, state: &UltimateState, we: Mark) -> Sums {
        self.moved_to(&Sums { we, facts: Facts::default(), values: WideRow([0; WIDTH]) }, state)
    }

    /// The sums for another position. The more alike the two are, the quicker this is.
    pub(super) fn moved_to(&self, sums: &Sums, state: &UltimateState) -> Sums {
        vectorised(
            self.instructions,
            #[inline(always)]
            || self.updated(sums, Facts::of(state, sums.we)),
        )
    }

    /// How good a move looks for its player, from -1 to 1. The sums are the opponent's, before it.
    pub(super) fn rate_move(&self, sums: &Sums, spot: UltimateCell, next: &UltimateState) -> f32 {
        let mut facts = sums.facts;
        if next.closed().contains(spot.board) {
            facts = Facts::of(next, sums.we);
        } else {
            facts.refresh(next, sums.we, spot.board);
        }
        vectorised(
            self.instructions,
            #[inline(always)]
            || -self.rating(&self.updated(sums, facts), turn_of(next)),
        )
    }

    #[inline(always)]
    fn rating(&self, sums: &Sums, turn: usize) -> f32 {
        let (extra, output) = (&self.rows[feature_of_turn(turn)].0, &self.rows[FEATURES + turn].0);
        let mut total = 0i32;
        for unit in 0..WIDTH {
            // The activation is the square of a value that is kept from 0 to 1.
            let value = sums.values.0[unit].wrapping_add(extra[unit]).clamp(0, HIDDEN_ONE);
            total =
                total.wrapping_add(i32::from(value.wrapping_mul(output[unit])) * i32::from(value));
        }
        let one = f32::from(HIDDEN_ONE).powi(2) * f32::from(OUTPUT_ONE);
        squash(total as f32 * (OUTPUT_GAIN / one))
    }

    #[inline(always)]
    fn updated(&self, sums: &Sums, facts: Facts) -> Sums {
        let mut values = sums.values;
        for feature in facts.missing_from(&sums.facts) {
            for (value, weight) in values.0.iter_mut().zip(&self.rows[feature].0) {
                *value = value.wrapping_add(*weight);
            }
        }
        for feature in sums.facts.missing_from(&facts) {
            for (value, weight) in values.0.iter_mut().zip(&self.rows[feature].0) {
                *value = value.wrapping_sub(*weight);
            }
        }
        Sums { we: sums.we, facts, values }
    }
}

/// The stored row that one of the eight copies of the narrow layer uses for this row.
pub(crate) fn mirrored_row(row: usize, symmetry: usize) -> usize {
    if row < FEATURES { mirrored(row, symmetry) } else { mirrored(row - TURNS, symmetry) + TURNS }
}

pub(crate) fn read_weights(text: &str) -> Vec<i16> {
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    rows.flat_map(str::split_whitespace).filter_map(|number| number.parse().ok()).collect()
}
