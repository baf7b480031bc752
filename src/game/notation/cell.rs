//! One typed move: `b2`, or a row and a column.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::fold;
use super::token::{Token, tokens};
use crate::game::{Cell, MoveError};

/// Why a text does not name a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCellError {
    /// It is neither a letter and a number nor two numbers.
    Unreadable,
    /// It has a row or column 0, but they start at 1.
    Zero,
    /// It lies beyond the largest board.
    OffBoard,
}

/// Why a move that a player gave was not played. Strings hold what they typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Unreadable(String),
    TooLong,
    Zero,
    OffBoard(String),
    Taken(Cell),
    GameOver,
}

impl Refusal {
    pub(crate) fn of_move(cell: Cell, error: MoveError) -> Self {
        match error {
            MoveError::Taken => Self::Taken(cell),
            MoveError::OffBoard => Self::OffBoard(cell.to_string()),
            MoveError::GameOver => Self::GameOver,
        }
    }

    pub(crate) fn of_text(text: &str, error: ParseCellError) -> Self {
        match error {
            ParseCellError::Unreadable => Self::Unreadable(text.to_owned()),
            ParseCellError::Zero => Self::Zero,
            ParseCellError::OffBoard => Self::OffBoard(text.to_owned()),
        }
    }
}

pub(crate) fn read_move(text: &str) -> Result<Cell, Refusal> {
    text.parse().map_err(|error| Refusal::of_text(text.trim(), error))
}

/// The cell in a column and a row that are counted from 1.
pub(crate) fn counted_from_one(column: usize, row: usize) -> Result<Cell, ParseCellError> {
    let (column, row) =
        column.checked_sub(1).zip(row.checked_sub(1)).ok_or(ParseCellError::Zero)?;
    Cell::new(column, row).ok_or(ParseCellError::OffBoard)
}

/// Reads `c1`, or `1 3` as a row and a column, whatever the case, spacing and character width.
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let mut tokens: Vec<Token> = tokens(&fold(text)).into_iter().map(|(t, _)| t).collect();
        tokens.pop_if(|last| *last == Token::Stop);
        match tokens[..] {
            [Token::Letter(column), Token::Number(row)]
            | [Token::Number(row), Token::Letter(column)] => counted_from_one(column + 1, row),
            [Token::Number(row), Token::Number(column)] => counted_from_one(column, row),
            _ => Err(ParseCellError::Unreadable),
        }
    }
}

impl fmt::Display for ParseCellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "expected a cell such as b2, or a row and a column",
            Self::Zero => "rows and columns start at 1",
            Self::OffBoard => "the cell is off the board",
        })
    }
}

impl Error for ParseCellError {}
