//! Where the search gets its opinions of positions and moves.

use super::network::{Accumulator, GomokuNetwork};
use crate::engine::classic::pattern::PatternBoard;
use crate::engine::classic::set::{Set, Spot};
use crate::game::Rules;

pub(crate) enum Evaluator {
    /// Sums of weights for shapes, which serve any board, run and rule.
    Shapes,
    Network(Box<Accumulator>),
}

impl Evaluator {
    pub(crate) fn strongest_for(rules: Rules) -> Self {
        match GomokuNetwork::trained_for(rules) {
            Some(network) => Self::Network(Box::new(Accumulator::new(network, rules))),
            None => Self::Shapes,
        }
    }

    pub(crate) fn another_like_it(&self, rules: Rules) -> Self {
        match self {
            Self::Shapes => Self::Shapes,
            Self::Network(accumulator) => {
                Self::Network(Box::new(Accumulator::new(accumulator.network, rules)))
            }
        }
    }

    /// The log odds, in 1/1024ths, that the player to move wins.
    pub(crate) fn estimate(&mut self, board: &mut PatternBoard) -> i32 {
        match self {
            Self::Shapes => board.estimate(),
            Self::Network(network) => network.estimate(board),
        }
    }

    /// Reports the log odds, in 1/1024ths, that each move is the best.
    pub(crate) fn promises(
        &mut self,
        board: &PatternBoard,
        moves: Set,
        mut report: impl FnMut(i32, Spot),
    ) {
        match self {
            Self::Shapes => board.promises(moves).for_each(|(promise, spot)| report(promise, spot)),
            Self::Network(network) => network.promises(board, moves, report),
        }
    }
}
