//! The Gomocup (Piskvork) brain protocol, through which gomoku programs can use the engine.
//! Its messages are for programs and their authors, so they are not translated.

mod brain;
mod clock;
mod request;

use std::io::{self, BufRead, Write};

use crate::game::notation::normalize;
use crate::input::{Line, read_line};
pub(crate) use brain::Brain;
use request::{ErrorMessage, Request, Stone};

const ABOUT: &str = concat!("name=\"tictactoe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// Answers a manager until it says END or closes the pipe.
pub(crate) fn run(
    mut brain: Brain,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    while let Some(line) = next_line(input)? {
        let ok = |()| "OK".to_owned();
        let reply = match Request::read(&line) {
            Err(message) => Err(message),
            Ok(Request::End) => break,
            Ok(Request::Info(key, value)) => {
                brain.note(key, value);
                continue;
            }
            Ok(Request::Unknown) => Ok("UNKNOWN command".to_owned()),
            Ok(Request::About) => Ok(ABOUT.to_owned()),
            Ok(Request::Start { width, height }) => brain.start(width, height).map(ok),
            Ok(Request::Restart) => brain.restart().map(ok),
            Ok(Request::Takeback(cell)) => brain.take_back(cell).map(ok),
            Ok(Request::Begin) => brain.begin().map(request::point),
            Ok(Request::Turn(cell)) => brain.turn(cell).map(request::point),
            Ok(Request::Board) => match read_stones(input)? {
                Some(stones) => stones.and_then(|stones| brain.play_on(stones)).map(request::point),
                None => break,
            },
        };
        writeln!(output, "{}", reply.unwrap_or_else(|message| format!("ERROR {message}")))?;
        output.flush()?;
    }
    Ok(())
}

/// The next line that is not blank, normalized.
fn next_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    loop {
        match read_line(input)? {
            Line::Text(text) if normalize(&text).is_empty() => {}
            Line::Text(text) => return Ok(Some(normalize(&text))),
            Line::TooLong => return Ok(Some(String::new())),
            Line::End => return Ok(None),
        }
    }
}

/// Reads to DONE even after a bad line, because the manager is not listening before then.
/// Gives `None` if the manager ends the brain first.
fn read_stones(input: &mut dyn BufRead) -> io::Result<Option<Result<Vec<Stone>, ErrorMessage>>> {
    let mut stones = Ok(Vec::new());
    loop {
        match next_line(input)?.as_deref() {
            Some("done") => return Ok(Some(stones)),
            Some("end") | None => return Ok(None),
            Some(line) => {
                stones = stones.and_then(|stones| brain::with(stones, Stone::read(line)?))
            }
        }
    }
}
