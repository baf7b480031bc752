//! The exact prover. It leaves out no move without a theorem that allows it, so it proves draws
//! as well as wins, on boards that are small or nearly full.

mod keys;
mod lines;
mod order;
mod pairing;
mod prover;

use super::meter::{Meter, Searched};
use super::set::MOST_WORDS;
use crate::game::{Cell, Game, Mark, Rules};
use prover::Prover;

/// Can this mark force a win? The game must not be over.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) attacker: Mark,
    /// Only wins in this many of the attacker's moves count.
    pub(super) horizon: Option<u8>,
}

impl Question {
    pub(super) fn ever(attacker: Mark) -> Self {
        Self { attacker, horizon: None }
    }

    pub(super) fn within(moves: u8, attacker: Mark) -> Self {
        Self { attacker, horizon: Some(moves) }
    }
}

/// Hides the size of the prover's sets, which depends on the board.
pub(super) trait Prove {
    fn wins(&mut self, game: &Game, question: Question, meter: &mut Meter) -> Searched<bool>;

    /// A move that wins if the attacker is to move, or that holds if the defender is.
    fn deciding_move(
        &mut self,
        game: &Game,
        question: Question,
        meter: &mut Meter,
    ) -> Searched<Option<Cell>>;
}

pub(super) fn prover(rules: Rules, most_bytes: usize) -> Box<dyn Prove> {
    match rules.area() {
        ..=64 => Box::new(Prover::<1>::new(rules, most_bytes)),
        65..=128 => Box::new(Prover::<2>::new(rules, most_bytes)),
        _ => Box::new(Prover::<MOST_WORDS>::new(rules, most_bytes)),
    }
}
