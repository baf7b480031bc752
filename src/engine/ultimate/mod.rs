//! The engine of ultimate. [`tree`] chooses moves with the help of [`network`], and only [`prover`]
//! gives values.

mod engine;
pub(crate) mod features;
mod growth;
pub(crate) mod network;
mod obvious;
mod prover;
pub(crate) mod tree;

pub(super) use engine::UltimateEngine;
