//! Reading lines of bounded length, for the front ends that are driven by text.

use std::io::{self, BufRead, Read};

use crate::game::notation::LONGEST_LINE;

pub(crate) enum Line {
    Text(String),
    TooLong,
    End,
}

/// Reads a line, and skips the rest of one that is too long without keeping it.
pub(crate) fn read_line(input: &mut dyn BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::End);
    }
    let is_whole = bytes.pop_if(|last| *last == b'\n').is_some();
    bytes.pop_if(|last| is_whole && *last == b'\r');
    if bytes.len() <= LONGEST_LINE {
        return Ok(Line::Text(String::from_utf8_lossy(&bytes).into_owned()));
    }
    if !is_whole {
        input.skip_until(b'\n')?;
    }
    Ok(Line::TooLong)
}
