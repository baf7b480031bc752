//! The games as a player thinks of them, to whom five in a row is not tic-tac-toe on a large board.

use strum::{IntoStaticStr, VariantArray};

use super::notation::Named;
use super::rules::Rules;
use super::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Family {
    /// With any run but five.
    Classic,
    FiveInARow,
    Ultimate,
    Vanishing,
    Sliding,
}

impl Family {
    pub(crate) fn of(variant: Variant) -> Self {
        match variant {
            Variant::Classic(rules) if rules.is_five_in_a_row() => Self::FiveInARow,
            Variant::Classic(_) => Self::Classic,
            Variant::Ultimate => Self::Ultimate,
            Variant::Vanishing => Self::Vanishing,
            Variant::Sliding => Self::Sliding,
        }
    }

    pub(crate) fn usual_variant(self) -> Variant {
        match self {
            Self::Classic => Variant::DEFAULT,
            Self::FiveInARow => Variant::Classic(Rules::GOMOKU),
            Self::Ultimate => Variant::Ultimate,
            Self::Vanishing => Variant::Vanishing,
            Self::Sliding => Variant::Sliding,
        }
    }
}

impl Named for Family {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
