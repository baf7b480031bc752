//! Rates the defender's moves by how little each would leave to prove. The size of a proof depends
//! on nothing so much as these choices, though its result does not depend on them at all.
//!
//! It is a tiny neural network that sees only which cells lie on which open lines, so it serves any
//! board. `training` learns its weights from the prover's own searches. It works in three steps:
//!
//! 1. Each cell adds up a row of weights for each line through it, which gives its *own* units.
//! 2. Each line tells each of its cells about the own units of its other cells. A threat, for
//!    one, is worth less if it hands the attacker a good cell.
//! 3. Each cell's merit comes from its own units and what it was told.

use std::sync::LazyLock;

use super::lines::{LinePosition, MOST_NEEDED, Side};
use super::order::MoveToTry;
use crate::engine::classic::evaluate::network::row::{add_scaled, dot};
use crate::engine::classic::set::Set;
use crate::engine::vectorised::{Instructions, vectorised};

pub(crate) const WEIGHTS_FILE: &str = include_str!("../../../../../assets/defence.txt");

pub(crate) const UNITS: usize = 16;
pub(crate) type DefenceRow = [f32; UNITS];

/// Lines that lack more cells than this share its weights.
const MOST_TOLD_APART: usize = 5;
/// These keep the counts of lines and of cells about as large as the other inputs.
pub(crate) const A_LINE: f32 = 0.2;
pub(crate) const A_CELL: f32 = 0.1;
/// The merit that stands for an output of 1.
pub(crate) const MERIT_ONE: f32 = 4096.0;

/// For the lines of one side that lack some number of cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineWeights {
    pub(crate) own: DefenceRow,
    /// A line tells a cell `gain * positive(offset + scale * the sum of its other cells)`.
    pub(crate) offset: DefenceRow,
    pub(crate) scale: DefenceRow,
    pub(crate) gain: DefenceRow,
    /// Every cell is told how many such lines there are.
    pub(crate) count: DefenceRow,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct DefenceWeights {
    /// By [`kind_of`].
    pub(crate) lines: [LineWeights; 2 * (MOST_TOLD_APART - 1)],
    /// What each of a cell's own units adds to its last layer.
    pub(crate) mixing: [DefenceRow; UNITS],
    pub(crate) own_bias: DefenceRow,
    pub(crate) last_bias: DefenceRow,
    /// Every cell is told how many live cells there are.
    pub(crate) cell_count: DefenceRow,
    pub(crate) output: DefenceRow,
}

impl DefenceWeights {
    pub(crate) fn read(text: &str) -> Self {
        let rows = text.lines().filter(|line| !line.starts_with('#'));
        let numbers = rows.flat_map(str::split_whitespace).filter_map(|number| number.parse().ok());
        let mut weights = Self::default();
        weights.rows().flatten().zip(numbers).for_each(|(weight, number)| *weight = number);
        weights
    }

