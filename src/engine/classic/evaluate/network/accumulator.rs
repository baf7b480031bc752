//! Keeps the network's sums in step with a board.
//!
//! It is updated only when it is asked something, so the many moves that the search plays without
//! asking cost nothing. The loops are plain, and `pulp` has them compiled once for each set of
//! vector instructions. That only reaches code which is inlined, hence `#[inline(always)]`.

use std::hint::black_box;

use pulp::Arch;

use super::head::{Head, HeldThreats, NEARNESS, TOTAL_SCALE, coordinates, distance};
use super::row::{Row, UNITS};
use super::weights::{CELL_ONE, GomokuNetwork, MOST_ACTIVE, Units};
use super::window::{Window, WindowPlace};
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::pattern::{LOG_ODDS_UNIT, PatternBoard, Role};
use crate::engine::classic::set::{SPOTS, Set, Spot};
use crate::game::{Mark, Rules};

/// The most cells that a move changes: four in each of eight directions.
const CELLS_A_MOVE: usize = 32;

pub(crate) struct Accumulator {
    pub(crate) network: &'static GomokuNetwork,
    instructions: Arch,
    /// By spot.
    places: Vec<Vec<WindowPlace>>,
    coordinates: Vec<[usize; 2]>,
    cells: Box<[CellState; SPOTS]>,
    /// A move adds new sums and leaves the old, so taking it back only has to point to those.
    sums: Vec<Units>,
    /// What the moves have overwritten in `cells`.
    trail: Vec<(Spot, CellState)>,
    now: Snapshot,
    past: Vec<Snapshot>,
}

#[derive(Clone, Copy, Default)]
struct CellState {
    windows: [Window; 4],
    /// Its place in `sums`.
    sums: u16,
}

/// The sums after some number of moves.
#[derive(Clone, Copy)]
struct Snapshot {
    key: PositionKey,
    taken: Set,
    /// The active units of the free cells, less those of the empty board. It goes by `Mark`.
    total: [[i32; UNITS]; 2],
    trail_length: usize,
}

impl Accumulator {
    pub(crate) fn new(network: &'static GomokuNetwork, rules: Rules) -> Self {
        let spots = || (0..rules.area()).map(Spot::new);
        let mut accumulator = Self {
            network,
            instructions: Arch::new(),
            places: spots().map(|spot| Window::places(rules, spot)).collect(),
            coordinates: spots().map(|spot| coordinates(rules, spot)).collect(),
            cells: Box::new([CellState::default(); SPOTS]),
            sums: vec![Units([[0; UNITS]; 2]); (1 + CELLS_A_MOVE) * rules.area()],
            trail: Vec::new(),
            now: Snapshot {
                key: PositionKey::default(),
                taken: Set::EMPTY,
                total: [[0; UNITS]; 2],
                trail_length: 0,
            },
            past: Vec::new(),
        };
        for spot in spots() {
            let windows = Window::empty(rules, spot);
            accumulator.cells[spot.index()] = CellState { windows, sums: spot.index() as u16 };
            accumulator.sums[spot.index()] = network.sum_of(windows);
        }
        accumulator
    }

    /// Like [`PatternBoard::estimate`].
    pub(crate) fn estimate(&mut self, board: &PatternBoard) -> i32 {
        self.instructions.dispatch(
            #[inline(always)]
            || {
                let (head, hidden) = self.hidden(board);
                // Left to merge the two layers, the compiler does both in scraps of vectors on ARM.
                (head.score(black_box(&hidden)) * LOG_ODDS_UNIT) as i32
            },
        )
    }

