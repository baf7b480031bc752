//! What is kept of a try at a puzzle.

use std::hash::{DefaultHasher, Hash, Hasher};

use chrono::NaiveDate;
use strum::{IntoStaticStr, VariantArray};

use crate::game::notation::{Named, write_list};
use crate::game::{AnyGame, Mark, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleResult {
    pub(crate) variant: Variant,
    pub(crate) position: PositionId,
    pub(crate) win_in: u8,
    pub(crate) source: Source,
    pub(crate) ending: PuzzleEnding,
    pub(crate) help: Help,
}

/// Tells one puzzle from another. It is made from text, so stored moves need not be played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    New,
    Daily(NaiveDate),
    OwnGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum PuzzleEnding {
    /// With no hint and no wrong move.
    Solved,
    /// It is noted at a hint or a wrong move, so that leaving wipes out neither.
    Missed,
    /// Played to the win after a miss.
    Finished,
}

/// What a player has needed so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub(crate) wrong_tries: u16,
    pub(crate) was_hinted: bool,
}

impl Help {
    pub(crate) const NONE: Self = Self { wrong_tries: 0, was_hinted: false };
    pub(crate) const SECOND_TRY: Self = Self { wrong_tries: 1, was_hinted: false };
}

impl PositionId {
    pub(crate) fn of(game: &AnyGame) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| write_list(&game.start().cells_of(mark)));
        Self::of_lists(game.variant(), [&x, &o], &write_list(game.moves()))
    }

    /// From the cells that were set up for X and for O, and the moves.
    pub(crate) fn of_lists(variant: Variant, set_up: [&str; 2], moves: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        (variant, set_up, moves).hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Named for PuzzleEnding {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
