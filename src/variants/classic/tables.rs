//! The classic engine's provers and their tables. Other files add the methods that use them.

use super::exact::{self, Prove, Question};
use super::exhaustive::Exhaustive;
use super::forcing::Forcing;
use super::soundness::Soundness;
use crate::engine::{Budget, SearchResult};
use crate::game::{Game, Rules, Status};

pub(crate) struct ClassicEngine {
    rules: Rules,
    most_bytes: usize,
    /// A limit on how deep `best` looks, which a Gomocup manager may set.
    pub(crate) most_plies: Option<u8>,
    // Each part is made on first use, so a small game never pays for the large tables.
    exact: Option<Box<dyn Prove>>,
    forcing: Option<Forcing>,
}

impl ClassicEngine {
    pub(crate) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self { rules, most_bytes, most_plies: None, exact: None, forcing: None }
    }

    pub(super) fn exact(&mut self) -> &mut dyn Prove {
        let (rules, most_bytes) = (self.rules, self.most_bytes / 8 * 5);
        let prover = || -> Box<dyn Prove> {
            if Soundness::of(rules).extra_marks_never_hurt {
                exact::prover(rules, most_bytes)
            } else {
                Box::new(Exhaustive::new(rules, most_bytes))
            }
        };
        self.exact.get_or_insert_with(prover).as_mut()
    }

    pub(super) fn forcing(&mut self) -> &mut Forcing {
        self.forcing.get_or_insert_with(|| Forcing::new(self.rules, self.most_bytes / 8 * 3))
    }

    /// Asks the exact prover, unless the game has ended and so has an answer already.
    pub(super) fn wins(
        &mut self,
        game: &Game,
        question: Question,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        match game.status() {
            Status::Continue => self.exact().wins(game, question, budget),
            status => Ok(status == Status::Win(question.attacker)),
        }
    }
}
