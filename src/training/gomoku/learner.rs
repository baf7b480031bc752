//! Backpropagation: how each weight should move, so that the network rates an example better.

use std::collections::HashMap;
use std::rc::Rc;

use crate::engine::classic::evaluate::network::distances::SpotDistances;
use crate::engine::classic::evaluate::network::head::{Head, HeldThreats, TOTAL_SCALE};
use crate::engine::classic::evaluate::network::row::{HIDDEN, UNITS, UnitRow, add_scaled, dot};
use crate::engine::classic::evaluate::network::weights::{CELL_ONE, GomokuWeights, MOST_ACTIVE};
use crate::engine::classic::evaluate::network::window::{Views, Window, WindowPlace};
use crate::engine::classic::set::{Set, Spot};
use crate::game::{Mark, Rules};

const ZEROS: UnitRow = [0.0; UNITS];
/// How much choosing the move counts, beside scoring the position.
pub(super) const CHOICE_WEIGHT: f32 = 0.25;

/// A position, and what to learn from it.
pub(super) struct GomokuExample<'a> {
    pub(super) rules: Rules,
    pub(super) moves: &'a [Spot],
    pub(super) threats: HeldThreats,
    /// For the player to move.
    pub(super) chance_of_winning: f32,
    /// The best move, and the moves that it was chosen from.
    pub(super) choice: Option<(Spot, Set)>,
}

pub(super) struct GomokuLearner {
    pub(super) weights: GomokuWeights,
    pub(super) gradient: GomokuWeights,
    views: Views,
    /// These three go by view. A view's parts are added up once for a batch, and share its slope.
    parts: Vec<[u16; 6]>,
    rows: Vec<[i16; UNITS]>,
    slopes: Vec<AlignedRow>,
    boards: HashMap<usize, Rc<EmptyBoard>>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct AlignedRow(UnitRow);

/// What never changes about a size of board.
struct EmptyBoard {
    /// These two go by spot.
    windows: Vec<[Window; 4]>,
    places: Vec<Vec<WindowPlace>>,
    distances: SpotDistances,
}

/// A free cell. Both tables go by `Mark`.
struct CellUnits {
    spot: Spot,
    views: [[u16; 4]; 2],
    active: [[i16; UNITS]; 2],
}

impl EmptyBoard {
    fn new(rules: Rules) -> Self {
        let spots = || (0..rules.area()).map(Spot::new);
        Self {
            windows: spots().map(|spot| Window::empty(rules, spot)).collect(),
            places: spots().map(|spot| Window::places(rules, spot)).collect(),
            distances: SpotDistances::new(rules),
        }
    }
}

impl GomokuLearner {
    pub(super) fn new(weights: GomokuWeights) -> Self {
        let parts = Views::parts();
        Self {
            weights,
            gradient: GomokuWeights::read(&[]),
            views: Views::new(),
            rows: Vec::new(),
            slopes: vec![AlignedRow(ZEROS); parts.len()],
            parts,
            boards: HashMap::new(),
        }
    }

    /// Adds to `gradient`, and returns the sums of the cross-entropy of the score and of the choice.
    pub(super) fn learn(&mut self, batch: &[&GomokuExample]) -> [f32; 2] {
        // The rows are rounded as in play, so that the network learns to allow for that.
        self.rows = self.parts.iter().map(|&parts| self.weights.add_up(parts)).collect();
        let (mut batch, mut losses) = (batch.to_vec(), [0.0; 2]);
        batch.sort_by_key(|example| example.rules.width());
        for alike in batch.chunk_by(|a, b| a.rules.width() == b.rules.width()) {
            let rules = alike[0].rules;
            let empty = Rc::clone(
                self.boards.entry(rules.width()).or_insert_with(|| EmptyBoard::new(rules).into()),
            );
            self.learn_on(&empty, alike, &mut losses);
        }
        for (parts, slope) in self.parts.iter().zip(&mut self.slopes) {
            for &part in parts {
                add_scaled(&mut self.gradient.parts[usize::from(part)], &slope.0, 1.0);
            }
            slope.0 = ZEROS;
        }
        losses
    }

