//! What sliding and vanishing share. Their boards never fill, so a position can come back, and the
//! third time is a draw. They are small enough to solve whole.

mod board;
mod engine;
mod graph;
mod history;

pub(super) use board::SmallBoard;
pub(super) use engine::EndlessEngine;
pub(super) use graph::Graph;
pub(super) use history::History;
