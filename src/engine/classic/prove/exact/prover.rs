//! Answers a question by one pass after another, with helpers once it turns out to be a hard one.

use std::sync::Arc;

use super::cuts::Cuts;
use super::grid::LineGrid;
use super::lines::LinePosition;
use super::passes::Pass;
use super::question::{Prove, WinQuestion};
use super::search::{AttackResult, Decision, Scratch, Search};
use super::shared::Shared;
use crate::engine::{Budget, SearchResult, with_helpers};
use crate::game::{Cell, Game, Rules};

/// With no more live cells than this, a plain search is quicker.
const TINY: usize = 16;
/// Helpers start only after this many nodes, which take about as long as starting a thread.
const NODES_ALONE: u64 = 5_000;

pub(super) struct ExactProver<const CELLS: usize, const LINES: usize> {
    grid: Arc<LineGrid<CELLS, LINES>>,
    shared: Shared<CELLS>,
    scratch: Scratch<CELLS, LINES>,
    cuts: Cuts,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerKind {
    Verdict,
    Move,
}

impl<const CELLS: usize, const LINES: usize> Prove for ExactProver<CELLS, LINES> {
    fn wins(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        // Reading the board is work too, and on a large one that is nearly full it is most of it.
        budget.count(game.rules().area() as u64 / 8)?;
        let position = LinePosition::new(self.grid.clone(), game, question);
        Ok(self.decide(&position, AnswerKind::Verdict, budget)?.0 == AttackResult::Won)
    }

    fn deciding_move(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<Option<Cell>> {
        let position = LinePosition::new(self.grid.clone(), game, question);
        let spot = match position.threats(position.to_move).first() {
            None => self.decide(&position, AnswerKind::Move, budget)?.1,
            win_at_once => win_at_once,
        };
        Ok(spot.map(|spot| spot.cell(game.rules())))
    }
}

impl<const CELLS: usize, const LINES: usize> ExactProver<CELLS, LINES> {
    pub(super) fn new(rules: Rules, most_bytes: usize, cuts: Cuts) -> Self {
        Self {
            grid: Arc::new(LineGrid::new(rules, cuts)),
            shared: Shared::new(most_bytes),
            scratch: Scratch::new(),
            cuts,
        }
    }

    fn decide(
        &mut self,
        position: &LinePosition<CELLS, LINES>,
        wanted: AnswerKind,
        budget: &mut Budget,
    ) -> SearchResult<Decision<CELLS>> {
        let (shared, cuts) = (&self.shared, self.cuts);
        let alone = |scratch: &mut Scratch<CELLS, LINES>, budget: &mut Budget| {
            let mut search = Search { shared, scratch, cuts, has_helpers: false, budget };
            make_passes(&mut search, position, wanted)
        };
        let together = |scratch: &mut Scratch<CELLS, LINES>, budget: &mut Budget| {
            let mut search = Search { shared, scratch, cuts, has_helpers: true, budget };
            // A thread that has been overtaken starts again, and soon finds its place by the table.
            loop {
                search.scratch.whereabouts.return_to_the_root();
                let decision = make_passes(&mut search, position, wanted);
                if decision.is_ok() || search.budget.is_spent() {
                    return decision;
                }
            }
        };
        if !budget.allows_helpers() {
            return alone(&mut self.scratch, budget);
        }
        let first_try = budget.with_nodes(NODES_ALONE, |budget| alone(&mut self.scratch, budget));
        if first_try.is_ok() || budget.is_spent() {
            return first_try;
        }
        let mut helpers: Vec<_> = (0..budget.helpers()).map(|_| Scratch::new()).collect();
        let help = |scratch: &mut _, budget: &mut Budget| _ = together(scratch, budget);
        with_helpers(budget, &mut helpers, help, |budget| together(&mut self.scratch, budget))
    }
}

fn make_passes<const CELLS: usize, const LINES: usize>(
    search: &mut Search<CELLS, LINES>,
    position: &LinePosition<CELLS, LINES>,
    wanted: AnswerKind,
) -> SearchResult<Decision<CELLS>> {
    let is_easy = position.horizon.is_some()
        || (position.live_cells().len() <= TINY && !search.cuts.even_if_tiny);
    let mut decision = (AttackResult::Unproven, None);
    for &pass in if is_easy { &[Pass::EXACT] } else { &Pass::ALL[..] } {
        if decision.0 == AttackResult::Unproven {
            decision = match wanted {
                AnswerKind::Verdict => (search.verdict(&mut position.clone(), pass.into())?, None),
                AnswerKind::Move => search.try_moves(position, pass.into(), None)?,
            };
        }
    }
    Ok(decision)
}