    fn learn_on(&mut self, empty: &EmptyBoard, examples: &[&GomokuExample], losses: &mut [f32; 2]) {
        let (empty_cells, empty_total) = self.first_layer(empty, &[]);
        let mut empty_slope = [ZEROS; 2];
        for example in examples {
            let (cells, mut total) = self.first_layer(empty, example.moves);
            (0..2).for_each(|mark| add_scaled(&mut total[mark], &empty_total[mark], -1.0));
            let slope = self.learn_head(empty, example, &cells, total, losses);
            (0..2).for_each(|mark| add_scaled(&mut empty_slope[mark], &slope[mark], -1.0));
        }
        empty_cells.iter().for_each(|cell| self.learn_cell(cell, &empty_slope));
    }

    /// The free cells, and the scaled total of their active units.
    fn first_layer(&self, empty: &EmptyBoard, moves: &[Spot]) -> (Vec<CellUnits>, [UnitRow; 2]) {
        let mut board = empty.windows.clone();
        for (mark, spot) in Mark::X.in_turn().zip(moves) {
            for &place in &empty.places[spot.index()] {
                let window = &mut board[place.centre.index()][usize::from(place.direction)];
                *window = window.with(place, mark);
            }
        }
        let (mut cells, mut total) = (Vec::with_capacity(board.len()), [[0; UNITS]; 2]);
        let taken: Set = moves.iter().copied().collect();
        for spot in (0..board.len()).map(Spot::new).filter(|&spot| !taken.contains(spot)) {
            let views = board[spot.index()].map(|window| self.views.of(window));
            let mut cell = CellUnits {
                spot,
                views: [0, 1].map(|mark| views.map(|view| view[mark] as u16)),
                active: [[0; UNITS]; 2],
            };
            for (mark, total) in total.iter_mut().enumerate() {
                let [a, b, c, d] = cell.views[mark].map(|view| &self.rows[usize::from(view)]);
                for unit in 0..UNITS {
                    let sum =
                        a[unit].wrapping_add(b[unit]).wrapping_add(c[unit]).wrapping_add(d[unit]);
                    cell.active[mark][unit] = sum.clamp(0, MOST_ACTIVE);
                    total[unit] += i32::from(cell.active[mark][unit]);
                }
            }
            cells.push(cell);
        }
        (cells, total.map(|total| total.map(|whole| whole as f32 * (TOTAL_SCALE / CELL_ONE))))
    }

    /// A slope is how the loss changes with some values: here, with a cell's active units.
    fn learn_cell(&mut self, cell: &CellUnits, slope: &[UnitRow; 2]) {
        for mark in 0..2 {
            let mut passed = slope[mark];
            for (slope, &value) in passed.iter_mut().zip(&cell.active[mark]) {
                *slope = if (value > 0) & (value < MOST_ACTIVE) { *slope } else { 0.0 };
            }
            for view in cell.views[mark] {
                add_scaled(&mut self.slopes[usize::from(view)].0, &passed, 1.0);
            }
        }
    }

    /// Returns the slope that every cell has through the total.
    fn learn_head(
        &mut self,
        empty: &EmptyBoard,
        example: &GomokuExample,
        cells: &[CellUnits],
        total: [UnitRow; 2],
        losses: &mut [f32; 2],
    ) -> [UnitRow; 2] {
        let (head, total) =
            (&self.weights.heads[example.head()], example.swap_marks_and_roles(total));
        let hidden = head.hidden(&total, example.threats);
        let chance = 1.0 / (1.0 + (-head.score(&hidden)).exp());
        let (wanted, clamped) = (example.chance_of_winning, chance.clamp(1e-6, 1.0 - 1e-6));
        losses[0] -= wanted * clamped.ln() + (1.0 - wanted) * (1.0 - clamped).ln();
        let preferences = example.swap_marks_and_roles(head.preferences(&hidden));
        let (preference_slope, promise_slopes) =
            self.learn_choice(empty, example, cells, &preferences, &mut losses[1]);

        let (head, gradient) =
            (&self.weights.heads[example.head()], &mut self.gradient.heads[example.head()]);
        let mut hidden_slope = [0.0; HIDDEN];
        add_scaled(&mut gradient.to_score, &hidden, chance - wanted);
        for (role, slope) in preference_slope.iter().enumerate() {
            add_scaled(&mut gradient.usual_preferences[role], slope, 1.0);
        }
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            hidden_slope[unit] = head.to_score[unit] * (chance - wanted);
            for (role, slope) in preference_slope.iter().enumerate() {
                hidden_slope[unit] += dot(&head.to_preferences[unit][role], slope);
                add_scaled(&mut gradient.to_preferences[unit][role], slope, hidden[unit]);
            }
        }

