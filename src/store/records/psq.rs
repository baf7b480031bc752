//! Piskvork's record. It has a header such as `Piskvorky 15x15, 11:11, 0`, a line of
//! `x,y,milliseconds` for each move, counted from 1 at the top left, and then notes: the players,
//! a code for how it ended, and in Gomocup's files the league, as in `1,Renju`.

use super::export::ExportError;
use super::transcript::{Caveat, IllegalEnd, Transcript};
use crate::game::notation::{BadMove, ListedMove, normalize, read_size};
use crate::game::{
    AnyGame, Cell, Conclusion, Description, Ending, GameKind, GomokuRule, Mark, Move, Rules,
    Variant,
};
use crate::play::Record;
use crate::store::errors::FileError;

const HEADER: &str = "Piskvorky";
/// Piskvork takes any other name for a program to run.
const A_PERSON: &str = "homo-";
/// The part of a header that says that no program played.
const TWO_PEOPLE: &str = ", 0:0,";
const NO_CODE: &str = "-1";
const TIME_OUT: &str = "15";
/// The program to move crashed, or gave a move that could not be read.
const PROGRAM_FAILED: &str = "-2";
const FREE_CELLS_OF_A_DRAW: usize = 25;
/// A league's name may go on, as in `Freestyle15`.
const LEAGUES: [(&str, GomokuRule); 5] = [
    ("Freestyle", GomokuRule::Freestyle),
    ("Fastgame", GomokuRule::Freestyle),
    ("Standard", GomokuRule::Standard),
    ("Renju", GomokuRule::Renju),
    ("Caro", GomokuRule::CaroExact),
];

struct PsqLine<'a> {
    number: usize,
    as_written: &'a str,
    /// Normalized.
    text: String,
}

pub(super) fn is_psq(text: &str) -> bool {
    lines(text).next().is_some_and(|first| after(&first.text, HEADER).is_some())
}

pub(super) fn read(text: &str, given: Description) -> Result<Transcript, FileError> {
    let mut lines = lines(text);
    let header = lines.next().ok_or(FileError::BadBoard)?;
    let mut lines: Vec<PsqLine> = lines.collect();
    let size = given.size.or_else(|| size_in(&header.text));
    let board = size.and_then(|(width, height)| Rules::usual(width, height).ok());
    let board = Variant::Classic(board.ok_or(FileError::BadBoard.at_line(header.number))?);

    let has_more_games = cut_at_next_game(&mut lines);
    let (moves, notes) = lines.split_at(count_moves(&lines));
    let rule = notes.iter().find_map(|line| rule_of_league(&line.text));
    let code = notes.iter().position(|line| line.text.parse::<i64>().is_ok());
    let is_a_player = |line: &&PsqLine| rule_of_league(&line.text).is_none();
    let players =
        Vec::from_iter(notes[..code.unwrap_or(notes.len())].iter().take_while(is_a_player));
    // Players come in twos, so a line that is left over may be a damaged last move.
    match players[..] {
        [first, _, _, ..] if code.is_some() => return Err(not_a_move(first)),
        [first] | [first, _, _, ..] if may_be_a_move(&first.text) => return Err(not_a_move(first)),
        _ => {}
    }
    let mut names = match players[..] {
        [first, second] => [first, second].map(|line| {
            after(&line.text, A_PERSON).is_none().then(|| line.as_written.trim().to_owned())
        }),
        _ => [None, None],
    };
    // The header ends with 1 if the second of the two players began.
    if header.text.split(',').nth(2).is_some_and(|starter| starter.trim() == "1") {
        names.reverse();
    }

    let moves = moves.iter().map(|line| read_move(line, board)).collect::<Result<_, _>>()?;
    Ok(Transcript {
        description: Description {
            kind: Some(GameKind::Classic),
            size,
            run: Some(GomokuRule::RUN),
            rule,
        },
        names,
        mover_lost_by: code.and_then(|code| match notes[code].text.as_str() {
            TIME_OUT => Some(Ending::Time),
            PROGRAM_FAILED => Some(Ending::Recorded),
            _ => None,
        }),
        // What we write has no such draw, and must read back as it was.
        drawn_with_free_cells: (!header.text.contains(TWO_PEOPLE)).then_some(FREE_CELLS_OF_A_DRAW),
        illegal_end: IllegalEnd::ATakenCellLosesToo,
        caveats: Vec::from_iter(has_more_games.then_some(Caveat::FirstOfSeveral)),
        ..Transcript::of_one_line(moves)
    })
}

/// The lines end as on Windows, where Piskvork runs.
pub(super) fn write(record: &Record) -> Result<String, ExportError> {
    let (game, rules) = (record.game(), record.game().grid());
    let league = LEAGUES.iter().find(|(_, rule)| *rule == rules.rule());
    let (league, _) = league.ok_or(ExportError::NoNameForRule)?;
    let cells = cells_in_turn(game).ok_or(ExportError::OutOfTurn)?;
    let illegal = record.illegal_move().and_then(|(tried, _)| tried.target());
    let moves = cells.into_iter().chain(illegal).map(|cell| {
        format!("{},{},0", cell.column() + 1, game.variant().row_drawn_at(cell.row()) + 1)
    });
    let on_time = Conclusion::won_by(game.to_move().other(), Ending::Time);
    let code = if record.off_the_board == Some(on_time) { TIME_OUT } else { NO_CODE };

    let header = format!("{HEADER} {}x{}{TWO_PEOPLE} 0", rules.width(), rules.height());
    let notes =
        [format!("{A_PERSON}1"), format!("{A_PERSON}2"), code.to_owned(), format!("0,{league}")];
    Ok([header].into_iter().chain(moves).chain(notes).map(|line| line + "\r\n").collect())
}

