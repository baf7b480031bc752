//! The exact prover. It leaves out no move without a theorem that allows it, so it proves draws
//! as well as wins, on boards that are small or nearly full.
//!
//! Its theorems are those of freestyle. Under any other rule it only says whether the attacker can
//! fill a line, and `exhaustive` does the rest.
//!
//! Throughout, `CELLS` and `LINES` are the words that a set of each needs on this board. On a
//! large one such sets take much room, and `#[inline(never)]` keeps them out of the frames that recur.

mod cuts;
pub(crate) mod defence;
pub(crate) mod grid;
pub(crate) mod lines;
pub(crate) mod order;
mod pairing;
pub(crate) mod passes;
mod prover;
mod question;
pub(crate) mod search;
pub(crate) mod shared;
mod turns;
pub(crate) mod twins;

use crate::engine::classic::set::MOST_WORDS;
use crate::game::Rules;
pub(crate) use cuts::Cuts;
use prover::ExactProver;
pub(crate) use question::{Prove, WinQuestion};

/// The words that hold a bit for each of the 1,368 lines of three on the largest board.
const MOST_LINE_WORDS: usize = 22;

pub(crate) fn prover(rules: Rules, most_bytes: usize) -> Box<dyn Prove> {
    prover_with(Cuts::USUAL, rules, most_bytes)
}

pub(crate) fn prover_with(cuts: Cuts, rules: Rules, most_bytes: usize) -> Box<dyn Prove> {
    match (rules.area(), rules.lines().count()) {
        (..=64, ..=64) => Box::new(ExactProver::<1, 1>::new(rules, most_bytes, cuts)),
        (..=64, ..=128) => Box::new(ExactProver::<1, 2>::new(rules, most_bytes, cuts)),
        (..=128, ..=256) => Box::new(ExactProver::<2, 4>::new(rules, most_bytes, cuts)),
        _ => Box::new(ExactProver::<MOST_WORDS, MOST_LINE_WORDS>::new(rules, most_bytes, cuts)),
    }
}
