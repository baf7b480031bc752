//! The network's numbers, in `assets/gomoku.bin`. `train gomoku` writes such a file.
//!
//! The file is rows of [`UNITS`] little-endian `i16`: one for each part of a window, then those of
//! each [`Head`].

use std::sync::LazyLock;

use super::head::{HEAD_ROWS, HEADS, Head};
use super::row::{Row, UNITS, add_scaled};
use super::window::{PARTS, Window};
use crate::engine::classic::pattern::ShapeTable;
use crate::game::{GomokuRule, Mark, Rules};

pub(crate) const WEIGHTS_FILE: &[u8] = include_bytes!("../../../../../assets/gomoku.bin");

pub(crate) const ROWS: usize = PARTS + HEADS * HEAD_ROWS;
/// What stands for 1 in the file.
pub(crate) const STORED_ONE: f32 = 4096.0;
/// What stands for 1 in a cell's sums. They are whole numbers, so that updates are quick and exact.
pub(crate) const CELL_ONE: f32 = 512.0;
/// A unit is cut off here, so that the change from one move fits an `i16`.
pub(crate) const MOST_ACTIVE: i16 = 960;
/// It learned on 15×15, and was measured to beat the shapes' weights down to this size.
const LEAST_SIDE: usize = 10;

/// A cell's units as X sees the board, then as O does.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Units(pub(super) [[i16; UNITS]; 2]);

pub(crate) struct GomokuNetwork {
    /// By [`Window::index`].
    pub(super) windows: Vec<Units>,
    heads: Vec<Row>,
}

/// Made on first use, so that no other game pays for it.
static TRAINED: LazyLock<GomokuNetwork> =
    LazyLock::new(|| GomokuNetwork::new(&read_rows(WEIGHTS_FILE)));

impl GomokuNetwork {
    /// `None` for the games that it has not learned.
    pub(crate) fn trained_for(rules: Rules) -> Option<&'static Self> {
        let knows_the_rule = match rules.rule() {
            GomokuRule::Freestyle | GomokuRule::Standard | GomokuRule::Renju => true,
            GomokuRule::Caro | GomokuRule::CaroExact => false,
        };
        let has_room = rules.width().min(rules.height()) >= LEAST_SIDE;
        (knows_the_rule && has_room && rules.is_five_in_a_row()).then(|| &*TRAINED)
    }

    /// Takes [`ROWS`] rows.
    pub(super) fn new(rows: &[Row]) -> Self {
        let table = ShapeTable::new(Rules::GOMOKU);
        let units =
            |window: Window| Units(Mark::BOTH.map(|we| add_up(rows, window.parts(we, &table))));
        Self { windows: Window::all().map(units).collect(), heads: rows[PARTS..].to_vec() }
    }

    pub(super) fn sum_of(&self, windows: [Window; 4]) -> Units {
        let mut sums = Units([[0; UNITS]; 2]);
        for window in windows {
            let row = self.windows[window.index()].0.as_flattened();
            for (sum, &value) in sums.0.as_flattened_mut().iter_mut().zip(row) {
                *sum = sum.wrapping_add(value);
            }
        }
        sums
    }

    pub(super) fn head(&self, index: usize) -> Head<'_> {
        Head::at(&self.heads, index)
    }
}

pub(crate) fn add_up(rows: &[Row], parts: [u16; 6]) -> [i16; UNITS] {
    let mut sum = [0.0; UNITS];
    for part in parts {
        add_scaled(&mut sum, &rows[usize::from(part)], CELL_ONE);
    }
    sum.map(|value| value as i16)
}

pub(crate) fn read_rows(file: &[u8]) -> Vec<Row> {
    let mut rows = vec![[0.0; UNITS]; ROWS];
    for (weight, &bytes) in rows.as_flattened_mut().iter_mut().zip(file.as_chunks().0) {
        *weight = f32::from(i16::from_le_bytes(bytes)) / STORED_ONE;
    }
    rows
}
