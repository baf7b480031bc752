//! Pairing strategies.
//!
//! Suppose that some free cells are set out in pairs, and that each of the attacker's lines holds
//! both cells of a pair. The defender answers a move in a pair by taking its partner, and so no
//! line is ever filled. That ends the search of a position however many moves are left.

use super::lines::{LinePosition, OpenLine, Side};
use super::order::MoveOrder;
use crate::engine::classic::set::Set;

/// The pairs among the cells of the longest run.
const MOST_PAIRS: usize = 8 * 7 / 2;
const SPARE_STEPS: usize = 15;
/// What a pair gains by serving a line, and loses by taking a cell from one, by the line's cells.
const SERVING: [i32; 9] = [0, 0, 75, 53, 42, 37, 34, 33, 32];
const TAKING: [i32; 9] = [0, 0, 139, 69, 34, 17, 8, 4, 2];
const TAKING_A_CELL_TO_AVOID: i32 = 100;

/// Pairs off *twins*, two cells that lie on just the same lines of the attacker's, and removes those
/// lines. No other line of the attacker's is touched, so the defender can answer one twin with the
/// other and play the rest as if they were not there. Returns the cells that it paired.
///
/// The defender's lines through them go too. That can only help the attacker, so a defence that is
/// found afterwards holds, but a win may not.
pub(super) fn set_aside_twins<const WORDS: usize>(
    position: &mut LinePosition<WORDS>,
    order: &mut MoveOrder<WORDS>,
    to_avoid: Set<WORDS>,
) -> Set<WORDS> {
    let (mut all, mut suspects) = (Set::EMPTY, position.cells_of(Side::Attacker));
    loop {
        let (companions, mut twins) =
            (order.companions_in(position.lines(Side::Attacker), suspects), Set::EMPTY);
        for spot in (suspects - to_avoid).into_iter().chain(suspects & to_avoid) {
            let others = companions[spot.index()] - Set::only(spot);
            let mut partners =
                others.into_iter().filter(|other| companions[other.index()].contains(spot));
            if !others.is_empty()
                && (companions[spot.index()] & twins).is_empty()
                && let Some(partner) = partners.next()
            {
                twins |= Set::only(spot) | Set::only(partner);
            }
        }
        if twins.is_empty() {
            return all;
        }
        position.remove_lines_through(twins);
        (all, suspects) = (all | twins, position.cells_of(Side::Attacker));
    }
}

#[derive(Default)]
pub(super) struct Pairing<const WORDS: usize> {
    /// The cells that are still unpaired on each line without a pair, for each step of the search.
    stack: Vec<Unserved<WORDS>>,
    /// Those lines that cross the one which is being served.
    crossing: Vec<Unserved<WORDS>>,
    steps_left: usize,
    to_avoid: Set<WORDS>,
}

#[derive(Clone, Copy, Default)]
struct Unserved<const WORDS: usize> {
    cells: Set<WORDS>,
    /// `cells.len()`, stored because a portable build has no instruction that counts bits.
    count: u8,
}

impl<const WORDS: usize> Pairing<WORDS> {
    /// The cells of a pairing, if a short search finds one. It may miss one, which only costs time.
    pub(super) fn find(
        &mut self,
        lines: &[OpenLine<WORDS>],
        to_avoid: Set<WORDS>,
    ) -> Option<Set<WORDS>> {
        // A pair seldom serves more than two lines.
        if lines.len() > lines.iter().fold(Set::EMPTY, |all, line| all | line.missing).len() {
            return None;
        }
        self.stack.clear();
        self.stack
            .extend(lines.iter().map(|line| Unserved { cells: line.missing, count: line.needs }));
        (self.steps_left, self.to_avoid) = (lines.len() + SPARE_STEPS, to_avoid);
        self.pair_from(0)
    }

    /// The line with the fewest cells to choose from is served first.
    fn pair_from(&mut self, start: usize) -> Option<Set<WORDS>> {
        let end = self.stack.len();
        let Some(&tightest) = self.stack[start..].iter().min_by_key(|line| line.count) else {
            return Some(Set::EMPTY);
        };
        self.steps_left = self.steps_left.checked_sub(1)?;
        self.crossing.resize(self.crossing.len().max(end - start), Unserved::default());
        let mut crossing = 0;
        // Writing each and keeping some is quicker than a branch that cannot be foreseen.
        for &line in &self.stack[start..] {
            self.crossing[crossing] = line;
            crossing += usize::from(!(line.cells & tightest.cells).is_empty());
        }
        let (mut pairs, mut count) = ([(0, Set::EMPTY); MOST_PAIRS], 0);
        let mut later = tightest.cells;
        for a in tightest.cells {
            later.toggle(a);
            for b in later {
                let pair = [a, b].map(Set::only);
                if let Some(merit) = self.merit(&self.crossing[..crossing], pair) {
                    pairs[count] = (merit, pair[0] | pair[1]);
                    count += 1;
                }
            }
        }
        pairs[..count].sort_unstable_by_key(|&(merit, _)| -merit);
        for &(_, pair) in &pairs[..count] {
            self.stack.truncate(end);
            self.stack.extend_from_within(start..end);
            let mut kept = end;
            for index in end..self.stack.len() {
                let Unserved { cells, count } = self.stack[index];
                self.stack[kept] = Unserved {
                    cells: cells - pair,
                    count: count - u8::from(!(cells & pair).is_empty()),
                };
                kept += usize::from(!cells.includes(pair));
            }
            self.stack.truncate(kept);
            if let Some(others) = self.pair_from(end) {
                return Some(others | pair);
            }
            if self.steps_left == 0 {
                break;
            }
        }
        None
    }

    /// A good pair serves many lines, and takes a cell from few others. None may be left with one.
    fn merit(&self, lines: &[Unserved<WORDS>], pair: [Set<WORDS>; 2]) -> Option<i32> {
        let cells_in = |set: Set<WORDS>| {
            usize::from(!(set & pair[0]).is_empty()) + usize::from(!(set & pair[1]).is_empty())
        };
        let (mut merit, mut starved) =
            (-TAKING_A_CELL_TO_AVOID * cells_in(self.to_avoid) as i32, false);
        for line in lines {
            let (taken, count) = (cells_in(line.cells), usize::from(line.count));
            starved |= (taken == 1) & (count <= 2);
            merit += i32::from(taken == 2) * SERVING[count] - i32::from(taken == 1) * TAKING[count];
        }
        (!starved).then_some(merit)
    }
}
