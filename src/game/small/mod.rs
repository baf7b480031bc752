//! The small games, which are played on nine places. Each only implements [`SmallGame`], and
//! [`History`] makes a whole game of that.
//!
//! Where the board never fills, a position can come back, and the third time is a draw.

mod history;
mod sliding;
mod small_game;
mod vanishing;

pub(crate) use history::History;
pub(crate) use sliding::Sliding;
pub(crate) use small_game::SmallGame;
pub(crate) use vanishing::Vanishing;
