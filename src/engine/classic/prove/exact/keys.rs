//! Keys for positions with the attacker to move. Two share one if they have the same open lines and
//! live cells, whatever marks lie elsewhere.

use std::collections::BTreeMap;

use super::lines::{LinePosition, Side};
use crate::engine::classic::key::PositionKey;
use crate::game::{Cell, Rules, SeededRng};

pub(super) struct Keys {
    /// The board as it is, then in each of its reflections and rotations.
    views: Vec<SymmetryKeys>,
    horizons: Vec<PositionKey>,
}

struct SymmetryKeys {
    cells: Vec<PositionKey>,
    lines: Vec<[PositionKey; 2]>,
}

impl Keys {
    pub(super) fn new(rules: Rules) -> Self {
        let rng = &mut SeededRng::new(0);
        let cells: Vec<PositionKey> = rules.cells().map(|_| PositionKey::random(rng)).collect();
        let ends: Vec<[Cell; 2]> = rules.lines().map(|line| line.ends()).collect();
        let lines: BTreeMap<_, _> = ends
            .iter()
            .map(|&ends| (ends, [PositionKey::random(rng), PositionKey::random(rng)]))
            .collect();
        let view = |symmetry| {
            let image = |cell| image(rules, symmetry, cell);
            let line = |ends: &[Cell; 2]| {
                let [a, b] = ends.map(image);
                lines[&[a.min(b), a.max(b)]]
            };
            SymmetryKeys {
                cells: rules.cells().map(|cell| cells[rules.index(image(cell))]).collect(),
                lines: ends.iter().map(line).collect(),
            }
        };
        let symmetries = if rules.width() == rules.height() { 8 } else { 4 };
        Self {
            views: (0..symmetries).map(view).collect(),
            horizons: (0..=u8::MAX).map(|_| PositionKey::random(rng)).collect(),
        }
    }

    /// With `symmetric`, the key is the least over all views, so mirror images share it too.
    pub(super) fn of<const WORDS: usize>(
        &self,
        position: &LinePosition<WORDS>,
        symmetric: bool,
    ) -> PositionKey {
        let live = position.live_cells();
        let in_view = |view: &SymmetryKeys| {
            let mut key = live
                .into_iter()
                .fold(PositionKey::default(), |k, spot| k ^ view.cells[spot.index()]);
            for side in [Side::Attacker, Side::Defender] {
                for line in position.lines(side) {
                    key ^= view.lines[usize::from(line.id)][side as usize];
                }
            }
            key
        };
        let views = if symmetric { &self.views[..] } else { &self.views[..1] };
        let key = views.iter().map(in_view).min().unwrap_or_default();

        position.horizon.map_or(key, |horizon| key ^ self.horizons[usize::from(horizon)])
    }
}

/// The three bits of `symmetry` mirror the columns, mirror the rows, and swap the two.
fn image(rules: Rules, symmetry: u8, cell: Cell) -> Cell {
    let mirrored = |bit, at, side| if symmetry & bit == 0 { at } else { side - 1 - at };
    let column = mirrored(1, cell.column(), rules.width());
    let row = mirrored(2, cell.row(), rules.height());
    if symmetry & 4 == 0 { Cell::clamped(column, row) } else { Cell::clamped(row, column) }
}
