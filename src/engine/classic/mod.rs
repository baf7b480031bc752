//! The engine of the classic game, on any board. `docs/engine.md` explains its techniques.
//!
//! [`ClassicEngine`] owns three parts, and [`opponent`] makes each level's move from them:
//!
//! - [`prove`] finds values, and leaves out no move on a guess.
//! - [`search`] finds the move that looks best, and leaves out many.
//! - [`evaluate`] rates positions and moves without looking ahead.
//!
//! They share the board in [`pattern`], and [`set`], [`key`] and [`claims`].

mod claims;
mod classic_engine;
pub(crate) mod evaluate;
mod key;
mod opponent;
pub(crate) mod pattern;
pub(crate) mod prove;
pub(crate) mod search;
pub(crate) mod set;

pub(crate) use classic_engine::ClassicEngine;
pub(crate) use evaluate::heuristic::obvious_moves;
pub(crate) use prove::distance::{Distances, Means};
pub(crate) use prove::shortest_fours::shortest_win_by_fours;

#[cfg(test)]
mod tests;
