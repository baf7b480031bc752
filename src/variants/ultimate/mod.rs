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

use super::definition::Definition;

pub(super) const DEFINITION: Definition = Definition {
    start: || Box::new(position::Ultimate::START),
    engine: || Box::new(engine::UltimateEngine::new()),
    example: "e5 d4 b2 e4 e2 f4 h2 a1 c3 i9 g7 c1 h3",
};

#[cfg(test)]
mod training;
