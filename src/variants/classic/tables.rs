//! The classic engine's provers and their tables. Other files add the methods that use them.

use super::distance::Distances;
use super::exact::{self, Prove, Question};
use super::exhaustive::Exhaustive;
use super::forcing::Forcing;
use super::search::{Evaluator, Searcher};
use super::soundness::Soundness;
use crate::engine::{Budget, SearchResult};
use crate::game::{Game, Rules, Status};

/// Up to this many cells, the exact prover is the quicker at counting moves too.
const LARGEST_FOR_EXACT_DISTANCES: usize = 49;
const LEAST_BYTES_FOR_THE_NETWORK: usize = 4 << 20;
/// The levels that use it search little.
const CASUAL_TABLE_BYTES: usize = 64 << 10;

pub(crate) struct ClassicEngine {
    rules: Rules,
    most_bytes: usize,
    /// A limit on how deep `best` looks, which a Gomocup manager may set.
    pub(crate) most_plies: Option<u8>,
    // Each part is made on first use, so a small game never pays for the large tables.
    exact: Option<Box<dyn Prove>>,
    forcing: Option<Forcing>,
    distances: Option<Distances>,
    /// For the levels below `best`, which must not gain from what a hint has found.
    casual: Option<Searcher>,
}

impl ClassicEngine {
    pub(crate) fn new(rules: Rules, most_bytes: usize) -> Self {
        Self {
            rules,
            most_bytes,
            most_plies: None,
            exact: None,
            forcing: None,
            distances: None,
            casual: None,
        }
    }

    pub(super) fn exact(&mut self) -> &mut dyn Prove {
        let (rules, most_bytes) = (self.rules, self.most_bytes / 16 * 9);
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
        self.forcing.get_or_insert_with(|| {
            let has_room = self.most_bytes >= LEAST_BYTES_FOR_THE_NETWORK;
            let evaluator =
                if has_room { Evaluator::strongest_for(self.rules) } else { Evaluator::Shapes };
            Forcing::new(self.rules, evaluator, self.most_bytes / 8 * 3)
        })
    }

    pub(super) fn distances(&mut self) -> &mut Distances {
        self.distances.get_or_insert_with(|| Distances::new(self.rules, self.most_bytes / 16))
    }

    pub(super) fn casual_searcher(&mut self) -> &mut Searcher {
        self.casual
            .get_or_insert_with(|| Searcher::new(self.rules, Evaluator::Shapes, CASUAL_TABLE_BYTES))
    }

    /// Asks the prover that suits the question, unless it has an answer already.
    pub(super) fn wins(
        &mut self,
        game: &Game,
        question: Question,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        let (attacker, rules) = (question.attacker, self.rules);
        let suits_exact = Soundness::of(rules).extra_marks_never_hurt
            && rules.area() <= LARGEST_FOR_EXACT_DISTANCES;
        match question.horizon {
            _ if game.is_over() => Ok(game.status() == Status::Win(attacker)),
            Some(0) => Ok(false),
            Some(moves) if !suits_exact => {
                let decided = self.distances().deciding_move(game, attacker, moves, budget)?;
                Ok(decided.is_some() == (game.to_move() == attacker))
            }
            _ => self.exact().wins(game, question, budget),
        }
    }
}
