//! Writes a game in a format that other programs read.

use strum::{IntoStaticStr, VariantArray};

use super::{psq, sgf};
use crate::game::notation::{Named, write_list};
use crate::game::{AnyGame, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Moves,
    Sgf,
    Psq,
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportError {
    NotFiveInARow,
    NoNameForRule,
}

/// `result` is the game's own, unless it ended by a resignation or an illegal move.
pub(crate) fn export(
    game: &AnyGame,
    result: Status,
    format: Format,
) -> Result<String, ExportError> {
    match format {
        Format::Moves => Ok(write_list(game.moves()) + "\n"),
        _ if !game.grid().is_five_in_a_row() => Err(ExportError::NotFiveInARow),
        Format::Sgf => Ok(sgf::write(game, result)),
        Format::Psq => psq::write(game).ok_or(ExportError::NoNameForRule),
    }
}

impl Named for Format {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
