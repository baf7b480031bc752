//! Lets the game's own types be the arguments of a message.
//!
//! A mark, a cell or a move is printed. The others become keys, by which a message chooses its words.

use fluent_bundle::FluentValue;

use crate::coach::OversightKind;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{Cell, Family, GameKind, GomokuRule, Mark, Move, Pattern, Place};
use crate::play::{Opening, Starter};
use crate::puzzle::Theme;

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

pub(crate) enum Argument<'a> {
    /// What a player is called depends on the language and the board.
    Side(Mark),
    Value(FluentValue<'a>),
}

impl From<Mark> for Argument<'_> {
    fn from(mark: Mark) -> Self {
        Self::Side(mark)
    }
}

impl<'a, T: Into<FluentValue<'a>>> From<T> for Argument<'a> {
    fn from(value: T) -> Self {
        Self::Value(value.into())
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

/// The key of each of these is the name that flags and files know it by.
macro_rules! keys_by_name {
    ($($named:ty),+) => {$(
        impl From<$named> for FluentValue<'_> {
            fn from(choice: $named) -> Self {
                choice.name().into()
            }
        }
    )+};
}

keys_by_name!(Family, GameKind, GomokuRule, Level, Opening, Starter, Theme);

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
