//! Systems with no signals or job control, where closing the window ends the process.

use std::io;

use super::TerminalEvent;

pub(super) struct Signals;

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn watch(&mut self, _report: impl Fn(TerminalEvent)) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn raise_again(&self) -> io::Result<()> {
        Ok(())
    }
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
