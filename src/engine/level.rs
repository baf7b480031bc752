//! How well the computer plays.

use crate::game::notation::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Random,
}

impl Named for Level {
    const ALL: &'static [Self] = &[Self::Random];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
        }
    }
}
