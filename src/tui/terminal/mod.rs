//! Borrows the terminal, and hands it back as it was found.

mod input;
mod modes;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "not_unix.rs")]
mod system;

use std::io::{self, Write};
use std::thread;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::event::Event;
use painter::Painter;

/// News from the threads that watch the terminal.
pub(super) enum Report {
    Input(Event),
    Resized,
    /// The process was stopped and runs again.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    /// The terminal has gone, or a signal asks the process to end.
    Ended,
}

/// Dropping this restores the terminal, so an early return cannot leave it broken.
pub(super) struct Terminal {
    painter: Painter,
    signals: system::Signals,
}

impl Terminal {
    pub(super) fn take() -> io::Result<Self> {
        let terminal = Self { painter: Painter::default(), signals: system::Signals::catch()? };
        input::prepare()?;
        modes::restore_on_panic();
        modes::enter()?;
        Ok(terminal)
    }

    /// Starts the threads that wait for keys and signals.
    pub(super) fn watch(
        &mut self,
        report: impl Fn(Report) + Clone + Send + 'static,
    ) -> io::Result<()> {
        self.signals.watch(report.clone())?;
        thread::Builder::new().spawn(move || input::read_for_ever(report))?;
        Ok(())
    }

    /// Makes the next frame a whole one, and says how large it must be.
    pub(super) fn start_afresh(&mut self) -> io::Result<Size> {
        // More than any display holds. A wrong size must not take all the memory.
        const LARGEST: Size = Size::new(1000, 500);
        self.painter = Painter::default();
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        Ok(Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)))
    }

    pub(super) fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if !modes::are_ours() && !self.take_again()? {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(&self.painter.paint(frame)?)?;
        out.flush()
    }

    /// Returns when the process is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        modes::leave();
        system::stop_this_job()
    }

    /// Sets our modes again, unless the job is in the background. Says whether it did.
    pub(super) fn take_again(&mut self) -> io::Result<bool> {
        if !system::is_in_foreground() {
            return Ok(false);
        }
        modes::leave();
        modes::enter()?;
        self.painter = Painter::default();
        Ok(true)
    }

    /// If a signal ended the program, it now takes its usual course, so the parent can tell.
    pub(super) fn hand_back(self, outcome: io::Result<()>) -> io::Result<()> {
        modes::leave();
        self.signals.obey()?;
        outcome.or_else(|error| if system::has_hung_up() { Ok(()) } else { Err(error) })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::leave();
    }
}

#[cfg(test)]
mod tests;
