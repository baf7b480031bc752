//! Reading lines of bounded length, for the front ends that are driven by text.

use std::io::{self, BufRead};

use crate::game::notation::LONGEST_LINE;

pub(crate) enum InputLine {
    Text(String),
    TooLong,
    End,
}

/// Reads a line that ends in LF, CRLF or CR. It skips one that is too long without keeping it.
pub(crate) fn read_line(input: &mut dyn BufRead) -> io::Result<InputLine> {
    let mut bytes = Vec::new();
    loop {
        let waiting = match input.fill_buf() {
            Ok([]) if bytes.is_empty() => return Ok(InputLine::End),
            Ok([]) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            other => other?,
        };
        let end = waiting.iter().position(|byte| b"\r\n".contains(byte));
        let length = end.unwrap_or(waiting.len());
        bytes.extend(&waiting[..length.min(LONGEST_LINE + 1 - bytes.len())]);
        // Waiting for an LF after a CR could take for ever. One that comes late is a blank line.
        let ending =
            if waiting[length..].starts_with(b"\r\n") { 2 } else { usize::from(end.is_some()) };
        input.consume(length + ending);
        if end.is_some() {
            break;
        }
    }
    if bytes.len() > LONGEST_LINE {
        return Ok(InputLine::TooLong);
    }
    Ok(InputLine::Text(String::from_utf8_lossy(&bytes).into_owned()))
}
