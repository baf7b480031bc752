//! What `unix.rs` does, on a system with console events for signals, and no job control.

use std::io::{self, IsTerminal};

use crossterm_winapi::{ConsoleMode, Handle};

use super::TerminalEvent;

pub(super) struct Signals;

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    /// Ctrl-Break would end the process with our modes set. A closed window ends it all the same.
    pub(super) fn watch(
        &mut self,
        report: impl Fn(TerminalEvent) + Send + 'static,
    ) -> io::Result<()> {
        ctrlc::set_handler(move || report(TerminalEvent::Ended)).map_err(io::Error::other)
    }

    pub(super) fn raise_again(&self) -> io::Result<()> {
        Ok(())
    }
}

/// Git Bash's pipes pass for terminals, but crossterm reads keys only from a console.
pub(super) fn is_on_a_terminal() -> bool {
    let input_mode = Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode());
    input_mode.is_ok() && io::stdout().is_terminal()
}

pub(super) fn stop_this_job() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_foreground() -> bool {
    true
}

pub(super) fn has_hung_up() -> bool {
    false
}

/// Few consoles take the escape code for copying. If another program holds the clipboard, the
/// player still has the line that is printed on quitting.
pub(super) fn copy(text: &str) -> io::Result<()> {
    let _ = clipboard_win::set_clipboard_string(text);
    Ok(())
}
