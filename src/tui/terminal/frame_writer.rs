//! Turns a frame into the bytes that change the screen, so that they go out in one write.
//!
//! Ratatui's own `Terminal` takes two writes for a frame, sends 25 bytes when nothing has changed,
//! and panics if it is dropped after the terminal has closed.

use std::io;

use ratatui::backend::{Backend, ClearType, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};

use crate::text::width;

#[derive(Default)]
pub(crate) struct FrameWriter {
    shown: Option<Buffer>,
}

impl FrameWriter {
    pub(crate) fn changes(&mut self, frame: Buffer) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut bytes);
        let changes = match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => shown.diff(&frame),
            None => {
                backend.clear_region(ClearType::All)?;
                // Making a blank buffer to compare with would delay the first frame.
                let cells = frame.area.positions().zip(&frame.content);
                let is_blank = |cell: &Cell| cell.modifier.is_empty() && cell.symbol() == " ";
                // A wide character covers the next cell, and to write that would shift the row.
                let is_covered = |x, y| x > 0 && width(frame[(x - 1, y)].symbol()) > 1;
                let drawn = cells.filter(|&(at, cell)| !is_blank(cell) && !is_covered(at.x, at.y));
                drawn.map(|(at, cell)| (at.x, at.y, cell)).collect()
            }
        };
        if !changes.is_empty() {
            backend.draw(changes.into_iter())?;
        }
        self.shown = Some(frame);
        Ok(bytes)
    }
}
