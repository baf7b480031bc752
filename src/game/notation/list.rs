//! A move list: cells in order, with or without separators and move numbers.

use super::cell::{Refusal, counted_from_one};
use super::fold;
use super::token::{Token, tokens};
use crate::game::{Cell, Game, Rules};

/// The first move of a list that could not be played. Both numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListError {
    pub(crate) line: usize,
    pub(crate) move_number: usize,
    pub(crate) refusal: Refusal,
}

/// Plays a move list from the empty board.
pub(crate) fn read_list(rules: Rules, text: &str) -> Result<Game, ListError> {
    let mut game = Game::new(rules);
    for (line, text) in (1..).zip(text.lines()) {
        play_line(&mut game, &fold(text)).map_err(|refusal| ListError {
            line,
            move_number: game.moves().len() + 1,
            refusal,
        })?;
    }
    Ok(game)
}

pub(crate) fn write_list(moves: &[Cell]) -> String {
    moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn play_line(game: &mut Game, text: &str) -> Result<(), Refusal> {
    let tokens = tokens(text);
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return Ok(()),
            [(Token::Number(_), _), (Token::Stop, _), rest @ ..]
            | [(Token::Stop, _), rest @ ..] => rest,
            [(Token::Letter(column), first), (Token::Number(row), last), rest @ ..] => {
                let cell = counted_from_one(column + 1, *row)
                    .map_err(|error| Refusal::of_text(&text[first.start..last.end], error))?;
                game.play(cell).map_err(|error| Refusal::of_move(cell, error))?;
                rest
            }
            [(_, first), ..] => {
                let word = text[first.start..].split([' ', '\t', ',']).next().unwrap_or_default();
                return Err(Refusal::Unreadable(word.to_owned()));
            }
        };
    }
}
