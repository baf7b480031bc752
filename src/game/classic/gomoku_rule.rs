//! The rules that five in a row is played by.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Mark;

/// Which runs win. Any other run than five is always played as freestyle.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GomokuRule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Exactly five for X, who may not foul, and five or more for O.
    Renju,
    /// Five that the opponent has not closed at both ends, or more.
    Caro,
    /// The same five, but no more.
    CaroExact,
}

/// Why renju forbids a cell to X.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    TwoThrees,
    TwoFours,
    TooLong,
}

impl GomokuRule {
    pub(crate) const RUN: usize = 5;

    /// Its number in the Gomocup protocol, and in SGF.
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 8,
            Self::CaroExact => 9,
        }
    }

    pub(crate) fn from_code(text: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|rule| text.parse() == Ok(rule.code()))
    }

    pub(crate) fn does_a_longer_run_win(self, mark: Mark) -> bool {
        match self {
            Self::Freestyle | Self::Caro => true,
            Self::Standard | Self::CaroExact => false,
            Self::Renju => mark == Mark::O,
        }
    }

    /// Whether a five wins with the opponent's marks at both of its ends.
    pub(crate) fn does_a_closed_five_win(self) -> bool {
        match self {
            Self::Freestyle | Self::Standard | Self::Renju => true,
            Self::Caro | Self::CaroExact => false,
        }
    }

    pub(crate) fn has_fouls_for(self, mark: Mark) -> bool {
        match self {
            Self::Freestyle | Self::Standard | Self::Caro | Self::CaroExact => false,
            Self::Renju => mark == Mark::X,
        }
    }
}
