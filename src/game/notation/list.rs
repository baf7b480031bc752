//! Move lists: moves in order, with or without separators, numbers and what game sites add.

use super::one_move::{counted_from_one, read_slide};
use super::token::{Token, tokens};
use super::words::normalize;
use crate::game::{AnyGame, GameKind, Move, Refusal};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "1⁄2-1⁄2", "0.5-0.5"];
/// What stands for no result, or where the players swapped colours.
const REMARKS: [&str; 5] = ["0-0", "*", "white", "black", "--"];

/// A move or why there is none, and the line that it is on.
pub(crate) type ListedMove = (usize, Result<Move, Refusal>);

/// The first move of a list that could not be played. Both numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListError {
    pub(crate) line: usize,
    pub(crate) move_number: usize,
    pub(crate) refusal: Refusal,
}

pub(crate) fn play_list(game: AnyGame, text: &str) -> Result<AnyGame, ListError> {
    let moves = read_list(game.variant().kind(), text);
    play_listed(game, &moves)
}

pub(crate) fn play_listed(mut game: AnyGame, moves: &[ListedMove]) -> Result<AnyGame, ListError> {
    for (move_number, (line, read)) in (1..).zip(moves) {
        let played = read.clone().and_then(|chosen| game.play(chosen));
        played.map_err(|refusal| ListError { line: *line, move_number, refusal })?;
    }
    Ok(game)
}

pub(crate) fn write_list(moves: &[impl ToString]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// It does not check that the moves are legal.
pub(crate) fn read_list(kind: GameKind, text: &str) -> Vec<ListedMove> {
    let mut moves = Vec::new();
    for (line, text) in (1..).zip(text.lines().map(normalize)) {
        let is_a_move = |word: &&str| !RESULTS.contains(word) && !REMARKS.contains(word);
        let words = without_tags(&text).split_whitespace().filter(is_a_move);
        let text = words.collect::<Vec<_>>().join(" ");
        read_line(kind, &text, |read| moves.push((line, read)));
    }
    moves
}

/// Whether it begins as a game site's record does.
pub(crate) fn has_tags(text: &str) -> bool {
    let text = normalize(text);
    without_tags(&text) != text
}

/// Whether it gives a result, in a tag or after the moves.
pub(crate) fn has_result(text: &str) -> bool {
    let is_a_gap = |c: char| c.is_whitespace() || ['"', '“', '”'].contains(&c);
    normalize(text).split(is_a_gap).any(|word| RESULTS.contains(&word))
}

/// What follows any tags such as `[event "?"]`.
fn without_tags(mut text: &str) -> &str {
    while let Some((name, value)) =
        text.strip_prefix('[').and_then(|tag| tag.split_once(['"', '“']))
        && name.trim().len() > 2
        && name.trim().chars().all(char::is_alphanumeric)
        && let Some((_, rest)) = ["\"]", "”]"].iter().find_map(|end| value.split_once(end))
    {
        text = rest.trim_start();
    }
    text
}

/// It stops at the first thing that is not a move.
fn read_line(kind: GameKind, text: &str, mut found: impl FnMut(Result<Move, Refusal>)) {
    let tokens = tokens(text);
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return,
            [(Token::Number(_), _), (Token::FullStop, _), rest @ ..]
            | [(Token::FullStop, _), rest @ ..] => rest,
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
                let word = text[first.start..].split([' ', ',']).next().unwrap_or_default();
                return found(Err(Refusal::Unreadable(word.to_owned())));
            }
        };
    }
}
