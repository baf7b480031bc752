//! Opinions of positions and moves, with no looking ahead.
//!
//! The search asks an [`Evaluator`], which is the [`network`] or the weights that
//! [`pattern`](super::pattern) adds up move by move. The lower levels use the [`heuristic`].

mod evaluator;
pub(super) mod heuristic;
pub(crate) mod network;

pub(crate) use evaluator::Evaluator;
