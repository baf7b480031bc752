//! Backpropagation: how each weight should move, so that the network rates an example better.

use crate::engine::classic::evaluate::network::head::{
    FROM_TOTAL, HEAD_ROWS, Head, HeldThreats, NEARNESS, TO_PREFERENCES, TO_SCORE, TOTAL_SCALE,
    coordinates, distance,
};
use crate::engine::classic::evaluate::network::row::{Row, UNITS, add_scaled, dot};
use crate::engine::classic::evaluate::network::weights::{CELL_ONE, MOST_ACTIVE, ROWS, add_up};
use crate::engine::classic::evaluate::network::window::{PARTS, Window, WindowPlace};
use crate::engine::classic::pattern::ShapeTable;
use crate::engine::classic::set::{Set, Spot};
use crate::game::{Mark, Rules};

const ZEROS: Row = [0.0; UNITS];
const CEILING: f32 = MOST_ACTIVE as f32 / CELL_ONE;
/// How much choosing the move counts, beside scoring the position.
pub(super) const CHOICE_WEIGHT: f32 = 0.25;

/// A position on 15×15, and what to learn from it.
pub(super) struct GomokuExample<'a> {
    pub(super) moves: &'a [Spot],
    pub(super) head: usize,
    pub(super) threats: HeldThreats,
    /// For the player to move.
    pub(super) chance_of_winning: f32,
    /// The best move, and the moves that it was chosen from.
    pub(super) choice: Option<(Spot, Set)>,
}

pub(super) struct GomokuLearner {
    pub(super) weights: Vec<Row>,
    pub(super) gradient: Vec<Row>,
    empty_board: Vec<[Window; 4]>,
    places: Vec<Vec<WindowPlace>>,
    /// These go by window, and then by `Mark`.
    parts: Vec<[[u16; 6]; 2]>,
    /// A batch meets few of the windows. Each of those is added up once, and has one gradient.
    slots: Vec<Option<u16>>,
    met: Vec<Met>,
}

struct Met {
    window: Window,
    rows: [Row; 2],
    gradient: [Row; 2],
}

/// A cell's slots, and its active units by `Mark`.
type CellUnits = ([u16; 4], [Row; 2]);

impl GomokuLearner {
    pub(super) fn new(weights: Vec<Row>) -> Self {
        let (rules, table) = (Rules::GOMOKU, ShapeTable::new(Rules::GOMOKU));
        let spots = || (0..rules.area()).map(Spot::new);
        Self {
            weights,
            gradient: vec![ZEROS; ROWS],
            empty_board: spots().map(|spot| Window::empty(rules, spot)).collect(),
            places: spots().map(|spot| Window::places(rules, spot)).collect(),
            parts: Window::all()
                .map(|window| Mark::BOTH.map(|we| window.parts(we, &table)))
                .collect(),
            slots: vec![None; Window::COUNT],
            met: Vec::new(),
        }
    }

    /// Adds to `gradient`, and returns the mean cross-entropy of the score and of the choice.
    pub(super) fn learn(&mut self, batch: &[&GomokuExample]) -> [f32; 2] {
        let (empty_cells, empty_total) = self.first_layer(&[]);
        let (mut empty_slope, mut losses) = ([ZEROS; 2], [0.0; 2]);
        for example in batch {
            let (cells, mut total) = self.first_layer(example.moves);
            (0..2).for_each(|mark| add_scaled(&mut total[mark], &empty_total[mark], -1.0));
            let slope = self.learn_head(example, &cells, total, &mut losses);
            (0..2).for_each(|mark| add_scaled(&mut empty_slope[mark], &slope[mark], -1.0));
            cells.iter().for_each(|cell| self.learn_cell(cell, &slope));
        }
        empty_cells.iter().for_each(|cell| self.learn_cell(cell, &empty_slope));
        for Met { window, gradient, .. } in self.met.drain(..) {
            self.slots[window.index()] = None;
            for (parts, gradient) in self.parts[window.index()].iter().zip(&gradient) {
                parts.iter().for_each(|&part| {
                    add_scaled(&mut self.gradient[usize::from(part)], gradient, 1.0)
                });
            }
        }
        losses.map(|loss| loss / batch.len() as f32)
    }

