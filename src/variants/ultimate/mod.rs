//! Ultimate: nine small boards in one, where each move sends the opponent to a board.
//!
//! `tree` chooses moves with the help of `network`. Only `prover` gives values.

mod engine;
mod features;
mod network;
mod position;
mod prover;
mod state;
mod tree;

pub(super) use engine::UltimateEngine;
pub(super) use position::Ultimate;

#[cfg(test)]
mod training;
