//! Keeps the network's sums in step with a board.
//!
//! It is updated only when it is asked something, so the many moves that the search plays without
//! asking cost nothing. Its loops are run by [`vectorised`].

use std::hint::black_box;

use super::distances::SpotDistances;
use super::head::{Head, HeldThreats, TOTAL_SCALE};
use super::row::{HiddenRow, UNITS};
use super::weights::{CELL_ONE, GomokuNetwork, MOST_ACTIVE, Units};
use super::window::{Window, WindowPlace};
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::pattern::{LOG_ODDS_UNIT, PatternBoard, Role};
use crate::engine::classic::set::{SPOTS, Set, Spot};
use crate::engine::vectorised::{Instructions, vectorised};
use crate::game::{Mark, Rules};

/// The most cells that a move changes: four in each of eight directions.
const CELLS_A_MOVE: usize = 32;

pub(crate) struct Accumulator {
    pub(crate) network: &'static GomokuNetwork,
    instructions: Instructions,
    /// By spot.
    places: Vec<Vec<WindowPlace>>,
    distances: SpotDistances,
    cells: Box<[CellState; SPOTS]>,
    /// A move adds new sums and leaves the old, so taking it back only has to point to those.
    sums: Vec<[Units; 2]>,
    /// What the moves have overwritten in `cells`.
    trail: Vec<(Spot, CellState)>,
    /// By ply, from the empty board on.
    snapshots: Vec<Snapshot>,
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
    /// Kept, because a position that is scored often has its moves rated too.
    hidden: Option<HiddenRow>,
}

impl Accumulator {
    pub(crate) fn new(network: &'static GomokuNetwork, rules: Rules) -> Self {
        let spots = || (0..rules.area()).map(Spot::new);
        let mut accumulator = Self {
            network,
            instructions: Instructions::new(),
            places: spots().map(|spot| Window::places(rules, spot)).collect(),
            distances: SpotDistances::new(rules),
            cells: Box::new([CellState::default(); SPOTS]),
            sums: vec![[Units([0; UNITS]); 2]; rules.area()],
            trail: Vec::new(),
            snapshots: vec![Snapshot {
                key: PositionKey::default(),
                taken: Set::EMPTY,
                total: [[0; UNITS]; 2],
                trail_length: 0,
                hidden: None,
            }],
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
        vectorised(
            self.instructions,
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
        vectorised(
            self.instructions,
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
                let from_movers = self.distances.from(board.last_move_of(Role::Mover));
                let from_opponents = self.distances.from(board.last_move_of(Role::Opponent));
                for spot in moves {
                    let [x, o] = &self.sums[usize::from(self.cells[spot.index()].sums)];
                    let near = head.nearness[0][from_movers(spot)]
                        + head.nearness[1][from_opponents(spot)];
                    let own = weighed(x, &preferences[0]).wrapping_add(weighed(o, &preferences[1]));
                    report(own / CELL_ONE as i32 + i32::from(rounded(near * LOG_ODDS_UNIT)), spot);
                }
            },
        );
    }

    #[inline(always)]
    fn hidden(&mut self, board: &PatternBoard) -> (&'static Head, HiddenRow) {
        self.update_to(board);
        let head = &self.network.heads[Head::index_for(board.rules(), board.to_move())];
        let now = &mut self.snapshots[board.ply()];
        if let Some(hidden) = now.hidden {
            return (head, hidden);
        }
        let mut total = [[0.0; UNITS]; 2];
        for role in Role::BOTH {
            let whole = &now.total[board.mark_in(role) as usize];
            for (value, &whole) in total[role as usize].iter_mut().zip(whole) {
                *value = whole as f32 * (TOTAL_SCALE / CELL_ONE);
            }
        }
        (head, *now.hidden.insert(head.hidden(&total, HeldThreats::on(board))))
    }

    /// Takes back moves as far as the last position that the board went through too, and then plays
    /// the board's moves from there.
    #[inline(always)]
    fn update_to(&mut self, board: &PatternBoard) {
        while let [.., before, now] = &self.snapshots[..]
            && board.position_at(self.snapshots.len() - 1).is_none_or(|(key, _)| key != now.key)
        {
            for &(spot, state) in &self.trail[before.trail_length..] {
                self.cells[spot.index()] = state;
            }
            self.trail.truncate(before.trail_length);
            self.snapshots.pop();
        }
        while let Some((key, played)) = board.position_at(self.snapshots.len()) {
            let ply = self.snapshots.len() - 1;
            let (mut taken, mut change) = (self.snapshots[ply].taken, [[0; UNITS]; 2]);
            if let Some((spot, mark)) = played.and_then(|spot| Some((spot, board.mark_at(spot)?))) {
                taken.toggle(spot);
                change = self.play(spot, mark, &taken);
            }
            let mut total = self.snapshots[ply].total;
            for (total, &change) in total.as_flattened_mut().iter_mut().zip(change.as_flattened()) {
                *total += i32::from(change);
            }
            self.snapshots.push(Snapshot {
                key,
                taken,
                total,
                trail_length: self.trail.len(),
                hidden: None,
            });
        }
    }

    /// Returns how the total changes.
    #[inline(always)]
    fn play(&mut self, spot: Spot, mark: Mark, taken: &Set) -> [[i16; UNITS]; 2] {
        let first_slot = self.places.len() + self.trail.len();
        if self.sums.len() < first_slot + CELLS_A_MOVE {
            self.sums.resize(first_slot + CELLS_A_MOVE, self.sums[0]);
        }
        let (network, cells, sums) = (self.network, &mut *self.cells, &mut self.sums[..]);
        let mut change = [[0; UNITS]; 2];
        for (change, sums) in change.iter_mut().zip(&sums[usize::from(cells[spot.index()].sums)]) {
            for (change, &sum) in change.iter_mut().zip(&sums.0) {
                *change = -active(sum);
            }
        }

        // Leaving out the taken cells with no branch saves many wrong guesses by the processor.
        let (mut free, mut count) = ([WindowPlace::default(); CELLS_A_MOVE], 0);
        for &place in &self.places[spot.index()] {
            free[count % CELLS_A_MOVE] = place;
            count += usize::from(!taken.contains(place.centre));
        }
        self.trail
            .extend(free[..count].iter().map(|place| (place.centre, cells[place.centre.index()])));
        for (slot, &place) in (first_slot..).zip(&free[..count]) {
            let cell = &mut cells[place.centre.index()];
            let window = &mut cell.windows[usize::from(place.direction) % 4];
            let old_rows = network.rows_of(*window);
            *window = window.with(place, mark);
            let new_rows = network.rows_of(*window);
            let mut new = sums[usize::from(cell.sums)];
            for side in 0..2 {
                for (unit, sum) in new[side].0.iter_mut().enumerate() {
                    let before = active(*sum);
                    *sum = sum
                        .wrapping_sub(old_rows[side].0[unit])
                        .wrapping_add(new_rows[side].0[unit]);
                    change[side][unit] =
                        change[side][unit].wrapping_add(active(*sum).wrapping_sub(before));
                }
            }
            (cell.sums, sums[slot]) = (slot as u16, new);
        }
        change
    }
}

#[inline(always)]
fn weighed(sums: &Units, preferences: &[i16; UNITS]) -> i32 {
    let mut total = 0i32;
    for (&sum, &preference) in sums.0.iter().zip(preferences) {
        total = total.wrapping_add(i32::from(active(sum)) * i32::from(preference));
    }
    total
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
