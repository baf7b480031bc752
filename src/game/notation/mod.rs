//! Cells, move lists, board sizes and names, as people type them.

mod token;

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::{AnyGame, Cell, GameKind, Move, Refusal};
use token::{Token, tokens};

/// The most bytes that one typed line may have.
pub(crate) const LONGEST_LINE: usize = 4096;

/// Text in one spelling: lower case, trimmed, and with full-width characters made ASCII.
pub(crate) fn normalize(text: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let plain = text.nfkc().filter(|&c| c != BYTE_ORDER_MARK);
    plain.flat_map(char::to_lowercase).collect::<String>().trim().to_owned()
}

/// Reads `WxH` or `N` as a width and a height.
pub(crate) fn read_size(text: &str) -> Option<(usize, usize)> {
    let text = normalize(text);
    let (width, height) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// A closed set of choices, each with the name that flags and files know it by.
pub(crate) trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(text: &str) -> Option<Self> {
        let text = normalize(text);
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(&text))
    }
}

impl Named for GameKind {
    const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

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
    pub(crate) fn refusal_of(self, typed: &str) -> Refusal {
        match self {
            Self::Unreadable => Refusal::Unreadable(typed.to_owned()),
            Self::Zero => Refusal::Zero,
            Self::OffBoard => Refusal::OffBoard(typed.to_owned()),
        }
    }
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

/// Reads one typed move: a cell, its digit, or a slide. It does not check that it is legal.
pub(crate) fn read_move(game: &AnyGame, text: &str) -> Result<Move, Refusal> {
    if text.len() > LONGEST_LINE {
        return Err(Refusal::TooLong);
    }
    let tokens = bare_tokens(text);
    let read = match tokens[..] {
        [Token::Number(digit)] => {
            game.cell_for_digit(digit, None).map(Move::Place).ok_or(ParseCellError::Unreadable)
        }
        [_, _, _, _] if has_slides(game) => read_slide(&tokens),
        _ => read_cell(&tokens).map(Move::Place),
    };
    read.map_err(|error| error.refusal_of(text.trim()))
}

/// In any other game, two cells in a list are two moves.
fn has_slides(game: &AnyGame) -> bool {
    game.variant().kind() == GameKind::Sliding
}

fn read_slide(tokens: &[Token]) -> Result<Move, ParseCellError> {
    let (from, to) = tokens.split_at(tokens.len() / 2);
    Ok(Move::Slide { from: read_cell(from)?, to: read_cell(to)? })
}

/// The first move of a list that could not be played. Both numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListError {
    pub(crate) line: usize,
    pub(crate) move_number: usize,
    pub(crate) refusal: Refusal,
}

/// Plays a move list: moves in order, with or without separators and move numbers.
pub(crate) fn play_list(mut game: AnyGame, text: &str) -> Result<AnyGame, ListError> {
    let played_before = game.moves().len();
    for (line, text) in (1..).zip(text.lines()) {
        play_line(&mut game, &normalize(text)).map_err(|refusal| ListError {
            line,
            move_number: game.moves().len() - played_before + 1,
            refusal,
        })?;
    }
    Ok(game)
}

pub(crate) fn write_list(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn play_line(game: &mut AnyGame, text: &str) -> Result<(), Refusal> {
    let tokens = tokens(text);
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return Ok(()),
            [(Token::Number(_), _), (Token::FullStop, _), rest @ ..]
            | [(Token::FullStop, _), rest @ ..] => rest,
            [
                (a @ Token::Letter(_), first),
                (b, _),
                (c @ Token::Letter(_), _),
                (d, last),
                rest @ ..,
            ] if has_slides(game) => {
                let typed = &text[first.start..last.end];
                game.play(read_slide(&[*a, *b, *c, *d]).map_err(|error| error.refusal_of(typed))?)?;
                rest
            }
            [(Token::Letter(column), first), (Token::Number(row), last), rest @ ..] => {
                let cell = counted_from_one(column + 1, *row)
                    .map_err(|error| error.refusal_of(&text[first.start..last.end]))?;
                game.play(Move::Place(cell))?;
                rest
            }
            [(_, first), ..] => {
                let word = text[first.start..].split([' ', '\t', ',']).next().unwrap_or_default();
                return Err(Refusal::Unreadable(word.to_owned()));
            }
        };
    }
}

#[cfg(test)]
mod tests;
