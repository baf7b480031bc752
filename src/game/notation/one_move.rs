//! One cell or move.

use std::str::FromStr;

use super::BadMove;
use super::token::{Token, tokens};
use super::words::normalize;
use crate::game::{AnyGame, Cell, Move};

/// The most bytes that one typed line may have.
pub(crate) const LONGEST_LINE: usize = 4096;

/// Why a text does not name a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// It is neither a letter and a number nor two numbers.
    #[error("expected a cell such as b2, or a row and a column")]
    Unreadable,
    /// It has a row or column 0, but they start at 1.
    #[error("rows and columns start at 1")]
    Zero,
    /// It lies beyond the largest board.
    #[error("the cell is off the board")]
    OffBoard,
}

impl ParseCellError {
    pub(crate) fn refusal_of(self, typed: &str) -> BadMove {
        match self {
            Self::Unreadable => BadMove::Unreadable(typed.to_owned()),
            Self::Zero => BadMove::Zero,
            Self::OffBoard => BadMove::NoSuchCell(typed.to_owned()),
        }
    }
}

/// The cell in a column and a row that are counted from 1.
pub(super) fn counted_from_one(column: usize, row: usize) -> Result<Cell, ParseCellError> {
    let (column, row) =
        column.checked_sub(1).zip(row.checked_sub(1)).ok_or(ParseCellError::Zero)?;
    Cell::new(column, row).ok_or(ParseCellError::OffBoard)
}

/// Reads `c1`, or `1 3` as a row and a column, whatever the case, spacing and character width.
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        read_cell(&bare_tokens(text))
    }
}

fn read_cell(tokens: &[Token]) -> Result<Cell, ParseCellError> {
    match *tokens {
        [Token::Letter(column), Token::Number(row)]
        | [Token::Number(row), Token::Letter(column)] => counted_from_one(column + 1, row),
        [Token::Number(row), Token::Number(column)] => counted_from_one(column, row),
        _ => Err(ParseCellError::Unreadable),
    }
}

/// The tokens of one move, without a full stop at the end.
fn bare_tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = tokens(&normalize(text)).into_iter().map(|(t, _)| t).collect();
    tokens.pop_if(|last| *last == Token::FullStop);
    tokens
}

/// Reads one typed move: a cell, its digit, a slide or a pass. It does not check that it is legal.
pub(crate) fn read_move(game: &AnyGame, text: &str) -> Result<Move, BadMove> {
    if text.len() > LONGEST_LINE {
        return Err(BadMove::TooLong);
    }
    let tokens = bare_tokens(text);
    let read = match tokens[..] {
        [Token::Number(digit)] => {
            game.cell_for_digit(digit, None).map(Move::Place).ok_or(ParseCellError::Unreadable)
        }
        [Token::Pass] => Ok(Move::Pass),
        [_, _, _, _] if game.variant().has_slides() => read_slide(&tokens),
        _ => read_cell(&tokens).map(Move::Place),
    };
    read.map_err(|error| error.refusal_of(text.trim()))
}

pub(super) fn read_slide(tokens: &[Token]) -> Result<Move, ParseCellError> {
    let (from, to) = tokens.split_at(tokens.len() / 2);
    Ok(Move::Slide { from: read_cell(from)?, to: read_cell(to)? })
}
