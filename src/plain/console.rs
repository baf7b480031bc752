//! Saying and asking, a line at a time.

use std::io::{self, BufRead, Read, Write};

use crate::game::notation::{LONGEST_LINE, fold};

pub(super) struct Console<'a> {
    pub(super) input: &'a mut dyn BufRead,
    pub(super) output: &'a mut dyn Write,
}

pub(crate) enum Line {
    Text(String),
    TooLong,
    End,
}

impl Console<'_> {
    /// Sizes are written with a plain x, which any terminal shows and any screen reader says.
    pub(super) fn say(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.output, "{}", words.replace('×', "x"))
    }

    /// Prompts until a line comes that is not blank.
    pub(super) fn ask(&mut self, prompt: &str) -> io::Result<Line> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let line = read_line(self.input)?;
            // Piped input is not echoed, so without this the answer would share the prompt's line.
            writeln!(self.output)?;
            if !matches!(&line, Line::Text(text) if fold(text).is_empty()) {
                return Ok(line);
            }
        }
    }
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