/// Legal moves from the empty board that lead to the same position, the set-up stones first.
fn cells_in_turn(game: &AnyGame) -> Option<Vec<Cell>> {
    let mut stones = Mark::BOTH.map(|mark| game.start().cells_of(mark).into_iter());
    let set_up = Mark::X.in_turn().map_while(|mark| stones[mark as usize].next());
    let mut replayed = game.variant().start();
    set_up.map(Move::Place).try_for_each(|stone| replayed.play(stone)).ok()?;
    let is_the_start = replayed.moves().len() == game.start().marks.len()
        && replayed.to_move() == game.start().to_move;
    let moves = replayed.moves().iter().chain(game.moves());
    moves.map(|played| played.target()).collect::<Option<_>>().filter(|_| is_the_start)
}

/// The lines that are not blank.
fn lines(text: &str) -> impl Iterator<Item = PsqLine<'_>> {
    let line = |(number, as_written)| PsqLine { number, as_written, text: normalize(as_written) };
    (1..).zip(text.lines()).map(line).filter(|line| !line.text.is_empty())
}

fn after<'a>(normalized: &'a str, word: &str) -> Option<&'a str> {
    normalized.strip_prefix(&word.to_lowercase())
}

fn size_in(header: &str) -> Option<(usize, usize)> {
    read_size(after(header, HEADER)?.split(',').next()?)
}

/// Says whether there was another. Its header shares a line with this game's end, if that had no
/// line break.
fn cut_at_next_game(lines: &mut Vec<PsqLine>) -> bool {
    let header = HEADER.to_lowercase();
    let header_in =
        |line: &PsqLine| line.text.find(&header).filter(|&at| size_in(&line.text[at..]).is_some());
    let found = lines.iter().enumerate().find_map(|(index, line)| Some((index, header_in(line)?)));
    if let Some((index, at)) = found {
        lines[index].text.truncate(at);
        lines.truncate(index + usize::from(at > 0));
    }
    found.is_some()
}

/// The number before the name is an engine's, and says nothing of the game.
fn rule_of_league(line: &str) -> Option<GomokuRule> {
    let (_, name) = line.split_once(',').filter(|(number, _)| numbers_in(number) == 1)?;
    LEAGUES.iter().find(|(league, _)| after(name.trim(), league).is_some()).map(|&(_, rule)| rule)
}

/// A damaged move must not pass for the start of the notes, and so cut the game short.
fn count_moves(lines: &[PsqLine]) -> usize {
    let notes_end = lines.iter().position(|line| line.text == NO_CODE).unwrap_or(lines.len());
    let is_a_move = |(index, line): (usize, &PsqLine)| match index < notes_end {
        true => looks_like_a_move(&line.text),
        false => numbers_in(&line.text) == 3,
    };
    lines.iter().enumerate().rposition(is_a_move).map_or(0, |last| last + 1)
}

/// A name has letters, and a number alone is the code.
fn looks_like_a_move(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let is_mostly_digits = text.contains(|c: char| c.is_ascii_digit())
        && (letters == 0 || (letters < 4 && text.contains(',')));
    text.parse::<i64>().is_err() && (is_mostly_digits || numbers_in(text) > 1)
}

/// Wider than [`looks_like_a_move`], so it is asked only of a line that cannot be one of two names.
fn may_be_a_move(text: &str) -> bool {
    let count = |is_wanted: fn(&char) -> bool| text.chars().filter(is_wanted).count();
    count(char::is_ascii_digit) >= count(|c| c.is_alphabetic()).max(1) || count(|&c| c == ',') > 1
}

fn numbers_in(text: &str) -> usize {
    text.split(',').filter(|part| part.trim().parse::<i64>().is_ok()).count()
}

fn read_move(line: &PsqLine, board: Variant) -> Result<ListedMove, FileError> {
    let parts: Vec<&str> = line.text.split(',').map(str::trim).collect();
    let point = match parts[..] {
        [x, y] | [x, y, _] if numbers_in(&line.text) == parts.len() => {
            x.parse::<usize>().ok().zip(y.parse::<usize>().ok())
        }
        _ => None,
    };
    let (x, y) = point.ok_or_else(|| not_a_move(line))?;
    let cell =
        x.checked_sub(1).zip(y.checked_sub(1)).ok_or(BadMove::Zero).and_then(|(column, row)| {
            board.cell_drawn_at(column, row).ok_or_else(|| BadMove::NoSuchCell(format!("{x},{y}")))
        });
    Ok((line.number, cell.map(Move::Place)))
}

fn not_a_move(line: &PsqLine) -> FileError {
    FileError::NotAMove(line.text.clone()).at_line(line.number)
}
