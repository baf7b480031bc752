//! Saying and asking, a line at a time.

use std::io::{self, BufRead, Write};

use crate::game::notation::fold;
use crate::input::{Line, read_line};
use crate::text::with_plain_x;

pub(super) struct Console<'a> {
    pub(super) input: &'a mut dyn BufRead,
    pub(super) output: &'a mut dyn Write,
}

impl Console<'_> {
    pub(super) fn say(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.output, "{}", with_plain_x(words))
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
