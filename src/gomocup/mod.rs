//! The Gomocup (Piskvork) brain protocol, through which gomoku programs can use the engine.
//! Its messages are for programs and their authors, so they are not translated.

mod brain;
mod clock;
mod reader;
mod request;
mod swap2;

use std::io::{self, BufRead, Write};

pub(crate) use brain::Brain;
use reader::PendingRequest;
use request::ManagerRequest;

const ABOUT: &str = concat!("name=\"tictactoe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// Answers a manager until it says END or closes the pipe.
pub(crate) fn run(
    mut brain: Brain,
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    for pending in reader::spawn(input)? {
        let PendingRequest { settings, request, control, _unanswered } = pending?;
        for setting in settings {
            brain.apply(setting);
        }
        let ok = |()| "OK".to_owned();
        let reply = match request {
            Err(message) => Err(message),
            Ok(ManagerRequest::End) => break,
            Ok(ManagerRequest::Info(_) | ManagerRequest::Stop) => continue,
            Ok(ManagerRequest::Unknown) => Ok("UNKNOWN command".to_owned()),
            Ok(ManagerRequest::About) => Ok(ABOUT.to_owned()),
            Ok(ManagerRequest::Start { width, height }) => brain.start(width, height).map(ok),
            Ok(ManagerRequest::Restart) => brain.restart().map(ok),
            Ok(ManagerRequest::Takeback(cell)) => brain.take_back(cell).map(ok),
            Ok(ManagerRequest::Begin) => brain.begin(&control).map(request::point),
            Ok(ManagerRequest::Turn(cell)) => brain.turn(cell, &control).map(request::point),
            Ok(ManagerRequest::Board(stones)) => {
                brain.play_on(stones, &control).map(request::point)
            }
            Ok(ManagerRequest::Swap2Board(stones)) => brain.swap2(&stones, &control).map(|cells| {
                let points: Vec<String> = cells.into_iter().map(request::point).collect();
                if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }
            }),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|message| format!("ERROR {message}")))?;
        output.flush()?;
    }
    Ok(())
}
