//! The levels that the computer plays at.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Variant;
use crate::game::notation::Named;

/// On a smaller board, or with a shorter run, the levels above `hard` mostly share their games.
const LEAST_AREA_FOR_ALL: usize = 81;
const LEAST_RUN_FOR_ALL: usize = 5;

/// How well the computer plays, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Random,
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Best,
}

impl Level {
    /// The levels that are different opponents in a game, from the weakest up. A small game has
    /// no room between `hard` and `best`.
    pub(crate) fn ladder(variant: Variant) -> impl Iterator<Item = Self> {
        let is_small = matches!(variant, Variant::Classic(rules) if rules.area() < LEAST_AREA_FOR_ALL || rules.run() < LEAST_RUN_FOR_ALL);
        let has_room =
            move |level: &Self| !(is_small && matches!(level, Self::Expert | Self::Master));
        Self::ALL.iter().copied().filter(has_room)
    }

    pub(crate) fn next_up(self, variant: Variant) -> Option<Self> {
        Self::ladder(variant).find(|&level| level > self)
    }
}

impl Named for Level {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
