//! How well the computer plays.

use crate::game::notation::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Random,
    Easy,
    Medium,
    Hard,
    Best,
}

impl Level {
    pub(crate) fn next_up(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl Named for Level {
    const ALL: &'static [Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}
