//! The forms of the game. Each brings a [`Position`] for its rules and an [`Engine`] to play and
//! solve it.
//!
//! [`Position`]: crate::game::Position

#[cfg(test)]
mod adam;
mod classic;
mod definition;
mod opening;
mod sliding;
mod small_games;
mod ultimate;
mod vanishing;

use crate::engine::Engine;
use crate::game::notation::{play_list, write_list};
use crate::game::{AnyGame, Game, Start, StartDescription, StartError, Variant, list_games};
pub(crate) use classic::ClassicEngine;

macro_rules! find_definitions {
    ($($game:ident in $module:ident on $board:ident,)*) => {
        impl Variant {
            /// A game with no moves yet.
            pub(crate) fn start(self) -> AnyGame {
                match self {
                    Self::Classic(rules) => AnyGame::new(self, Start::USUAL, Box::new(Game::new(rules))),
                    $(Self::$game => AnyGame::new(self, Start::USUAL, ($module::DEFINITION.start)()),)*
                }
            }

            /// A position that shows at a glance what the game is like.
            pub(crate) fn example(self) -> AnyGame {
                let moves = match self {
                    Self::Classic(rules) => &write_list(&classic::example(rules)),
                    $(Self::$game => $module::DEFINITION.example,)*
                };
                play_list(self.start(), moves).unwrap_or_else(|_| self.start())
            }

            /// The classic engine's tables grow to at most this size.
            pub(crate) fn engine(self, most_bytes: usize) -> Box<dyn Engine> {
                match self {
                    Self::Classic(rules) => Box::new(ClassicEngine::new(rules, most_bytes)),
                    $(Self::$game => ($module::DEFINITION.engine)(),)*
                }
            }
        }
    };
}
list_games!(find_definitions);

impl Variant {
    /// A game with no moves yet, from marks that are set up. Only the classic game can have any.
    pub(crate) fn set_up(self, description: &StartDescription) -> Result<AnyGame, StartError> {
        let start = description.start()?;
        match self {
            Self::Classic(rules) => {
                let marks = start.marks.iter().map(|(&cell, &mark)| (cell, mark));
                let game = Game::arranged(rules, marks, start.to_move)?;
                Ok(AnyGame::new(self, start, Box::new(game)))
            }
            _ if start.is_usual() => Ok(self.start()),
            _ => Err(StartError::NotClassic),
        }
    }
}

#[cfg(test)]
mod tests;
