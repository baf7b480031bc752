//! What never changes about a board: its lines, and each cell's place and neighbours.

use super::shape::reach;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::set::{SPOTS, Set, Spot};
use crate::game::{Cell, Rules, SeededRng, Step};

/// More than the rows, columns and diagonals of the largest board.
pub(super) const MOST_LINES: usize = 128;

/// Where a cell lies on one of the four lines through it.
#[derive(Clone, Copy, Default)]
pub(super) struct LinePlace {
    pub(super) line: u8,
    /// Counted with a margin, so that looking back from the first cell stays inside the line.
    pub(super) place: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct CellInfo {
    pub(super) line_places: [LinePlace; 4],
    pub(super) keys: [PositionKey; 2],
    /// The cells that a mark here makes worth considering.
    pub(super) around: Set,
    /// The cells that could share a run with it.
    pub(super) in_line: Set,
}

pub(super) struct Layout {
    pub(super) cells_info: Box<[CellInfo; SPOTS]>,
    /// From one spot to the next in each direction.
    pub(super) strides: [isize; 4],
}

impl Layout {
    pub(super) fn new(rules: Rules) -> Self {
        let mut cells_info = Box::new([CellInfo::default(); SPOTS]);
        let rng = &mut SeededRng::new(0);
        let reach = reach(rules);
        for cell in rules.cells() {
            let in_line = |distance| {
                let steps = Step::LINES.into_iter().flat_map(|step| [step, step.times(-1)]);
                let cells = steps.flat_map(|step| rules.ray(cell, step).skip(1).take(distance));
                cells.map(|cell| Spot::of(cell, rules)).collect::<Set>()
            };
            let square = (-2..=2).flat_map(|down| (-2..=2).map(move |right| Step { right, down }));
            let square: Set = square
                .filter_map(|step| rules.step(cell, step))
                .map(|cell| Spot::of(cell, rules))
                .collect();
            let info = &mut cells_info[rules.index(cell)];
            info.keys = [PositionKey::random(rng), PositionKey::random(rng)];
            (info.around, info.in_line) = (square | in_line(3), in_line(reach));
        }

        let starts = |(direction, step): (usize, Step)| {
            let is_first = move |&cell: &Cell| rules.step(cell, step.times(-1)).is_none();
            rules.cells().filter(is_first).map(move |first| (direction, rules.ray(first, step)))
        };
        for (line, (direction, cells)) in
            (0..).zip(Step::LINES.into_iter().enumerate().flat_map(starts))
        {
            for (place, cell) in (reach as u8..).zip(cells) {
                cells_info[rules.index(cell)].line_places[direction] = LinePlace { line, place };
            }
        }
        let strides = Step::LINES.map(|step| step.right + step.down * rules.width() as isize);
        Self { cells_info, strides }
    }
}
