//! What kind of move solves a puzzle, which is the first hint.

use crate::game::{AnyGame, Move, Pattern, Tactic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Win,
    Shape(Pattern),
    Fork,
    Block,
    Threat,
    FadingMark,
    SmallBoard,
    /// All that counts is where the move sends the opponent.
    Sending,
    /// It threatens nothing at once.
    Quiet,
}

impl Clue {
    pub(super) fn of(game: &AnyGame, solution: Move) -> Self {
        let (next, mover) = (game.after(solution), game.to_move());
        let tactic = game.explain(solution).map(|explanation| explanation.tactic);
        match (game.shape(solution), game.consequence(solution), tactic) {
            _ if next.is_over() => Self::Win,
            (Some((pattern, _)), ..) => Self::Shape(pattern),
            (_, Some(consequence), _) if consequence.won.is_some() => Self::SmallBoard,
            (_, Some(_), _) => Self::Sending,
            (.., Some(Tactic::AwaitsFadingMark(_))) => Self::FadingMark,
            _ if next.winning_moves(mover).len() > 1 => Self::Fork,
            (.., Some(Tactic::Blocks)) => Self::Block,
            _ if !next.winning_moves(mover).is_empty() => Self::Threat,
            _ => Self::Quiet,
        }
    }
}
