//! The forms of the game. Each brings a [`Position`] for its rules and an [`Engine`] to play and
//! solve it.

#[cfg(test)]
mod adam;
mod classic;
mod endless;
mod opening;
mod sliding;
mod ultimate;
mod vanishing;

use std::sync::LazyLock;

use crate::engine::Engine;
use crate::game::notation::{play_list, write_list};
use crate::game::{AnyGame, Game, Position, Variant};
pub(crate) use classic::ClassicEngine;
use endless::{EndlessEngine, Graph, History};
use sliding::Sliding;
use ultimate::{Ultimate, UltimateEngine};
use vanishing::Vanishing;

/// Each is made when a value is first needed, and then serves every game.
static SLIDING_GRAPH: LazyLock<Graph<Sliding>> = LazyLock::new(Graph::new);
static VANISHING_GRAPH: LazyLock<Graph<Vanishing>> = LazyLock::new(Graph::new);

impl Variant {
    /// A game with no moves yet.
    pub(crate) fn start(self) -> AnyGame {
        let position: Box<dyn Position> = match self {
            Self::Classic(rules) => Box::new(Game::new(rules)),
            Self::Sliding => Box::new(History::<Sliding>::replay(&[])),
            Self::Vanishing => Box::new(History::<Vanishing>::replay(&[])),
            Self::Ultimate => Box::new(Ultimate::START),
        };
        AnyGame::new(self, position)
    }

    /// A position that shows at a glance what the game is like.
    pub(crate) fn example(self) -> AnyGame {
        let moves = match self {
            Self::Classic(rules) => &write_list(&classic::example(rules)),
            Self::Sliding => "b3-b2 a1-a2",
            Self::Vanishing => "a1 b2 c3 b1 b3 a3",
            Self::Ultimate => "e5 d4 b2 e4 e2 f4 h2 a1 c3 i9 g7 c1 h3",
        };
        play_list(self.start(), moves).unwrap_or_else(|_| self.start())
    }

    /// An engine whose tables grow to at most this size.
    pub(crate) fn engine(self, most_bytes: usize) -> Box<dyn Engine> {
        match self {
            Self::Classic(rules) => Box::new(ClassicEngine::new(rules, most_bytes)),
            Self::Sliding => Box::new(EndlessEngine::new(&SLIDING_GRAPH)),
            Self::Vanishing => Box::new(EndlessEngine::new(&VANISHING_GRAPH)),
            Self::Ultimate => Box::new(UltimateEngine::new()),
        }
    }
}

#[cfg(test)]
mod tests;
