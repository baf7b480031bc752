//! The opponents and the solver, for every board. `docs/engine.md` explains how the parts fit.
//!
//! A [`Value`] only ever comes from a proof. The selective search gives moves, never values.

mod exact;
mod forcing;
mod fours;
mod instinct;
mod level;
mod memo;
mod meter;
mod opponent;
mod pattern;
mod perfect;
mod search;
mod set;
mod solver;
mod value;

use crate::game::{Cell, Game, Rules, Status};
use exact::{Prove, Question};
use forcing::Forcing;
pub(crate) use instinct::forced_move;
pub(crate) use level::Level;
use meter::Searched;
pub(crate) use meter::{Limit, Meter, Watch};
pub(crate) use perfect::Traps;
pub(crate) use solver::Proof;
pub(crate) use value::{Value, Values};

/// Every game that it is given must have the rules that it was made for.
pub(crate) struct Engine {
    rules: Rules,
    most_bytes: usize,
    // Each part is made on first use, so a small game never pays for the large tables.
    exact: Option<Box<dyn Prove>>,
    forcing: Option<Forcing>,
}

impl Engine {
    /// The memory for its tables in a game.
    pub(crate) const USUAL_BYTES: usize = 64 << 20;

    pub(crate) fn new(rules: Rules) -> Self {
        Self::with_memory(rules, Self::USUAL_BYTES)
    }

    pub(crate) fn with_memory(rules: Rules, most_bytes: usize) -> Self {
        Self { rules, most_bytes, exact: None, forcing: None }
    }

    /// The selective search's choice, leaving out some cells. It is no proof of anything.
    pub(crate) fn guess(
        &mut self,
        game: &Game,
        left_out: &[Cell],
        meter: &mut Meter,
    ) -> Option<Cell> {
        self.forcing().searcher.choose(game, left_out, meter)
    }

    fn exact(&mut self) -> &mut dyn Prove {
        self.exact
            .get_or_insert_with(|| exact::prover(self.rules, self.most_bytes / 8 * 5))
            .as_mut()
    }

    fn forcing(&mut self) -> &mut Forcing {
        self.forcing.get_or_insert_with(|| Forcing::new(self.rules, self.most_bytes / 8 * 3))
    }

    /// Puts a question to the exact prover, unless the game has answered it by ending.
    fn wins(&mut self, game: &Game, question: Question, meter: &mut Meter) -> Searched<bool> {
        match game.status() {
            Status::Continue => self.exact().wins(game, question, meter),
            status => Ok(status == Status::Win(question.attacker)),
        }
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
