//! Reads a game from any file that `review` takes: a saved game, a `.psq` record or a move list.

use std::io::Read;

use super::disk::read_text;
use super::errors::FileError;
use super::json::read_game;
use crate::game::notation::{ListError, counted_from_one, normalize, play_list, read_size};
use crate::game::{AnyGame, Move, Rules, Variant};

const PSQ_HEADER: &str = "piskvorky";
const PSQ_RUN: usize = 5;

/// Only a move list does not say what game it is of, and is read as this variant.
pub(crate) fn import(source: impl Read, variant: Variant) -> Result<AnyGame, FileError> {
    let text = read_text(source)?;
    if text.trim_start().starts_with('{') {
        read_game(&text).map(|record| record.game).map_err(|error| with_line(&text, error))
    } else if numbered_lines(&text).next().is_some_and(|(_, first)| first.starts_with(PSQ_HEADER)) {
        read_psq(&text)
    } else {
        play_list(variant.start(), &text).map_err(|error| FileError::of_list(variant, error))
    }
}

/// Adds the line of the field that a saved game was refused for.
fn with_line(text: &str, error: FileError) -> FileError {
    let field = match error {
        FileError::BadField(field) => field,
        FileError::BadBoard => "width",
        FileError::BadMove(..) => "moves",
        FileError::Newer => "version",
        _ => return error,
    };
    let lines_before = text.lines().take_while(|line| !line.contains(&format!("\"{field}\"")));
    error.at_line(lines_before.count() + 1)
}

/// Gomocup's record: a header such as `Piskvorky 15x15, 11:11, 0`, a line of `x,y,milliseconds`
/// for each move, counted from 1, and then notes such as the players' names.
fn read_psq(text: &str) -> Result<AnyGame, FileError> {
    let mut lines = numbered_lines(text);
    let (line, header) = lines.next().unwrap_or_default();
    let size = header.trim_start_matches(PSQ_HEADER).split(',').next().and_then(read_size);
    let rules = size.and_then(|(width, height)| Rules::new(width, height, PSQ_RUN).ok());
    let variant = Variant::Classic(rules.ok_or_else(|| FileError::BadBoard.at_line(line))?);

    // A damaged move must not pass for the start of the notes, and so cut the game short.
    let mut lines: Vec<(usize, String)> = lines.take_while(|(_, text)| text != "-1").collect();
    let last_move = lines.iter().rposition(|(_, text)| looks_like_a_psq_move(text));
    lines.truncate(last_move.map_or(0, |index| index + 1));

    let mut game = variant.start();
    for (move_number, (line, text)) in (1..).zip(lines) {
        let (x, y) = psq_coordinates(&text).ok_or(FileError::NotAMove(text).at_line(line))?;
        counted_from_one(x, y)
            .map_err(|error| error.refusal_of(&format!("{x},{y}")))
            .and_then(|cell| game.play(Move::Place(cell)))
            .map_err(|refusal| {
                FileError::of_list(variant, ListError { line, move_number, refusal })
            })?;
    }
    Ok(game)
}

/// The lines that are not blank, normalized.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(text.lines().map(normalize)).filter(|(_, line)| !line.is_empty())
}

/// A number alone is a note: the code for how the game ended.
fn looks_like_a_psq_move(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && text.parse::<i64>().is_err()
        && (text.contains(',') || !text.contains(char::is_alphabetic))
}

fn psq_coordinates(line: &str) -> Option<(usize, usize)> {
    match line.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [x, y, time] if time.parse::<i64>().is_ok() => x.parse().ok().zip(y.parse().ok()),
        _ => None,
    }
}
