//! Borrows the terminal, and hands it back as it was found.

pub(super) mod frame_writer;
mod input;
mod modes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "not_unix.rs")]
mod system;

use std::io::{self, Write};
use std::thread;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::keys::Input;
use frame_writer::FrameWriter;

/// News from the threads that watch the terminal.
pub(super) enum Report {
    Input(Input),
    Resized,
    /// The process was stopped and runs again.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    /// The terminal has gone, or a signal asks the process to end.
    Ended,
}

/// Dropping this restores the terminal, so an early return cannot leave it broken.
pub(super) struct TerminalGuard {
    frame_writer: FrameWriter,
    signals: system::Signals,
}

impl TerminalGuard {
    pub(super) fn take() -> io::Result<Self> {
        let terminal =
            Self { frame_writer: FrameWriter::default(), signals: system::Signals::catch()? };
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
    pub(super) fn reset(&mut self) -> io::Result<Size> {
        // More than any display holds. A wrong size must not take all the memory.
        const LARGEST: Size = Size::new(1000, 500);
        self.frame_writer = FrameWriter::default();
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        Ok(Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)))
    }

    pub(super) fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if !modes::are_ours() && !self.take_again()? {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(&self.frame_writer.changes(frame)?)?;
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
        self.frame_writer = FrameWriter::default();
        Ok(true)
    }

    /// If a signal ended the program, it now takes its usual course, so the parent can tell.
    pub(super) fn hand_back(self, outcome: io::Result<()>) -> io::Result<()> {
        modes::leave();
        self.signals.raise_again()?;
        outcome.or_else(|error| if system::has_hung_up() { Ok(()) } else { Err(error) })
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        modes::leave();
    }
}

#[cfg(test)]
mod tests;