    /// Each cell, and the scaled total of their active units. A cell that is taken has none.
    fn first_layer(&mut self, moves: &[Spot]) -> (Vec<CellUnits>, [Row; 2]) {
        let mut board = self.empty_board.clone();
        for (mark, spot) in Mark::X.in_turn().zip(moves) {
            for &place in &self.places[spot.index()] {
                let window = &mut board[place.centre.index()][usize::from(place.direction)];
                *window = window.with(place, mark);
            }
        }
        let (mut cells, mut total) = (Vec::with_capacity(board.len()), [ZEROS; 2]);
        let taken: Set = moves.iter().copied().collect();
        for (index, windows) in board.into_iter().enumerate() {
            if taken.contains(Spot::new(index)) {
                cells.push(([0; 4], [ZEROS; 2]));
                continue;
            }
            let slots = windows.map(|window| self.slot_of(window));
            let [a, b, c, d] = slots.map(|slot| self.met[usize::from(slot)].rows.as_flattened());
            let mut units = [ZEROS; 2];
            for (unit, value) in units.as_flattened_mut().iter_mut().enumerate() {
                *value = (a[unit] + b[unit] + c[unit] + d[unit]).clamp(0.0, CEILING);
            }
            (0..2).for_each(|mark| add_scaled(&mut total[mark], &units[mark], TOTAL_SCALE));
            cells.push((slots, units));
        }
        (cells, total)
    }

    /// The rows are rounded as in play, so that the network learns to allow for that.
    fn slot_of(&mut self, window: Window) -> u16 {
        *self.slots[window.index()].get_or_insert_with(|| {
            let rows = self.parts[window.index()]
                .map(|parts| add_up(&self.weights, parts).map(|whole| f32::from(whole) / CELL_ONE));
            self.met.push(Met { window, rows, gradient: [ZEROS; 2] });
            self.met.len() as u16 - 1
        })
    }

    /// A slope is how the loss changes with some values: here, with a cell's active units.
    fn learn_cell(&mut self, (slots, units): &CellUnits, slope: &[Row; 2]) {
        let mut passed = *slope;
        for (slope, &value) in passed.as_flattened_mut().iter_mut().zip(units.as_flattened()) {
            *slope = if (value > 0.0) & (value < CEILING) { *slope } else { 0.0 };
        }
        for &slot in slots {
            let gradient = &mut self.met[usize::from(slot)].gradient;
            (0..2).for_each(|mark| add_scaled(&mut gradient[mark], &passed[mark], 1.0));
        }
    }

