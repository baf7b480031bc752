//! The forms of the game. Each brings a [`Position`](crate::game::Position) for its rules and an
//! [`Engine`] to play and solve it.

mod classic;

use crate::engine::Engine;
use crate::game::{AnyGame, Game, Variant};
pub(crate) use classic::ClassicEngine;

impl Variant {
    /// A game with no moves yet.
    pub(crate) fn start(self) -> AnyGame {
        match self {
            Self::Classic(rules) => AnyGame::new(self, Box::new(Game::new(rules))),
        }
    }

    /// A position that shows at a glance what the game is like.
    pub(crate) fn example(self) -> AnyGame {
        let moves = match self {
            Self::Classic(rules) => classic::example(rules),
        };
        moves.into_iter().fold(self.start(), |game, played| game.after(played))
    }

    /// An engine whose tables grow to at most this size.
    pub(crate) fn engine(self, most_bytes: usize) -> Box<dyn Engine> {
        match self {
            Self::Classic(rules) => Box::new(ClassicEngine::new(rules, most_bytes)),
        }
    }
}
