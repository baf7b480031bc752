//! The rules of every game, with no input, output, clock or thread.
//!
//! [`Game`] is the classic game, and is public. The rest of the program plays through [`AnyGame`],
//! which can hold any game, and [`MoveTree`], which adds the other lines that were tried.
//!
//! Each game implements [`Position`], in [`classic`], [`small`] or [`ultimate`], and [`Variant`]
//! lists them. The files beside this one are what they share.

mod any_game;
mod cell;
mod classic;
mod description;
mod ending;
mod family;
mod mark;
mod move_error;
mod moves;
mod nine;
pub(crate) mod notation;
mod position;
mod random;
mod rules;
pub(crate) mod small;
mod start;
mod swap2;
mod threats;
mod tree;
pub(crate) mod ultimate;
mod variant;

pub(crate) use any_game::AnyGame;
pub use cell::Cell;
pub(crate) use cell::Step;
pub use classic::Game;
pub(crate) use classic::{Foul, GomokuRule, Line, Pattern, Referee, Shape};
pub(crate) use description::Description;
pub(crate) use ending::{Conclusion, Ending};
pub(crate) use family::Family;
pub use mark::{Mark, Status};
pub use move_error::MoveError;
pub(crate) use moves::Move;
pub(crate) use nine::{Place, Places};
pub(crate) use position::{Consequence, Position, Remark, SmallBoards};
pub(crate) use random::SeededRng;
pub use random::random_move;
pub use rules::{Rules, RulesError};
#[cfg(test)]
pub(crate) use start::Start;
pub(crate) use start::{StartDescription, StartError};
pub(crate) use swap2::{Swap2, Swap2Choice, Swap2Step};
pub(crate) use tree::{Annotation, Fold, MoveTree, Node, Stretch, Subtree};
pub(crate) use variant::{BoardKind, GameKind, MOST_MOVES, Variant};

#[cfg(test)]
mod tests;
