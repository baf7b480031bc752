//! The levels that the computer plays at.

use strum::{IntoStaticStr, VariantArray};

use crate::game::notation::Named;

/// How well the computer plays, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
