//! Lets the game's own types be the arguments of a message.
//!
//! A mark, a cell or a move is printed. The others become keys, by which a message chooses its words.

use fluent_bundle::FluentValue;

use crate::coach::OversightKind;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{Cell, GameKind, GomokuRule, Mark, Move, Pattern, Place};
use crate::play::{Opening, Starter};

/// The small boards of the ultimate game, in reading order.
pub(super) const BOARD_KEYS: [&str; 9] = [
    "top-left",
    "top",
    "top-right",
    "left",
    "centre",
    "right",
    "bottom-left",
    "bottom",
    "bottom-right",
];

impl From<Mark> for FluentValue<'_> {
    fn from(mark: Mark) -> Self {
        mark.to_string().into()
    }
}

impl From<Cell> for FluentValue<'_> {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

impl From<Move> for FluentValue<'_> {
    fn from(played: Move) -> Self {
        played.to_string().into()
    }
}

impl From<GameKind> for FluentValue<'_> {
    fn from(game: GameKind) -> Self {
        game.name().into()
    }
}

impl From<GomokuRule> for FluentValue<'_> {
    fn from(rule: GomokuRule) -> Self {
        rule.name().into()
    }
}

impl From<Level> for FluentValue<'_> {
    fn from(level: Level) -> Self {
        level.name().into()
    }
}

impl From<Opening> for FluentValue<'_> {
    fn from(opening: Opening) -> Self {
        opening.name().into()
    }
}

impl From<Starter> for FluentValue<'_> {
    fn from(starter: Starter) -> Self {
        starter.name().into()
    }
}

impl From<OversightKind> for FluentValue<'_> {
    fn from(kind: OversightKind) -> Self {
        <&str>::from(kind).into()
    }
}

impl From<Place> for FluentValue<'_> {
    fn from(board: Place) -> Self {
        BOARD_KEYS[board.index()].into()
    }
}

impl From<Pattern> for FluentValue<'_> {
    fn from(shape: Pattern) -> Self {
        Self::from(match shape {
            Pattern::OpenThree => "open-three",
            Pattern::Four => "four",
            Pattern::DoubleThree => "double-three",
            Pattern::FourThree => "four-three",
            Pattern::DoubleFour => "double-four",
            Pattern::OpenFour => "open-four",
        })
    }
}
