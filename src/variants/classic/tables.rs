//! The classic engine's provers and their tables. Other files add the methods that use them.

use super::exact::{self, Prove, Question};
use super::forcing::Forcing;
use crate::engine::{Budget, SearchResult};
use crate::game::{Game, Rules, Status};

pub(crate) struct ClassicEngine {
    rules: Rules,
    most_bytes: usize,
    // Each part is made on first use, so a small game never pays for the large tables.
    exact: Option<Box<dyn Prove>>,
    forcing: Option<Forcing>,
}

impl ClassicEngine {
    pub(crate) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self { rules, most_bytes, exact: None, forcing: None }
    }

    pub(super) fn exact(&mut self) -> &mut dyn Prove {
        self.exact
            .get_or_insert_with(|| exact::prover(self.rules, self.most_bytes / 8 * 5))
            .as_mut()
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