    /// Returns the slope that every cell has through the total.
    fn learn_head(
        &mut self,
        example: &GomokuExample,
        cells: &[CellUnits],
        total: [Row; 2],
        losses: &mut [f32; 2],
    ) -> [Row; 2] {
        let (first, total) =
            (PARTS + example.head * HEAD_ROWS, example.swap_marks_and_roles(total));
        let hidden = self.head(example).hidden(&total, example.threats);
        let chance = 1.0 / (1.0 + (-self.head(example).score(&hidden)).exp());
        let (wanted, clamped) = (example.chance_of_winning, chance.clamp(1e-6, 1.0 - 1e-6));
        losses[0] -= wanted * clamped.ln() + (1.0 - wanted) * (1.0 - clamped).ln();

        let mut hidden_slope = ZEROS;
        add_scaled(&mut hidden_slope, &self.weights[first + TO_SCORE], chance - wanted);
        add_scaled(&mut self.gradient[first + TO_SCORE], &hidden, chance - wanted);
        let preferences = self.head(example).preferences(&hidden);
        for (role, slope) in
            self.learn_choice(example, cells, preferences, &mut losses[1]).iter().enumerate()
        {
            add_scaled(&mut self.gradient[first + TO_PREFERENCES + role], slope, 1.0);
            for unit in (0..UNITS).filter(|&unit| hidden[unit] > 0.0) {
                let row = first + TO_PREFERENCES + 2 * (1 + unit) + role;
                hidden_slope[unit] += dot(&self.weights[row], slope);
                add_scaled(&mut self.gradient[row], slope, hidden[unit]);
            }
        }

        (0..UNITS).filter(|&unit| hidden[unit] <= 0.0).for_each(|unit| hidden_slope[unit] = 0.0);
        for row in example.threats.rows() {
            add_scaled(&mut self.gradient[first + row], &hidden_slope, 1.0);
        }
        let mut slope = [ZEROS; 2];
        for (index, slope) in slope.as_flattened_mut().iter_mut().enumerate() {
            let row = first + FROM_TOTAL + index;
            *slope = dot(&self.weights[row], &hidden_slope) * TOTAL_SCALE;
            add_scaled(&mut self.gradient[row], &hidden_slope, total.as_flattened()[index]);
        }
        example.swap_marks_and_roles(slope)
    }

    /// Returns the slope of the preferences.
    fn learn_choice(
        &mut self,
        example: &GomokuExample,
        cells: &[CellUnits],
        preferences: [Row; 2],
        loss: &mut f32,
    ) -> [Row; 2] {
        let Some((best, moves)) = example.choice else { return [ZEROS; 2] };
        let (preferences, nearness) = (
            example.swap_marks_and_roles(preferences),
            PARTS + example.head * HEAD_ROWS + NEARNESS,
        );
        let at = |spot| coordinates(Rules::GOMOKU, spot);
        let last = [1, 0].map(|back| example.moves.iter().nth_back(back).copied().map(at));
        let rate = |spot: Spot| {
            let (units, distances) =
                (&cells[spot.index()].1, last.map(|last| distance(at(spot), last)));
            let part = |side: usize| {
                dot(&units[side], &preferences[side])
                    + self.weights[nearness + side][distances[side]]
            };
            (spot, distances, part(0) + part(1))
        };
        let mut rated: Vec<_> = moves.into_iter().map(rate).collect();
        let top = rated.iter().map(|rated| rated.2).fold(f32::MIN, f32::max);
        rated.iter_mut().for_each(|rated| rated.2 = (rated.2 - top).max(-30.0).exp());
        let all_odds: f32 = rated.iter().map(|rated| rated.2).sum();

        let mut preference_slope = [ZEROS; 2];
        for (spot, distances, odds) in rated {
            *loss -= if spot == best { (odds / all_odds).ln() } else { 0.0 };
            let error = CHOICE_WEIGHT * (odds / all_odds - f32::from(spot == best));
            let (cell, mut slope) = (&cells[spot.index()], [ZEROS; 2]);
            for side in 0..2 {
                add_scaled(&mut preference_slope[side], &cell.1[side], error);
                add_scaled(&mut slope[side], &preferences[side], error);
                self.gradient[nearness + side][distances[side]] += error;
            }
            self.learn_cell(cell, &slope);
        }
        example.swap_marks_and_roles(preference_slope)
    }

    fn head(&self, example: &GomokuExample) -> Head<'_> {
        Head::at(&self.weights[PARTS..], example.head)
    }
}

impl GomokuExample<'_> {
    /// Turns a pair that goes by `Mark` into one that goes by `Role`, or back.
    fn swap_marks_and_roles(&self, [first, second]: [Row; 2]) -> [Row; 2] {
        // Self-play starts from the empty board, and never passes.
        if self.moves.len().is_multiple_of(2) { [first, second] } else { [second, first] }
    }
}
