//! What kind of move solves a puzzle, which is the first hint.

use std::collections::BTreeSet;

use crate::coach::{Attack, Defence, Idea};
use crate::game::{AnyGame, Cell, Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Win,
    /// The opponent threatens to win at once.
    Block,
    /// The opponent threatens to win in two.
    Defend,
    Foul,
    Shape(Pattern),
    Fork,
    Threat,
    FadingMark,
    /// The move threatens to make this shape, or else a fork that has no name.
    PreparesFork(Option<Pattern>),
    PreparesTrap,
    /// Every reply to it loses at once, though it threatens nothing.
    Waiting,
    SmallBoard,
    /// All that counts is where the move sends the opponent.
    Sending,
    /// Few replies to it do not lose quickly.
    Restricts,
    Builds(usize),
    /// It makes no threat, and joins none of the player's marks.
    Apart,
}

impl Clue {
    /// The most pressing of what the solution does.
    pub(crate) fn of(idea: &Idea) -> Self {
        use Defence::{Blocks, BlocksFour, BlocksOpenThree, StopsFork, StopsTrap};
        match (&idea.attack, &idea.defence, idea.consequence) {
            (Some(Attack::Wins), ..) => Self::Win,
            _ if idea.board_won().is_some() => Self::SmallBoard,
            (.., Some(_)) => Self::Sending,
            (_, Some(Blocks | BlocksFour), _) => Self::Block,
            (Some(Attack::ForcesFoul(_)), ..) => Self::Foul,
            (Some(Attack::Fork(_, shape)), ..) => shape.map_or(Self::Fork, Self::Shape),
            (Some(Attack::Threat(_, shape)), ..) => shape.map_or(Self::Threat, Self::Shape),
            (Some(Attack::Unstoppable(_)), ..) => Self::Threat,
            (Some(Attack::AwaitsFadingMark(_)), ..) => Self::FadingMark,
            (Some(Attack::LeavesNoSafeMove), ..) => Self::Waiting,
            (_, Some(BlocksOpenThree | StopsFork(_) | StopsTrap(_)), _) => Self::Defend,
            (Some(Attack::Three(shape)), ..) => Self::Shape(*shape),
            (Some(Attack::PreparesFork(_, shape)), ..) => Self::PreparesFork(*shape),
            (Some(Attack::PreparesTrap(_)), ..) => Self::PreparesTrap,
            (Some(Attack::Restricts(_)), ..) => Self::Restricts,
            (Some(Attack::Builds(count)), ..) => Self::Builds(*count),
            (Some(Attack::LiesOn(_)) | None, ..) => Self::Apart,
        }
    }

    /// The marks that it speaks of. A free cell would give the answer away.
    pub(crate) fn marks(idea: &Idea, game: &AnyGame) -> BTreeSet<Cell> {
        let cells = match Self::of(idea) {
            Self::Block | Self::Defend => &idea.defence_cells,
            Self::Sending | Self::SmallBoard => return BTreeSet::new(),
            _ => &idea.attack_cells,
        };
        cells.iter().copied().filter(|&cell| game.mark_at(cell).is_some()).collect()
    }
}
