//! Turns a frame into the bytes that change the screen, so that they go out in one write.
//!
//! Ratatui's own `Terminal` writes on every frame even when nothing changed, and panics when it
//! is dropped after the terminal has closed.

use std::io;

use ratatui::backend::{Backend, ClearType, CrosstermBackend};
use ratatui::buffer::Buffer;

#[derive(Default)]
pub(super) struct Painter {
    shown: Option<Buffer>,
}

impl Painter {
    pub(super) fn paint(&mut self, frame: Buffer) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut bytes);
        let shown = match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => shown,
            None => {
                backend.clear_region(ClearType::All)?;
                Buffer::empty(frame.area)
            }
        };
        let changes = shown.diff(&frame);
        if !changes.is_empty() {
            backend.draw(changes.into_iter())?;
        }
        self.shown = Some(frame);
        Ok(bytes)
    }
}
