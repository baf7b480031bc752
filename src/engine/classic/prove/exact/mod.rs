//! The exact prover. It leaves out no move without a theorem that allows it, so it proves draws
//! as well as wins, on boards that are small or nearly full.
//!
//! Its theorems are those of freestyle. Under any other rule it only says whether the attacker can
//! fill a line, and `exhaustive` does the rest.

mod keys;
mod lines;
mod order;
mod pairing;
mod passes;
mod prover;
mod question;
mod search;
mod shared;
mod turns;

use crate::engine::classic::set::MOST_WORDS;
use crate::game::Rules;
use prover::ExactProver;
pub(crate) use question::{Prove, Question};
pub(crate) use search::Cuts;

pub(crate) fn prover(rules: Rules, most_bytes: usize) -> Box<dyn Prove> {
    prover_with(Cuts::USUAL, rules, most_bytes)
}

pub(crate) fn prover_with(cuts: Cuts, rules: Rules, most_bytes: usize) -> Box<dyn Prove> {
    match rules.area() {
        ..=64 => Box::new(ExactProver::<1>::new(rules, most_bytes, cuts)),
        65..=128 => Box::new(ExactProver::<2>::new(rules, most_bytes, cuts)),
        _ => Box::new(ExactProver::<MOST_WORDS>::new(rules, most_bytes, cuts)),
    }
}
