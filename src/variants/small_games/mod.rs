//! What the games on nine places share. Each only implements [`SmallGame`].
//!
//! They are small enough to solve whole. Where the board never fills, a position can come back, and
//! the third time is a draw.

mod engine;
mod graph;
mod history;
mod rules;

pub(super) use engine::SmallGameEngine;
pub(super) use graph::Graph;
pub(super) use history::History;
pub(super) use rules::SmallGame;

#[cfg(test)]
mod tests;
