//! Pairing strategies.
//!
//! Suppose that some free cells are set out in pairs, and that each of the attacker's lines holds
//! both cells of a pair. The defender answers a move in a pair by taking its partner, and so no
//! line is ever filled. That ends the search of a position however many moves are left.

use super::grid::{LineNumber, LineSet};
use super::lines::{LinePosition, MOST_NEEDED, OpenLines, Side};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::vectorised::{Instructions, vectorised};
use crate::engine::{Budget, SearchResult};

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

/// A depth-first search for a pairing. It keeps its own stack, which a large board makes deep.
pub(super) struct Pairing<const CELLS: usize, const LINES: usize> {
    instructions: Instructions,
    steps: Vec<PairingStep<CELLS, LINES>>,
    /// The pairs that each step has still to try, with their merits.
    choices: Vec<(i32, [Spot; 2])>,
    /// The lines that have been left with no pair to choose.
    troublesome: LineSet<LINES>,
    steps_left: usize,
}

#[derive(Clone, Copy)]
struct PairingStep<const CELLS: usize, const LINES: usize> {
    /// The lines without a pair, by how many unpaired cells they have.
    unserved: OpenLines<LINES>,
    paired: Set<CELLS>,
    first_choice: usize,
}

impl<const CELLS: usize, const LINES: usize> Pairing<CELLS, LINES> {
    pub(super) fn new() -> Self {
        Self {
            instructions: Instructions::new(),
            steps: Vec::new(),
            choices: Vec::new(),
            troublesome: Set::EMPTY,
            steps_left: 0,
        }
    }

    /// The cells of a pairing, if a short search finds one. It may miss one, which only costs time.
    /// The attacker must have no threat.
    #[inline(never)]
    pub(super) fn find(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        to_avoid: Set<CELLS>,
        budget: &mut Budget,
    ) -> SearchResult<Option<Set<CELLS>>> {
        let lines = position.lines(Side::Attacker).all();
        // A pair seldom serves more than two lines.
        if lines.len() > position.cells_on(lines).len() {
            return Ok(None);
        }
        self.troublesome = Set::EMPTY;
        let most_steps = lines.len() + SPARE_STEPS;
        for _ in 0..TRIES {
            self.steps_left = most_steps;
            // Much of the work is counting bits, for which a portable build has no instruction.
            let found = vectorised(
                self.instructions,
                #[inline(always)]
                || self.try_once(position, to_avoid),
            );
            budget.count(((most_steps - self.steps_left) * LINES / STEPS_A_NODE) as u64)?;
            // With steps to spare, it has tried everything.
            if found.is_some() || self.steps_left > 0 {
                return Ok(found);
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn try_once(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        to_avoid: Set<CELLS>,
    ) -> Option<Set<CELLS>> {
        self.steps.clear();
        self.choices.clear();
        let unserved = *position.lines(Side::Attacker);
        let mut step = PairingStep { unserved, paired: Set::EMPTY, first_choice: 0 };
        while let Some(line) = self.most_urgent(&step.unserved) {
            self.steps_left = self.steps_left.checked_sub(1)?;
            step.first_choice = self.choices.len();
            self.steps.push(step);
            self.list_pairs(
                position,
                &step.unserved,
                position.missing(line) - step.paired,
                to_avoid,
            );
            if self.choices.len() == step.first_choice {
                self.troublesome |= Set::only(line);
            }

            let [a, b] = self.take_choice()?;
            let [on_a, on_b] = [position.grid.at(a).through, position.grid.at(b).through];
            step = *self.steps.last()?;
            step.unserved.remove(on_a & on_b);
            step.unserved.shorten(on_a | on_b);
            step.paired |= Set::only(a) | Set::only(b);
        }
        Some(step.paired)
    }

    /// Adds each pair among some cells to the choices, unless it would leave a line with one cell.
    #[inline(always)]
    fn list_pairs(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        unserved: &OpenLines<LINES>,
        cells: Set<CELLS>,
        to_avoid: Set<CELLS>,
    ) {
        let (all, mut later) = (unserved.all(), cells);
        for a in cells {
            later.toggle(a);
            for b in later {
                let [on_a, on_b] =
                    [position.grid.at(a).through & all, position.grid.at(b).through & all];
                let (served, shortened) = (on_a & on_b, (on_a | on_b) - (on_a & on_b));
                let avoided = i32::from(to_avoid.contains(a)) + i32::from(to_avoid.contains(b));
                let merit = SERVING * served.len() as i32
                    - TAKING * shortened.len() as i32
                    - TAKING_FROM_THREE * (shortened & unserved.needing(3)).len() as i32
                    - TAKING_FROM_FOUR * (shortened & unserved.needing(4)).len() as i32
                    - TAKING_A_CELL_TO_AVOID * avoided;
                // Writing each and keeping some is quicker than a branch that cannot be foreseen.
                let is_kept = (shortened & unserved.needing(2)).is_empty();
                self.choices.push((merit, [a, b]));
                self.choices.truncate(self.choices.len() - usize::from(!is_kept));
            }
        }
    }

    /// The best pair that the last step has left. A step with none left is taken back.
    #[inline(always)]
    fn take_choice(&mut self) -> Option<[Spot; 2]> {
        loop {
            let left = self.steps.last()?.first_choice..self.choices.len();
            if let Some(best) = left.max_by_key(|&index| self.choices[index].0) {
                return Some(self.choices.swap_remove(best).1);
            }
            self.steps.pop();
        }
    }

    /// A line with only one pair left comes first, and then the troublesome ones. Among equals, it
    /// is the line with the fewest cells to choose from.
    #[inline(always)]
    fn most_urgent(&self, unserved: &OpenLines<LINES>) -> Option<LineNumber> {
        let all = unserved.all();
        let first = unserved.needing(2) | (self.troublesome & all);
        let among = if first.is_empty() { all } else { first };
        let by_cells = (2..MOST_NEEDED + 1).rev().map(|cells| unserved.needing(cells) & among);
        by_cells
            .fold(Set::EMPTY, |fewest, lines| if lines.is_empty() { fewest } else { lines })
            .first()
    }
}
