//! What a review knows of one position, and the search for a move that would have given hope.

use super::lines::play_out_the_best;
use crate::engine::{Budget, Engine, Estimate, Opinion, Proof, Standing, Value};
use crate::game::{AnyGame, Cell, Move};

/// How many moves are tried in place of the one played.
const ALTERNATIVES: usize = 4;

/// It is for the player to move.
#[derive(Clone, Default)]
pub(super) struct Rating {
    pub(super) proof: Option<Proof>,
    pub(super) opinion: Option<Opinion>,
    /// `None` until they have been looked for.
    pub(super) alternatives: Option<Alternatives>,
}

/// What came of trying the moves that look best, other than the one played.
#[derive(Clone, Default)]
pub(super) struct Alternatives {
    /// These are proven to lose.
    pub(super) refuted: Vec<Move>,
    /// The next best: it looks hopeless, or the prover has tried and failed to refute it. `None` if
    /// the time ran out first.
    pub(super) best: Option<Opinion>,
}

impl Rating {
    pub(super) fn standing(&self) -> Option<Standing> {
        let estimated = || Some(Standing::Estimated(self.opinion.as_ref()?.estimate));
        self.proof.map(|proof| Standing::Proven(proof.value)).or_else(estimated)
    }

    pub(super) fn is_worth(&self, percent: u8) -> bool {
        self.standing().is_some_and(|standing| standing.percent() >= percent)
    }

    pub(super) fn line(
        &self,
        engine: &mut dyn Engine,
        position: &AnyGame,
        budget: &mut Budget,
    ) -> Vec<Move> {
        match (self.proof, &self.opinion) {
            (Some(proof), _) => play_out_the_best(engine, position, proof, budget),
            (None, opinion) => opinion.as_ref().map(Opinion::line).unwrap_or_default(),
        }
    }

    /// With hindsight, a position is worth at least what the move that was played there led to.
    pub(super) fn learn_from(&mut self, played: Move, next: &Rating) {
        if let (Some(own), Some(next)) = (&self.opinion, &next.opinion)
            && let Standing::Estimated(estimate) = -Standing::Estimated(next.estimate)
            && estimate > own.estimate
        {
            self.opinion = Some(Opinion {
                estimate,
                best: played,
                replies: next.line(),
                depth: next.depth + 1,
            });
        }
    }
}

impl Alternatives {
    /// A move that looks worth less than `least` percent is hopeless.
    pub(super) fn to(
        played: Move,
        least: u8,
        engine: &mut dyn Engine,
        position: &AnyGame,
        budget: &mut Budget,
    ) -> Self {
        let (mut refuted, the_same) = (Vec::new(), mirror_images(position, played));
        let best = loop {
            let left_out = [&refuted[..], &the_same].concat();
            let look = |budget: &mut Budget| engine.opinion(position, &left_out, budget);
            let Some(mut opinion) = budget.with_share(0.25, look) else { break None };
            // Where the best few all lose, the rest are not to be trusted.
            if refuted.len() == ALTERNATIVES {
                opinion.estimate = Estimate::of_rating(Value::Loss.as_rating());
            }
            if budget.is_spent() {
                break None;
            }
            let refute = |budget: &mut Budget| engine.value_of(position, opinion.best, budget);
            if opinion.estimate.percent() < least
                || budget.with_share(0.7, refute) != Some(Value::Loss)
            {
                break Some(opinion);
            }
            refuted.push(opinion.best);
        };
        Self { refuted, best }
    }
}

/// A move, and those that are the same to the game because the board is symmetrical.
fn mirror_images(position: &AnyGame, played: Move) -> Vec<Move> {
    let (grid, Move::Place(target)) = (position.grid(), played) else { return vec![played] };
    let image = |cell: Cell, way: u8| {
        let column = if way & 1 == 0 { cell.column() } else { grid.width() - 1 - cell.column() };
        let row = if way & 2 == 0 { cell.row() } else { grid.height() - 1 - cell.row() };
        if way & 4 == 0 { Cell::clamped(column, row) } else { Cell::clamped(row, column) }
    };
    let legal = position.legal_moves();
    let changes_nothing = |&way: &u8| {
        grid.cells().all(|cell| {
            let other = image(cell, way);
            grid.contains(other)
                && position.mark_at(other) == position.mark_at(cell)
                && legal.contains(&Move::Place(other)) == legal.contains(&Move::Place(cell))
        })
    };
    (0..8).filter(changes_nothing).map(|way| Move::Place(image(target, way))).collect()
}
