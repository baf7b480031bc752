//! How a puzzle of five in a row is won.

use strum::{IntoStaticStr, VariantArray};

use super::position::Puzzle;
use crate::engine::classic::{Distances, Means};
use crate::engine::{Budget, Engine, SearchResult};
use crate::game::notation::Named;
use crate::game::{AnyGame, Move};

const TABLE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    /// Fours alone will do.
    Fours,
    /// Against the longest defence, it ends with a four that X is forbidden to block.
    Foul,
    Threats,
}

impl Theme {
    pub(super) fn of(
        puzzle: &Puzzle,
        engine: &mut dyn Engine,
        budget: &mut Budget,
    ) -> SearchResult<Self> {
        if puzzle.defenders_turns(engine, budget)?.last().is_some_and(is_block_forbidden) {
            return Ok(Self::Foul);
        }
        let Some(game) = puzzle.game.as_classic() else { return Ok(Self::Threats) };
        let mut distances = Distances::new(game.rules(), TABLE_BYTES);
        let by_fours = distances.first_moves(game, Means::Fours, puzzle.win_in, budget)?;
        Ok(if by_fours.is_empty() { Self::Threats } else { Self::Fours })
    }
}

fn is_block_forbidden(game: &AnyGame) -> bool {
    matches!(game.threats_faced()[..], [Move::Place(cell)] if game.is_forbidden(cell))
}

impl Named for Theme {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
