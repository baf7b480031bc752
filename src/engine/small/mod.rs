//! The engine of the games on nine places, which are small enough to solve whole.

mod engine;
mod graph;

use std::sync::LazyLock;

use crate::game::small::{Sliding, Vanishing};
pub(super) use engine::SmallGameEngine;
use graph::Graph;

// Each is made when a value is first needed, and then serves every game.
pub(super) static SLIDING: LazyLock<Graph<Sliding>> = LazyLock::new(Graph::new);
pub(super) static VANISHING: LazyLock<Graph<Vanishing>> = LazyLock::new(Graph::new);

#[cfg(test)]
mod tests;