    /// In the order of the file.
    pub(crate) fn rows(&mut self) -> impl Iterator<Item = &mut DefenceRow> {
        let of_lines = self.lines.iter_mut().flat_map(|line| {
            [&mut line.own, &mut line.offset, &mut line.scale, &mut line.gain, &mut line.count]
        });
        let others =
            [&mut self.own_bias, &mut self.last_bias, &mut self.cell_count, &mut self.output];
        of_lines.chain(&mut self.mixing).chain(others)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct CellLayers {
    pub(crate) own: DefenceRow,
    pub(crate) last: DefenceRow,
}

pub(crate) struct DefenceNetwork<const CELLS: usize> {
    pub(crate) weights: Box<DefenceWeights>,
    /// By spot, for the position that was rated last.
    pub(crate) cells: Vec<CellLayers>,
    instructions: Instructions,
}

impl<const CELLS: usize> DefenceNetwork<CELLS> {
    pub(crate) fn new() -> Self {
        static TRAINED: LazyLock<DefenceWeights> =
            LazyLock::new(|| DefenceWeights::read(WEIGHTS_FILE));
        Self {
            weights: Box::new(*TRAINED),
            cells: vec![CellLayers::default(); 64 * CELLS],
            instructions: Instructions::new(),
        }
    }

    /// Adds those of the live cells that are wanted to `moves`. Nobody may have a threat.
    pub(crate) fn rate<const LINES: usize>(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        live: Set<CELLS>,
        wanted: Set<CELLS>,
        moves: &mut Vec<MoveToTry>,
    ) {
        let (weights, cells) = (&*self.weights, &mut self.cells[..64 * CELLS]);
        vectorised(
            self.instructions,
            #[inline(always)]
            || {
                add_up_own_lines(position, live, weights, cells);
                tell_along_lines(position, weights, cells);
                for spot in wanted {
                    let CellLayers { own, mut last } = cells[spot.index()];
                    for (row, unit) in weights.mixing.iter().zip(own) {
                        add_scaled(&mut last, row, unit);
                    }
                    last.iter_mut().for_each(|unit| *unit = positive(*unit));
                    cells[spot.index()].last = last;
                    let merit = (dot(&last, &weights.output) * MERIT_ONE) as i32;
                    moves.push(MoveToTry { merit, spot });
                }
            },
        );
    }
}

#[inline(always)]
fn add_up_own_lines<const CELLS: usize, const LINES: usize>(
    position: &LinePosition<CELLS, LINES>,
    live: Set<CELLS>,
    weights: &DefenceWeights,
    cells: &mut [CellLayers],
) {
    let mut told_to_all = weights.last_bias;
    add_scaled(&mut told_to_all, &weights.cell_count, live.len() as f32 * A_CELL);
    for spot in live {
        cells[spot.index()].own = weights.own_bias;
    }
    for side in Side::BOTH {
        for needs in 2..MOST_NEEDED + 1 {
            let lines = position.lines(side).needing(needs);
            let LineWeights { own, count, .. } = weights.lines[kind_of(side, needs)];
            add_scaled(&mut told_to_all, &count, lines.len() as f32 * A_LINE);
            for line in lines {
                for spot in position.missing(line) {
                    add_scaled(&mut cells[spot.index()].own, &own, 1.0);
                }
            }
        }
    }
    for spot in live {
        let cell = &mut cells[spot.index()];
        cell.own.iter_mut().for_each(|unit| *unit = positive(*unit));
        cell.last = told_to_all;
    }
}

#[inline(always)]
fn tell_along_lines<const CELLS: usize, const LINES: usize>(
    position: &LinePosition<CELLS, LINES>,
    weights: &DefenceWeights,
    cells: &mut [CellLayers],
) {
    for side in Side::BOTH {
        for needs in 2..MOST_NEEDED + 1 {
            let LineWeights { offset, scale, gain, .. } = weights.lines[kind_of(side, needs)];
            for line in position.lines(side).needing(needs) {
                let all = sum_of_own(position.missing(line), cells);
                for spot in position.missing(line) {
                    let CellLayers { own, last } = &mut cells[spot.index()];
                    for unit in 0..UNITS {
                        let others = all[unit] - own[unit];
                        last[unit] += gain[unit] * positive(offset[unit] + scale[unit] * others);
                    }
                }
            }
        }
    }
}

#[inline(always)]
pub(crate) fn sum_of_own<const CELLS: usize>(
    spots: Set<CELLS>,
    cells: &[CellLayers],
) -> DefenceRow {
    let mut sum = [0.0; UNITS];
    for spot in spots {
        add_scaled(&mut sum, &cells[spot.index()].own, 1.0);
    }
    sum
}

#[inline(always)]
pub(crate) fn kind_of(side: Side, needs: usize) -> usize {
    side as usize * (MOST_TOLD_APART - 1) + needs.min(MOST_TOLD_APART) - 2
}

/// Unlike `f32::max`, this is one instruction.
#[inline(always)]
pub(crate) fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
