//! Gomocup's record. It has a header such as `Piskvorky 15x15, 11:11, 0`, a line of
//! `x,y,milliseconds` for each move, counted from 1, and then notes: the players' names, `-1`, and
//! in newer files the league, as in `1,Renju`.

use super::transcript::Transcript;
use crate::game::notation::{counted_from_one, normalize, read_size};
use crate::game::{AnyGame, Description, FiveRule, GameKind, Move, Rules};
use crate::store::errors::FileError;

const HEADER: &str = "Piskvorky";
const END_OF_NAMES: &str = "-1";
/// A league's name may go on, as in `Freestyle15`.
const LEAGUES: [(&str, FiveRule); 5] = [
    ("Freestyle", FiveRule::Freestyle),
    ("Fastgame", FiveRule::Freestyle),
    ("Standard", FiveRule::Standard),
    ("Renju", FiveRule::Renju),
    ("Caro", FiveRule::CaroExact),
];

pub(super) fn is_psq(text: &str) -> bool {
    numbered_lines(text).next().is_some_and(|(_, first)| after(&first, HEADER).is_some())
}

pub(super) fn read(text: &str) -> Result<Transcript, FileError> {
    let mut lines = numbered_lines(text);
    let (line, header) = lines.next().unwrap_or_default();
    let size = after(&header, HEADER).and_then(|rest| read_size(rest.split(',').next()?));
    let size = size.filter(|&(width, height)| Rules::new(width, height, FiveRule::RUN).is_ok());
    let size = Some(size.ok_or_else(|| FileError::BadBoard.at_line(line))?);

    let mut lines: Vec<(usize, String)> = lines.collect();
    let rule = lines.last().and_then(|(_, last)| rule_of_league(last));
    lines.pop_if(|_| rule.is_some());
    lines.truncate(lines.iter().take_while(|(_, text)| text != END_OF_NAMES).count());
    // A damaged move must not pass for the start of the notes, and so cut the game short.
    let last_move = lines.iter().rposition(|(_, text)| looks_like_a_move(text));
    lines.truncate(last_move.map_or(0, |index| index + 1));

    let read_move = |(line, text): (usize, String)| {
        let (x, y) = coordinates(&text).ok_or(FileError::NotAMove(text).at_line(line))?;
        let cell = counted_from_one(x, y).map_err(|error| error.refusal_of(&format!("{x},{y}")));
        Ok((line, cell.map(Move::Place)))
    };
    Ok(Transcript {
        description: Description {
            kind: Some(GameKind::Classic),
            size,
            run: Some(FiveRule::RUN),
            rule,
        },
        moves: lines.into_iter().map(read_move).collect::<Result<_, FileError>>()?,
        is_refereed: true,
        ..Transcript::default()
    })
}

/// `None` if no league plays the game's rule. The lines end as on Windows, where Piskvork runs.
pub(super) fn write(game: &AnyGame) -> Option<String> {
    let rules = game.grid();
    let (league, _) = LEAGUES.iter().find(|(_, rule)| *rule == rules.rule())?;
    let header = format!("{HEADER} {}x{}, 11:11, 0", rules.width(), rules.height());
    let cells = game.moves().iter().map(|played| played.target());
    let moves = cells.map(|cell| format!("{},{},0", cell.column() + 1, cell.row() + 1));
    let notes = ["X", "O", END_OF_NAMES, &format!("0,{league}")].map(String::from);
    Some([header].into_iter().chain(moves).chain(notes).map(|line| line + "\r\n").collect())
}

/// The lines that are not blank, normalized.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(text.lines().map(normalize)).filter(|(_, line)| !line.is_empty())
}

fn after<'a>(normalized: &'a str, word: &str) -> Option<&'a str> {
    normalized.strip_prefix(&word.to_lowercase())
}

/// The number before the name is an engine's, and says nothing of the game.
fn rule_of_league(line: &str) -> Option<FiveRule> {
    let (_, name) = line.split_once(',')?;
    LEAGUES.iter().find(|(league, _)| after(name.trim(), league).is_some()).map(|&(_, rule)| rule)
}

/// A number alone is a note: the code for how the game ended.
fn looks_like_a_move(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && text.parse::<i64>().is_err()
        && (text.contains(',') || !text.contains(char::is_alphabetic))
}

fn coordinates(line: &str) -> Option<(usize, usize)> {
    match line.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [x, y, ref time @ ..]
            if time.len() < 2 && time.iter().all(|time| time.parse::<i64>().is_ok()) =>
        {
            x.parse().ok().zip(y.parse().ok())
        }
        _ => None,
    }
}
