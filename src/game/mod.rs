//! The rules of the game, with no input, output, clock or thread.
//!
//! [`Game`] is the classic game, and is public. The rest of the program plays through [`AnyGame`],
//! which can hold any form of the game, and [`MoveTree`], which adds the other lines that were tried.

mod any_game;
mod cell;
mod classic;
mod description;
mod ending;
mod five_rule;
mod line;
mod mark;
mod moves;
mod nine;
pub(crate) mod notation;
mod pattern;
mod position;
mod random;
mod referee;
mod rules;
mod start;
mod tree;
mod variant;

pub(crate) use any_game::AnyGame;
pub use cell::Cell;
pub(crate) use cell::Step;
pub use classic::{Game, MoveError};
pub(crate) use description::Description;
pub(crate) use ending::{Conclusion, Ending};
pub(crate) use five_rule::{FiveRule, Foul};
pub use mark::{Mark, Status};
pub(crate) use moves::{Move, Refusal};
pub(crate) use nine::{Place, Places};
pub(crate) use pattern::{Pattern, Shape};
pub(crate) use position::{Consequence, Explanation, Position, Remark, SmallBoards, Tactic};
pub(crate) use random::SeededRng;
pub use random::random_move;
pub(crate) use referee::Referee;
pub use rules::{Rules, RulesError};
pub(crate) use start::{Start, StartDescription, StartError};
pub(crate) use tree::{Annotation, MoveTree, Node};
pub(crate) use variant::{BoardKind, GameKind, MOST_MOVES, Variant, list_games};

#[cfg(test)]
mod tests;