        for row in example.threats.rows() {
            add_scaled(&mut gradient.from_threats[row], &hidden_slope, 1.0);
        }
        let slope = [0, 1].map(|role| {
            for (row, &value) in gradient.from_total[role].iter_mut().zip(&total[role]) {
                add_scaled(row, &hidden_slope, value);
            }
            head.from_total[role].each_ref().map(|row| dot(row, &hidden_slope) * TOTAL_SCALE)
        });
        let slope = example.swap_marks_and_roles(slope);
        for (cell, promise_slope) in cells.iter().zip(promise_slopes) {
            let mut slope = slope;
            (0..2).for_each(|mark| add_scaled(&mut slope[mark], &preferences[mark], promise_slope));
            self.learn_cell(cell, &slope);
        }
        slope
    }

    /// Returns the slope of the preferences, and that of each cell's promise.
    fn learn_choice(
        &mut self,
        empty: &EmptyBoard,
        example: &GomokuExample,
        cells: &[CellUnits],
        preferences: &[UnitRow; 2],
        loss: &mut f32,
    ) -> ([UnitRow; 2], Vec<f32>) {
        let (mut preference_slope, mut slopes) = ([ZEROS; 2], vec![0.0; cells.len()]);
        let Some((best, moves)) = example.choice else { return (preference_slope, slopes) };
        let from =
            [1, 0].map(|back| empty.distances.from(example.moves.iter().nth_back(back).copied()));
        let nearness = &self.weights.heads[example.head()].nearness;
        let values = |cell: &CellUnits, side: usize| cell.active[side].map(f32::from);
        let promise = |cell: &CellUnits| {
            let part = |side: usize| {
                dot(&values(cell, side), &preferences[side]) / CELL_ONE
                    + nearness[side][from[side](cell.spot)]
            };
            part(0) + part(1)
        };
        let choices = cells.iter().enumerate().filter(|(_, cell)| moves.contains(cell.spot));
        let mut rated: Vec<_> = choices.map(|(index, cell)| (index, promise(cell))).collect();
        let top = rated.iter().map(|rated| rated.1).fold(f32::MIN, f32::max);
        rated.iter_mut().for_each(|rated| rated.1 = (rated.1 - top).max(-30.0).exp());
        let all_odds: f32 = rated.iter().map(|rated| rated.1).sum();

        let nearness = &mut self.gradient.heads[example.head()].nearness;
        for (index, odds) in rated {
            let cell = &cells[index];
            *loss -= if cell.spot == best { (odds / all_odds).ln() } else { 0.0 };
            slopes[index] = CHOICE_WEIGHT * (odds / all_odds - f32::from(cell.spot == best));
            for side in 0..2 {
                add_scaled(
                    &mut preference_slope[side],
                    &values(cell, side),
                    slopes[index] / CELL_ONE,
                );
                nearness[side][from[side](cell.spot)] += slopes[index];
            }
        }
        (example.swap_marks_and_roles(preference_slope), slopes)
    }
}

impl GomokuExample<'_> {
    /// Self-play starts from the empty board, and never passes.
    fn mover(&self) -> Mark {
        Mark::BOTH[self.moves.len() % 2]
    }

    fn head(&self) -> usize {
        Head::index_for(self.rules, self.mover())
    }

    /// Turns a pair that goes by `Mark` into one that goes by `Role`, or back.
    fn swap_marks_and_roles(&self, [first, second]: [UnitRow; 2]) -> [UnitRow; 2] {
        if self.mover() == Mark::X { [first, second] } else { [second, first] }
    }
}
