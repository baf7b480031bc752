//! Borrows the terminal, and hands it back as it was found.
//!
//! This stands in for `ratatui::init` and `ratatui::restore`. Those know nothing of the mouse, of
//! pasting or of signals, and would leave the screen running after a panic on another thread.

mod burst;
mod input;
mod modes;
#[cfg(windows)]
pub(super) mod old_console;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::thread;

use super::keys::Input;

/// News from the threads that watch the terminal.
pub(super) enum TerminalEvent {
    Input(Input),
    Resized,
    /// The process was stopped and runs again.
    #[cfg_attr(all(windows, not(test)), expect(dead_code))]
    Continued,
    /// The terminal has gone, or a signal asks the process to end.
    Ended,
}

impl From<Input> for TerminalEvent {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// Whether input and output are a terminal on which a whole screen can be drawn.
pub(crate) fn has_full_screen() -> bool {
    system::is_on_a_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Dropping this restores the terminal, so an early return cannot leave it broken.
pub(super) struct TerminalGuard {
    signals: system::Signals,
}

impl TerminalGuard {
    pub(super) fn take(out: &mut impl Write) -> io::Result<Self> {
        let guard = Self { signals: system::Signals::catch()? };
        modes::restore_on_panic();
        modes::enter(out)?;
        Ok(guard)
    }

    /// Starts the threads that wait for keys and signals.
    pub(super) fn watch(
        &mut self,
        report: impl Fn(TerminalEvent) + Clone + Send + 'static,
    ) -> io::Result<()> {
        self.signals.watch(report.clone())?;
        thread::Builder::new().spawn(move || input::read_for_ever(report))?;
        Ok(())
    }

    /// Takes the terminal back after a suspension. It is false while the job is in the background.
    pub(super) fn is_held_or_taken_back(&mut self) -> io::Result<bool> {
        if !modes::are_ours() {
            self.take_again()?;
        }
        Ok(modes::are_ours())
    }

    pub(super) fn copy(&self, text: &str) -> io::Result<()> {
        system::copy(text)
    }

    /// Returns when the process is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        system::stop_this_job()
    }

    /// Sets our modes again, unless the job is in the background.
    pub(super) fn take_again(&mut self) -> io::Result<()> {
        if system::is_in_foreground() {
            modes::leave();
            modes::enter(&mut io::stdout())?;
        }
        Ok(())
    }

    /// If a signal ended the program, it now takes its usual course, so the parent can tell.
    pub(super) fn hand_back(self, outcome: anyhow::Result<()>) -> anyhow::Result<()> {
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
