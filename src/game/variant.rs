//! The forms of the game, by name. `variants` turns each into a position and an engine.

use strum::{IntoStaticStr, VariantArray};

use super::rules::Rules;

/// Which game is played, with all that is needed to set it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Variant {
    Classic(Rules),
    Sliding,
    Vanishing,
    Ultimate,
}

/// Which game is played, as the menu and `--game` choose it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameKind {
    #[default]
    Classic,
    Sliding,
    Vanishing,
    Ultimate,
}

/// In a game whose board never fills, this many moves without a winner are a draw.
pub(crate) const MOST_MOVES: usize = 1_000;

impl Variant {
    /// Three in a row on 3×3.
    pub(crate) const DEFAULT: Self = Self::Classic(Rules::CLASSIC);

    pub(crate) fn kind(self) -> GameKind {
        match self {
            Self::Classic(_) => GameKind::Classic,
            Self::Sliding => GameKind::Sliding,
            Self::Vanishing => GameKind::Vanishing,
            Self::Ultimate => GameKind::Ultimate,
        }
    }

    /// The row that is drawn this far from the top, and also the reverse. Only a classic board is
    /// ever turned over, because the other games speak of their top and bottom.
    pub(crate) fn row_drawn_at(self, from_the_top: usize, bottom_up: bool) -> usize {
        match self {
            Self::Classic(rules) if bottom_up => rules.height().saturating_sub(from_the_top + 1),
            _ => from_the_top,
        }
    }

    /// The cells that the game is played on.
    pub(crate) fn grid(self) -> Rules {
        match self {
            Self::Classic(rules) => rules,
            Self::Sliding | Self::Vanishing => Rules::CLASSIC,
            Self::Ultimate => Rules::NINE_BOARDS,
        }
    }
}

impl GameKind {
    /// Only the classic game has a choice of board.
    pub(crate) fn on(self, rules: Rules) -> Variant {
        match self {
            Self::Classic => Variant::Classic(rules),
            Self::Sliding => Variant::Sliding,
            Self::Vanishing => Variant::Vanishing,
            Self::Ultimate => Variant::Ultimate,
        }
    }
}
