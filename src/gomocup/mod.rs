//! The Gomocup (Piskvork) brain protocol, through which gomoku programs can use the engine.
//! Its messages are for programs and their authors, so they are not translated.

mod brain;
mod clock;
mod reader;
mod request;

use std::io::{self, BufRead, Write};

pub(crate) use brain::Brain;
use reader::Order;
use request::Request;

const ABOUT: &str = concat!("name=\"tictactoe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// Answers a manager until it says END or closes the pipe.
pub(crate) fn run(
    mut brain: Brain,
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    for order in reader::spawn(input)? {
        let Order { settings, request, control, _unanswered } = order?;
        for setting in settings {
            brain.apply(setting);
        }
        let ok = |()| "OK".to_owned();
        let reply = match request {
            Err(message) => Err(message),
            Ok(Request::End) => break,
            Ok(Request::Info(_) | Request::Stop) => continue,
            Ok(Request::Unknown) => Ok("UNKNOWN command".to_owned()),
            Ok(Request::About) => Ok(ABOUT.to_owned()),
            Ok(Request::Start { width, height }) => brain.start(width, height).map(ok),
            Ok(Request::Restart) => brain.restart().map(ok),
            Ok(Request::Takeback(cell)) => brain.take_back(cell).map(ok),
            Ok(Request::Begin) => brain.begin(&control).map(request::point),
            Ok(Request::Turn(cell)) => brain.turn(cell, &control).map(request::point),
            Ok(Request::Board(stones)) => brain.play_on(stones, &control).map(request::point),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|message| format!("ERROR {message}")))?;
        output.flush()?;
    }
    Ok(())
}
