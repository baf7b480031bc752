//! Gomocup's game records: a header such as `Piskvorky 15x15, 11:11, 0`, a line of
//! `x,y,milliseconds` for each move, counted from 1, and then notes such as the players' names.

use crate::game::notation::{ListError, Refusal, counted_from_one, fold, read_size};
use crate::game::{Game, Rules};
use crate::text::Damage;

const HEADER: &str = "piskvorky";
const RUN: usize = 5;

pub(super) fn is_record(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, first)| first.starts_with(HEADER))
}

pub(super) fn read(text: &str) -> Result<Game, Damage> {
    let at = |line, damage| Damage::AtLine(line, Box::new(damage));
    let mut lines = lines(text);
    let (line, header) = lines.next().unwrap_or_default();
    let size = header.trim_start_matches(HEADER).split(',').next().and_then(read_size);
    let rules = size.and_then(|(width, height)| Rules::new(width, height, RUN).ok());
    let rules = rules.ok_or_else(|| at(line, Damage::BadBoard))?;

    // A damaged move must not pass for the start of the notes, and so cut the game short.
    let mut lines: Vec<(usize, String)> = lines.take_while(|(_, text)| text != "-1").collect();
    let looks_like_a_move = |text: &str| {
        // A number alone is a note: the code for how the game ended.
        text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            && text.parse::<i64>().is_err()
            && (text.contains(',') || !text.contains(char::is_alphabetic))
    };
    lines
        .truncate(lines.iter().rposition(|(_, text)| looks_like_a_move(text)).map_or(0, |i| i + 1));

    let mut game = Game::new(rules);
    for (line, text) in lines {
        let (x, y) = coordinates(&text).ok_or_else(|| at(line, Damage::NotAMove(text.clone())))?;
        let move_number = game.moves().len() + 1;
        counted_from_one(x, y)
            .map_err(|error| Refusal::of_text(&format!("{x},{y}"), error))
            .and_then(|cell| game.play(cell).map_err(|error| Refusal::of_move(cell, error)))
            .map_err(|refusal| Damage::of_list(rules, ListError { line, move_number, refusal }))?;
    }
    Ok(game)
}

/// The lines that are not blank, folded and numbered.
fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(text.lines().map(fold)).filter(|(_, line)| !line.is_empty())
}

fn coordinates(line: &str) -> Option<(usize, usize)> {
    match line.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [x, y, time] if time.parse::<i64>().is_ok() => x.parse().ok().zip(y.parse().ok()),
        _ => None,
    }
}
