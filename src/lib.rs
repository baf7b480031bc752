//! Tic-tac-toe on any board from 3×3 to 20×20.
//!
//! The library offers the rules of the game, and [`run`], which is the whole terminal program.
//!
//! ```
//! use tictactoe::{Game, Rules, Status, random_move};
//!
//! let mut game = Game::new(Rules::new(4, 4, 3)?);
//! game.play("b2".parse()?)?;
//! while let Some(cell) = random_move(&game, 42) {
//!     game.play(cell)?;
//! }
//! assert_ne!(game.status(), Status::Continue);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cli;
mod coach;
mod controller;
mod engine;
mod game;
mod gomocup;
mod input;
mod link;
mod plain;
mod play;
mod puzzle;
mod store;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "training")]
mod training;
mod tui;

pub use cli::run;
pub use game::notation::ParseCellError;
pub use game::{Cell, Game, Mark, MoveError, Rules, RulesError, Status, random_move};
#[cfg(feature = "training")]
pub use training::train;
