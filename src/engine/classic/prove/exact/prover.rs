//! Answers a question by one pass after another, with helpers once it turns out to be a hard one.

use super::lines::Position;
use super::passes::Pass;
use super::question::{Prove, Question};
use super::search::{Cuts, Decision, Scratch, Search, Verdict};
use super::shared::Shared;
use crate::engine::{Budget, SearchResult, with_helpers};
use crate::game::{Cell, Game, Rules};

/// With no more live cells than this, a plain search is quicker.
const TINY: usize = 16;
/// Helpers start only after this many nodes, which take about as long as starting a thread.
const NODES_ALONE: u64 = 5_000;

pub(super) struct Prover<const WORDS: usize> {
    shared: Shared<WORDS>,
    scratch: Scratch<WORDS>,
    cuts: Cuts,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Verdict,
    Move,
}

impl<const WORDS: usize> Prove for Prover<WORDS> {
    fn wins(&mut self, game: &Game, question: Question, budget: &mut Budget) -> SearchResult<bool> {
        // Reading the board is work too, and on a large one that is nearly full it is most of it.
        budget.count(game.rules().area() as u64 / 8)?;
        Ok(self.decide(&Position::new(game, question), Wanted::Verdict, budget)?.0 == Verdict::Won)
    }

    fn deciding_move(
        &mut self,
        game: &Game,
        question: Question,
        budget: &mut Budget,
    ) -> SearchResult<Option<Cell>> {
        let position = Position::new(game, question);
        let spot = match position.threats(position.to_move).first() {
            None => self.decide(&position, Wanted::Move, budget)?.1,
            win_at_once => win_at_once,
        };
        Ok(spot.map(|spot| spot.cell(game.rules())))
    }
}

impl<const WORDS: usize> Prover<WORDS> {
    pub(super) fn new(rules: Rules, most_bytes: usize, cuts: Cuts) -> Self {
        Self { shared: Shared::new(rules, most_bytes), scratch: Scratch::new(), cuts }
    }

    fn decide(
        &mut self,
        position: &Position<WORDS>,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> SearchResult<Decision<WORDS>> {
        let (shared, cuts) = (&self.shared, self.cuts);
        let run = |scratch: &mut Scratch<WORDS>, has_helpers, budget: &mut Budget| {
            make_passes(
                &mut Search { shared, scratch, cuts, has_helpers, budget },
                position,
                wanted,
            )
        };
        if !budget.allows_helpers() {
            return run(&mut self.scratch, false, budget);
        }
        budget.with_nodes(NODES_ALONE, |budget| run(&mut self.scratch, false, budget)).or_else(
            |error| {
                if budget.is_spent() {
                    return Err(error);
                }
                let mut helpers: Vec<_> = (0..budget.helpers()).map(|_| Scratch::new()).collect();
                let help = |scratch: &mut _, budget: &mut Budget| _ = run(scratch, true, budget);
                with_helpers(budget, &mut helpers, help, |budget| {
                    run(&mut self.scratch, true, budget)
                })
            },
        )
    }
}

fn make_passes<const WORDS: usize>(
    search: &mut Search<WORDS>,
    position: &Position<WORDS>,
    wanted: Wanted,
) -> SearchResult<Decision<WORDS>> {
    let is_easy = position.horizon.is_some()
        || (position.live_cells().len() <= TINY && !search.cuts.even_if_tiny);
    let mut decision = (Verdict::Unproven, None);
    for &pass in if is_easy { &[Pass::EXACT] } else { &Pass::ALL[..] } {
        if decision.0 == Verdict::Unproven {
            decision = match wanted {
                Wanted::Verdict => (search.verdict(&mut position.clone(), pass.into())?, None),
                Wanted::Move => search.try_moves(position, pass.into(), None)?,
            };
        }
    }
    Ok(decision)
}
