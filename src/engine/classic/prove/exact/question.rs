//! What the exact prover can be asked.

use crate::engine::{Budget, SearchResult};
use crate::game::{Cell, Game, Mark};

/// Can this mark force a win? The game must not be over.
#[derive(Clone, Copy)]
pub(crate) struct WinQuestion {
    pub(crate) attacker: Mark,
    /// Only wins in this many of the attacker's moves count.
    pub(crate) horizon: Option<u8>,
}

impl WinQuestion {
    pub(crate) fn ever(attacker: Mark) -> Self {
        Self { attacker, horizon: None }
    }

    pub(crate) fn within(moves: u8, attacker: Mark) -> Self {
        Self { attacker, horizon: Some(moves) }
    }
}

/// Hides the size of the prover's sets, which depends on the board.
pub(crate) trait Prove: Send {
    fn wins(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<bool>;

    /// A move that wins if the attacker is to move, or that holds if the defender is.
    fn deciding_move(
        &mut self,
        game: &Game,
        question: WinQuestion,
        budget: &mut Budget,
    ) -> SearchResult<Option<Cell>>;
}