    /// Like [`PatternBoard::promises`].
    pub(crate) fn promises(
        &mut self,
        board: &PatternBoard,
        moves: Set,
        mut report: impl FnMut(i32, Spot),
    ) {
        self.instructions.dispatch(
            #[inline(always)]
            || {
                let (head, hidden) = self.hidden(board);
                let mut preferences = [[0; UNITS]; 2];
                for (role, row) in Role::BOTH.into_iter().zip(head.preferences(&hidden)) {
                    for (whole, value) in
                        preferences[board.mark_in(role) as usize].iter_mut().zip(row)
                    {
                        *whole = rounded(value * LOG_ODDS_UNIT);
                    }
                }
                let last = Role::BOTH
                    .map(|role| Some(self.coordinates[board.last_move_of(role)?.index()]));
                for spot in moves {
                    let sums = &self.sums[usize::from(self.cells[spot.index()].sums)].0;
                    let mut promise = 0i32;
                    for (&sum, &preference) in
                        sums.as_flattened().iter().zip(preferences.as_flattened())
                    {
                        promise =
                            promise.wrapping_add(i32::from(active(sum)) * i32::from(preference));
                    }
                    let near = |role: usize| {
                        head.0[NEARNESS + role]
                            [distance(self.coordinates[spot.index()], last[role])]
                    };
                    report(
                        promise / CELL_ONE as i32 + ((near(0) + near(1)) * LOG_ODDS_UNIT) as i32,
                        spot,
                    );
                }
            },
        );
    }

    #[inline(always)]
    fn hidden(&mut self, board: &PatternBoard) -> (Head<'static>, Row) {
        self.update_to(board);
        let mut total = [[0.0; UNITS]; 2];
        for role in Role::BOTH {
            let whole = &self.now.total[board.mark_in(role) as usize];
            for (value, &whole) in total[role as usize].iter_mut().zip(whole) {
                *value = whole as f32 * (TOTAL_SCALE / CELL_ONE);
            }
        }
        let head = self.network.head(Head::index_for(board.rules(), board.to_move()));
        (head, head.hidden(&total, HeldThreats::on(board)))
    }

    /// Takes back moves as far as the last position that the board went through too, and then plays
    /// the board's moves from there.
    #[inline(always)]
    fn update_to(&mut self, board: &PatternBoard) {
        while board.position_at(self.past.len()).is_none_or(|(key, _)| key != self.now.key)
            && let Some(before) = self.past.pop()
        {
            for &(spot, state) in &self.trail[before.trail_length..] {
                self.cells[spot.index()] = state;
            }
            self.trail.truncate(before.trail_length);
            self.now = before;
        }
        while let Some((key, played)) = board.position_at(self.past.len() + 1) {
            self.past.push(self.now);
            if let Some((spot, mark)) = played.and_then(|spot| Some((spot, board.mark_at(spot)?))) {
                self.play(spot, mark);
            }
            (self.now.key, self.now.trail_length) = (key, self.trail.len());
        }
    }

    #[inline(always)]
    fn play(&mut self, spot: Spot, mark: Mark) {
        let (rows, mut change) = (&self.network.windows[..], [0i16; 2 * UNITS]);
        let first_move_slot = self.places.len();

        let taken = &self.sums[usize::from(self.cells[spot.index()].sums)];
        for (change, &sum) in change.iter_mut().zip(taken.0.as_flattened()) {
            *change = -active(sum);
        }
        self.now.taken.toggle(spot);

        for &place in
            self.places[spot.index()].iter().filter(|place| !self.now.taken.contains(place.centre))
        {
            let (cell, slot) =
                (&mut self.cells[place.centre.index()], first_move_slot + self.trail.len());
            self.trail.push((place.centre, *cell));
            let window = &mut cell.windows[usize::from(place.direction) % 4];
            let old_row = rows[window.index()].0.as_flattened();
            *window = window.with(place, mark);
            let new_row = rows[window.index()].0.as_flattened();
            let mut sums = self.sums[usize::from(cell.sums)];
            for (unit, sum) in sums.0.as_flattened_mut().iter_mut().enumerate() {
                let before = active(*sum);
                *sum = sum.wrapping_sub(old_row[unit]).wrapping_add(new_row[unit]);
                change[unit] = change[unit].wrapping_add(active(*sum).wrapping_sub(before));
            }
            (cell.sums, self.sums[slot]) = (slot as u16, sums);
        }
        for (total, change) in self.now.total.as_flattened_mut().iter_mut().zip(change) {
            *total += i32::from(change);
        }
    }
}

#[inline(always)]
fn active(sum: i16) -> i16 {
    sum.clamp(0, MOST_ACTIVE)
}

/// `as` checks its range, one number at a time. Adding 1.5 × 2²³ leaves the whole part in the
/// float's low bits, which vector instructions can do.
#[inline(always)]
fn rounded(value: f32) -> i16 {
    (value.clamp(i16::MIN.into(), i16::MAX.into()) + 12_582_912.0).to_bits() as i16
}
