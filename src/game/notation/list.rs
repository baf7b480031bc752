//! Move lists: moves in order, with or without separators and numbers.

use super::BadMove;
use super::one_move::{counted_from_one, read_slide};
use super::token::{Token, tokens};
use super::words::normalize;
use crate::game::{AnyGame, Cell, GameKind, Move};

/// A move or why there is none, and the line that it is on.
pub(crate) type ListedMove = (usize, Result<Move, BadMove>);

/// The first move of a list that could not be played. Both numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListError {
    pub(crate) line: usize,
    pub(crate) move_number: usize,
    pub(crate) refusal: BadMove,
}

/// Plays a list that has nothing but moves.
pub(crate) fn play_list(game: AnyGame, text: &str) -> Result<AnyGame, ListError> {
    let lines = (1..).zip(text.lines().map(normalize));
    let moves = read_lines(game.variant().kind(), lines);
    play_listed(game, &moves)
}

pub(crate) fn play_listed(mut game: AnyGame, moves: &[ListedMove]) -> Result<AnyGame, ListError> {
    for (move_number, (line, read)) in (1..).zip(moves) {
        let played = read
            .clone()
            .and_then(|chosen| game.play(chosen).map_err(|error| BadMove::Illegal(chosen, error)));
        played.map_err(|refusal| ListError { line: *line, move_number, refusal })?;
    }
    Ok(game)
}

pub(crate) fn write_list(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads normalized lines, each with its number. It does not check that the moves are legal.
pub(crate) fn read_lines(
    kind: GameKind,
    lines: impl IntoIterator<Item = (usize, impl AsRef<str>)>,
) -> Vec<ListedMove> {
    let mut moves = Vec::new();
    for (line, text) in lines {
        read_line(kind, text.as_ref(), |read| moves.push((line, read)));
    }
    moves
}

/// Cells in any order, written as a move list is.
pub(crate) fn read_cells(text: &str) -> Result<Vec<Cell>, BadMove> {
    let cell = |played: Move| played.target().ok_or(BadMove::Unreadable(played.to_string()));
    let moves = read_lines(GameKind::Classic, [(1, normalize(text))]);
    moves.into_iter().map(|(_, read)| read.and_then(cell)).collect()
}

/// It stops at the first thing that is not a move.
fn read_line(kind: GameKind, text: &str, mut found: impl FnMut(Result<Move, BadMove>)) {
    let tokens = tokens(text);
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return,
            [(Token::Number(_), _), (Token::FullStop, _), rest @ ..]
            | [(Token::FullStop, _), rest @ ..] => rest,
            [(Token::Pass, _), rest @ ..] => {
                found(Ok(Move::Pass));
                rest
            }
            // In any other game, two cells are two moves.
            [
                (a @ Token::Letter(_), first),
                (b, _),
                (c @ Token::Letter(_), _),
                (d, last),
                rest @ ..,
            ] if kind.has_slides() => {
                found(
                    read_slide(&[*a, *b, *c, *d])
                        .map_err(|error| error.refusal_of(&text[first.start..last.end])),
                );
                rest
            }
            [(Token::Letter(column), first), (Token::Number(row), last), rest @ ..] => {
                let cell = counted_from_one(column + 1, *row);
                found(
                    cell.map(Move::Place)
                        .map_err(|error| error.refusal_of(&text[first.start..last.end])),
                );
                rest
            }
            [(_, first), ..] => {
                let word =
                    text[first.start..].split([' ', ',', '\t', '\n']).next().unwrap_or_default();
                return found(Err(BadMove::Unreadable(word.to_owned())));
            }
        };
    }
}
