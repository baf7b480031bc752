//! Pairing strategies.
//!
//! Suppose that some free cells are set out in pairs, and that each of the attacker's lines holds
//! both cells of a pair. The defender answers a move in a pair by taking its partner, and so no
//! line is ever filled. That ends the search of a position however many moves are left.

use super::grid::{LineNumber, LineSet};
use super::lines::{LinePosition, MOST_NEEDED, OpenLines, Side};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::classic::vectorised::{Instructions, vectorised};
use crate::engine::{Budget, SearchResult};

/// The pairs among the cells of the longest run.
const MOST_PAIRS: usize = MOST_NEEDED * (MOST_NEEDED - 1) / 2;
/// A dead end mostly comes of an early choice, so several short tries beat one long one.
const TRIES: usize = 4;
/// A try has a step for each line, and this many more.
const SPARE_STEPS: usize = 15;
/// With sets of one word, so many steps take about as long as a node.
const STEPS_A_NODE: usize = 16;

/// What a pair gains by serving a line.
const SERVING: i32 = 45;
/// What it loses by taking a cell from a line, and how much more if that has only three or four.
const TAKING: i32 = 17;
const TAKING_FROM_THREE: i32 = 92;
const TAKING_FROM_FOUR: i32 = 32;
const TAKING_A_CELL_TO_AVOID: i32 = 100;

pub(super) struct Pairing<const CELLS: usize, const LINES: usize> {
    instructions: Instructions,
    /// For each step of the search, the lines without a pair, by how many unpaired cells they have.
    unserved: Vec<OpenLines<LINES>>,
    /// The lines that have been left with no pair to choose.
    troublesome: LineSet<LINES>,
    steps_left: usize,
    to_avoid: Set<CELLS>,
}

impl<const CELLS: usize, const LINES: usize> Pairing<CELLS, LINES> {
    pub(super) fn new() -> Self {
        Self {
            instructions: Instructions::new(),
            unserved: Vec::new(),
            troublesome: Set::EMPTY,
            steps_left: 0,
            to_avoid: Set::EMPTY,
        }
    }

    /// The cells of a pairing, if a short search finds one. It may miss one, which only costs time.
    /// The attacker must have no threat.
    pub(super) fn find(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        to_avoid: Set<CELLS>,
        budget: &mut Budget,
    ) -> SearchResult<Option<Set<CELLS>>> {
        let lines = position.lines(Side::Attacker);
        let count = lines.all().len();
        // A pair seldom serves more than two lines.
        if count > position.cells_on(lines.all()).len() {
            return Ok(None);
        }
        (self.troublesome, self.to_avoid) = (Set::EMPTY, to_avoid);
        for _ in 0..TRIES {
            self.unserved.clear();
            self.unserved.push(*lines);
            self.steps_left = count + SPARE_STEPS;
            let found = self.complete(position, Set::EMPTY);
            budget
                .count(((count + SPARE_STEPS - self.steps_left) * LINES / STEPS_A_NODE) as u64)?;
            // With steps to spare, it has tried everything.
            if found.is_some() || self.steps_left > 0 {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Adds pairs to these cells until every line has one.
    fn complete(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        paired: Set<CELLS>,
    ) -> Option<Set<CELLS>> {
        // Much of the work is counting bits, for which a portable build has no instruction.
        vectorised(
            self.instructions,
            #[inline(always)]
            || self.serve_a_line(position, paired),
        )
    }

    #[inline(always)]
    fn serve_a_line(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        paired: Set<CELLS>,
    ) -> Option<Set<CELLS>> {
        let unserved = self.unserved.last()?;
        let all = unserved.all();
        let Some(line) = self.most_urgent(unserved, all) else {
            return Some(paired);
        };
        self.steps_left = self.steps_left.checked_sub(1)?;

        let (mut pairs, mut count) = ([(0, [Spot::default(); 2]); MOST_PAIRS], 0);
        let mut later = position.missing(line) - paired;
        for a in later {
            later.toggle(a);
            for b in later {
                let [on_a, on_b] =
                    [position.grid.at(a).through & all, position.grid.at(b).through & all];
                let (served, shortened) = (on_a & on_b, (on_a | on_b) - (on_a & on_b));
                let avoided =
                    i32::from(self.to_avoid.contains(a)) + i32::from(self.to_avoid.contains(b));
                let merit = SERVING * served.len() as i32
                    - TAKING * shortened.len() as i32
                    - TAKING_FROM_THREE * (shortened & unserved.needing(3)).len() as i32
                    - TAKING_FROM_FOUR * (shortened & unserved.needing(4)).len() as i32
                    - TAKING_A_CELL_TO_AVOID * avoided;
                // No line may be left with one cell. Writing each pair and keeping some is quicker
                // than a branch that cannot be foreseen.
                pairs[count] = (merit, [a, b]);
                count += usize::from((shortened & unserved.needing(2)).is_empty());
            }
        }
        if count == 0 {
            self.troublesome |= Set::only(line);
        }

        while self.steps_left > 0 {
            let (best, &(_, [a, b])) =
                pairs[..count].iter().enumerate().max_by_key(|(_, pair)| pair.0)?;
            count -= 1;
            pairs[best] = pairs[count];

            let [on_a, on_b] = [position.grid.at(a).through, position.grid.at(b).through];
            let mut next = *self.unserved.last()?;
            next.remove(on_a & on_b);
            next.shorten(on_a | on_b);
            self.unserved.push(next);
            if let Some(all) = self.complete(position, paired | Set::only(a) | Set::only(b)) {
                return Some(all);
            }
            self.unserved.pop();
        }
        None
    }

    /// A line with only one pair left comes first, and then the troublesome ones. Among equals, it
    /// is the line with the fewest cells to choose from.
    #[inline(always)]
    fn most_urgent(&self, unserved: &OpenLines<LINES>, all: LineSet<LINES>) -> Option<LineNumber> {
        let first = unserved.needing(2) | (self.troublesome & all);
        let among = if first.is_empty() { all } else { first };
        let by_cells = (2..MOST_NEEDED + 1).rev().map(|cells| unserved.needing(cells) & among);
        by_cells
            .fold(Set::EMPTY, |fewest, lines| if lines.is_empty() { fewest } else { lines })
            .first()
    }
}
