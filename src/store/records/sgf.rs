//! The Smart Game Format, for five in a row: `(;GM[4]SZ[15]RU[4];B[hh];W[ii])`.
//!
//! The main line takes the first variation at each branch, so it is all that comes before the first
//! `)`. Reading it needs no tree, which is why no library is used: those that build one can
//! overflow the stack on a long file, and cannot name the line of an error.

use super::transcript::{Caveat, Transcript};
use crate::game::notation::{ListedMove, Named, counted_from_one, normalize, read_size};
use crate::game::{AnyGame, Description, FiveRule, GameKind, Mark, Move, Refusal, Status};
use crate::store::errors::FileError;

/// A variation at every move of the largest board would need 400.
pub(crate) const DEEPEST_NESTING: usize = 1_000;

/// One value of a property. `AB[aa][bb]` makes two.
struct Property {
    line: usize,
    name: String,
    value: String,
}

pub(super) fn is_sgf(text: &str) -> bool {
    let opened = text.trim_start().strip_prefix('(');
    opened.is_some_and(|rest| {
        rest.trim_start_matches(|c: char| c == '(' || c.is_whitespace()).starts_with(';')
    })
}

/// What `given` overrides need not be readable.
pub(super) fn read(text: &str, given: Description) -> Result<Transcript, FileError> {
    let (properties, games) = main_line(text)?;
    let mut description =
        Description { kind: Some(GameKind::Classic), run: Some(FiveRule::RUN), ..given };
    let (mut set_up, mut played) = ([Vec::new(), Vec::new()], Vec::new());
    let mut result = String::new();
    for Property { line, name, value } in properties {
        let (bad, value) = (|field| FileError::BadField(field).at_line(line), normalize(&value));
        match name.as_str() {
            "GM" if value != "4" => return Err(FileError::OtherGame.at_line(line)),
            "SZ" if given.size.is_none() => {
                description.size = Some(read_size(&value.replace(':', "x")).ok_or(bad("SZ"))?);
            }
            "RU" if given.rule.is_none() => {
                let rule = FiveRule::from_code(&value).or_else(|| FiveRule::from_name(&value));
                description.rule = Some(rule.ok_or(FileError::UnknownRule(value).at_line(line))?);
            }
            "RE" => result = value,
            "B" => played.push((Mark::X, line, value)),
            "W" => played.push((Mark::O, line, value)),
            "AB" if played.is_empty() => set_up[0].push((Mark::X, line, value)),
            "AW" if played.is_empty() => set_up[1].push((Mark::O, line, value)),
            "AB" => return Err(bad("AB")),
            "AW" => return Err(bad("AW")),
            "AE" => return Err(bad("AE")),
            _ => {}
        }
    }

    // Stones that were set up count as moves made in turn.
    let mut stones: Vec<_> =
        set_up.into_iter().flat_map(|own| own.into_iter().enumerate()).collect();
    stones.sort_by_key(|&(turn, _)| turn);
    let in_turn =
        |(index, (mark, line, point)): (usize, (Mark, usize, String))| -> Result<ListedMove, _> {
            let is_a_move = mark == Mark::after(index) && !point.is_empty();
            is_a_move
                .then(|| (line, read_point(&point)))
                .ok_or(FileError::OutOfTurn(mark).at_line(line))
        };
    let all = stones.into_iter().map(|(_, stone)| stone).chain(played);
    Ok(Transcript {
        description,
        moves: all.enumerate().map(in_turn).collect::<Result<_, _>>()?,
        has_result: !["", "?", "void"].contains(&result.as_str()),
        named_result: read_result(&result),
        caveats: (games > 1).then_some(Caveat::FirstOfSeveral).into_iter().collect(),
        ..Transcript::default()
    })
}

pub(super) fn write(game: &AnyGame, result: Status) -> String {
    let rules = game.grid();
    let (width, height) = (rules.width(), rules.height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let colour = |mark| if mark == Mark::X { 'B' } else { 'W' };
    let result = match result {
        Status::Win(mark) => format!("RE[{}+]", colour(mark)),
        Status::Draw => "RE[0]".to_owned(),
        Status::Continue => String::new(),
    };
    let node = |(index, played): (usize, &Move)| {
        let cell = played.target();
        format!(
            ";{}[{}{}]",
            colour(Mark::after(index)),
            cell.letter(),
            char::from(b'a' + cell.row() as u8)
        )
    };
    let moves: String = game.moves().iter().enumerate().map(node).collect();
    format!("(;FF[4]GM[4]SZ[{size}]RU[{}]{result}\n{moves})\n", rules.rule().code())
}

/// What follows the `+`, such as R for a resignation, only says how the game was won.
fn read_result(result: &str) -> Option<Status> {
    match result.split('+').next()?.trim() {
        "b" | "black" => Some(Status::Win(Mark::X)),
        "w" | "white" => Some(Status::Win(Mark::O)),
        "0" | "draw" => Some(Status::Draw),
        _ => None,
    }
}

/// Two letters: the column, and then the row from the top.
fn read_point(point: &str) -> Result<Move, Refusal> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.as_bytes() else {
        return Err(Refusal::Unreadable(point.to_owned()));
    };
    let [column, row] = [column, row].map(|letter| usize::from(letter - b'a') + 1);
    counted_from_one(column, row).map(Move::Place).map_err(|error| error.refusal_of(point))
}

/// The properties along the first game's main line, and the number of games.
fn main_line(text: &str) -> Result<(Vec<Property>, usize), FileError> {
    let (mut properties, mut name, mut is_name_used) = (Vec::new(), String::new(), false);
    let (mut line, mut depth, mut games, mut is_main_line) = (1, 0, 0, true);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\n' => line += 1,
            '(' if depth == DEEPEST_NESTING => return Err(FileError::TooDeep.at_line(line)),
            '(' => (games, depth) = (games + usize::from(depth == 0), depth + 1),
            // Mail and web pages leave text around a game.
            _ if depth == 0 || character.is_whitespace() => {}
            ')' => (depth, is_main_line) = (depth - 1, false),
            ';' => name.clear(),
            '[' if !name.is_empty() => {
                let value = read_value(&mut characters).ok_or(FileError::Malformed { line })?;
                let lines = value.matches('\n').count();
                properties.extend(is_main_line.then(|| Property {
                    line,
                    name: short_name(&name),
                    value,
                }));
                (line, is_name_used) = (line + lines, true);
            }
            _ if character.is_ascii_alphanumeric() && (is_name_used || name.len() < 32) => {
                if std::mem::take(&mut is_name_used) {
                    name.clear();
                }
                name.push(character);
            }
            _ => return Err(FileError::Malformed { line }),
        }
    }
    if depth == 0 { Ok((properties, games)) } else { Err(FileError::Malformed { line }) }
}

/// Reads up to the `]` that no backslash escapes.
fn read_value(characters: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match characters.next()? {
            ']' => return Some(value),
            '\\' => value.push(characters.next()?),
            character => value.push(character),
        }
    }
}

/// Old files spell names out, as `SiZe`, and only the capitals count.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if name.len() <= 2 { name.to_uppercase() } else { capitals }
}
