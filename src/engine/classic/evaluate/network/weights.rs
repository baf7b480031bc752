//! The network's numbers, in `assets/gomoku.bin`. `train gomoku` writes such a file.
//!
//! The file is little-endian `i16`, in the order of [`GomokuWeights::tables`].

use std::sync::LazyLock;

use super::head::{HEADS, Head};
use super::row::{UNITS, UnitRow, add_scaled};
use super::window::{PARTS, Views, Window};
use crate::game::Rules;

pub(crate) const WEIGHTS_FILE: &[u8] = include_bytes!("../../../../../assets/gomoku.bin");

/// What stands for 1 in the file.
pub(crate) const STORED_ONE: f32 = 4096.0;
/// What stands for 1 in a cell's sums. They are whole numbers, so that updates are quick and exact.
pub(crate) const CELL_ONE: f32 = 512.0;
/// A unit is cut off here, so that the change from one move fits an `i16`.
pub(crate) const MOST_ACTIVE: i16 = 960;
/// It learned on 15×15 and 20×20, and was measured to beat the shapes' weights down to this size.
const LEAST_SIDE: usize = 10;

/// A cell's units as one player sees the board.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Units(pub(super) [i16; UNITS]);

pub(crate) struct GomokuNetwork {
    views: Views,
    /// By view.
    rows: Vec<Units>,
    pub(super) heads: Vec<Head>,
}

/// The numbers as they are learned and stored.
#[derive(Clone)]
pub(crate) struct GomokuWeights {
    /// By the numbers from [`Views::parts`].
    pub(crate) parts: Vec<UnitRow>,
    pub(crate) heads: Vec<Head>,
}

/// Made on first use, so that no other game pays for it.
static TRAINED: LazyLock<GomokuNetwork> =
    LazyLock::new(|| GomokuNetwork::new(GomokuWeights::read(WEIGHTS_FILE)));

impl GomokuNetwork {
    /// `None` for the games that it has not learned.
    pub(crate) fn trained_for(rules: Rules) -> Option<&'static Self> {
        let has_room = rules.width().min(rules.height()) >= LEAST_SIDE;
        (has_room && rules.is_five_in_a_row()).then(|| &*TRAINED)
    }

    pub(super) fn new(weights: GomokuWeights) -> Self {
        let rows = Views::parts().into_iter().map(|parts| Units(weights.add_up(parts))).collect();
        Self { views: Views::new(), rows, heads: weights.heads }
    }

    /// What a window adds to its cell, by `Mark`.
    #[inline(always)]
    pub(super) fn rows_of(&self, window: Window) -> [&Units; 2] {
        let [x, o] = self.views.of(window);
        [&self.rows[x], &self.rows[o]]
    }

    pub(super) fn sum_of(&self, windows: [Window; 4]) -> [Units; 2] {
        let rows = windows.map(|window| self.rows_of(window));
        let sum = |mark: usize, unit: usize| {
            rows.iter().fold(0, |sum, rows| rows[mark].0[unit].wrapping_add(sum))
        };
        [0, 1].map(|mark| Units(std::array::from_fn(|unit| sum(mark, unit))))
    }
}

impl GomokuWeights {
    /// Any that the file lacks are 0.
    pub(crate) fn read(file: &[u8]) -> Self {
        let mut weights =
            Self { parts: vec![[0.0; UNITS]; PARTS], heads: vec![Head::ZEROS; HEADS] };
        for (weight, &bytes) in weights.tables().flatten().zip(file.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / STORED_ONE;
        }
        weights
    }

    pub(crate) fn tables(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads = self.heads.iter_mut().flat_map(Head::tables);
        [self.parts.as_flattened_mut()].into_iter().chain(heads)
    }

    pub(crate) fn add_up(&self, parts: [u16; 6]) -> [i16; UNITS] {
        let mut sum = [0.0; UNITS];
        for part in parts {
            add_scaled(&mut sum, &self.parts[usize::from(part)], CELL_ONE);
        }
        sum.map(|value| value as i16)
    }
}
