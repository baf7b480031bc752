//! Pairing strategies.
//!
//! Suppose that some free cells are set out in pairs, and that each of the attacker's lines holds
//! both cells of a pair. The defender answers a move in a pair by taking its partner, and so no
//! line is ever filled. That ends the search of a position however many moves are left.

use super::lines::Line;
use crate::variants::classic::set::Set;

/// The pairs among the cells of the longest run.
const MOST_PAIRS: usize = 8 * 7 / 2;
const SPARE_STEPS: usize = 40;

#[derive(Default)]
pub(super) struct Pairing<const WORDS: usize> {
    /// The cells that are still unpaired on each line without a pair, for each step of the search.
    stack: Vec<Set<WORDS>>,
    steps_left: usize,
}

impl<const WORDS: usize> Pairing<WORDS> {
    /// Whether a short search finds a pairing. It may miss one, which only costs time.
    pub(super) fn exists(&mut self, lines: &[Line<WORDS>]) -> bool {
        self.stack.clear();
        self.stack.extend(lines.iter().map(|line| line.missing));
        self.steps_left = 2 * lines.len() + SPARE_STEPS;
        self.pair_from(0)
    }

    /// The line with the fewest cells to choose from is served first.
    fn pair_from(&mut self, start: usize) -> bool {
        let end = self.stack.len();
        let Some(&tightest) = self.stack[start..].iter().min_by_key(|cells| cells.len()) else {
            return true;
        };
        let mut pairs = [(0, Set::EMPTY); MOST_PAIRS];
        let mut count = 0;
        for (index, a) in tightest.into_iter().enumerate() {
            for b in tightest.into_iter().skip(index + 1) {
                let pair = Set::only(a) | Set::only(b);
                if let Some(merit) = merit(&self.stack[start..], pair) {
                    pairs[count] = (merit, pair);
                    count += 1;
                }
            }
        }
        pairs[..count].sort_unstable_by_key(|&(merit, _)| -merit);
        self.steps_left = self.steps_left.saturating_sub(1);
        pairs[..count].iter().any(|&(_, pair)| {
            if self.steps_left == 0 {
                return false;
            }
            self.stack.truncate(end);
            for index in start..end {
                let cells = self.stack[index];
                if !cells.includes(pair) {
                    self.stack.push(cells - pair);
                }
            }
            self.pair_from(end)
        })
    }
}

/// A good pair serves many lines, and takes a cell from few others. None may be left with one.
fn merit<const WORDS: usize>(lines: &[Set<WORDS>], pair: Set<WORDS>) -> Option<i32> {
    let mut merit = 0;
    let mut starved = false;
    for &cells in lines {
        let served = cells.includes(pair);
        let left = cells - pair;
        starved |= !served & !left.has_several();
        merit += 9 * i32::from(served) - i32::from(left != cells);
    }
    (!starved).then_some(merit)
}
