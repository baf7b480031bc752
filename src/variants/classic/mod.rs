//! The classic game on any board: k in a row wins. Its rules are the public [`Game`], and
//! `docs/engine.md` explains how the parts of its engine fit.
//!
//! [`Game`]: crate::game::Game

mod claims;
mod distance;
mod engine;
mod exact;
mod exhaustive;
mod forcing;
mod fours;
mod heuristic;
mod network;
mod opponent;
mod pattern;
mod perfect;
mod position;
mod proof_table;
mod search;
mod set;
mod solver;
mod soundness;
mod tables;
mod tactics;

pub(super) use position::example;
pub(crate) use tables::ClassicEngine;

#[cfg(test)]
mod self_play;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;
