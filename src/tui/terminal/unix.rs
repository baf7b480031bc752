//! Signals, job control and hang-ups.

use std::io::{self, IsTerminal};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use crossterm::ExecutableCommand;
use crossterm::clipboard::CopyToClipboard;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

use super::{TerminalEvent, modes};

/// Time enough for the thread that reads keys to take one.
const TIME_TO_READ: Duration = Duration::from_millis(50);

pub(super) struct Signals {
    unwatched: Option<signal_hook::iterator::Signals>,
    fatal: Arc<OnceLock<i32>>,
}

impl Signals {
    /// From now on signals wait in a queue, and none can end the process with our modes set.
    pub(super) fn catch() -> io::Result<Self> {
        let caught = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH];
        let queue = signal_hook::iterator::Signals::new(caught)?;
        Ok(Self { unwatched: Some(queue), fatal: Arc::default() })
    }

    pub(super) fn watch(
        &mut self,
        report: impl Fn(TerminalEvent) + Clone + Send + 'static,
    ) -> io::Result<()> {
        let (mut queue, fatal) = (self.unwatched.take(), Arc::clone(&self.fatal));
        let report_hang_up = report.clone();
        thread::Builder::new().spawn(move || {
            for signal in queue.iter_mut().flatten() {
                match signal {
                    SIGCONT => report(TerminalEvent::Continued),
                    // After a key that it cannot parse, crossterm reports no resize until the next.
                    SIGWINCH => report(TerminalEvent::Resized),
                    _ if fatal.set(signal).is_ok() => report(TerminalEvent::Ended),
                    _ => {}
                }
            }
        })?;
        // Crossterm's reader does not notice a closed terminal, and SIGHUP may never come.
        thread::Builder::new().spawn(move || {
            if wait_for_hang_up() {
                report_hang_up(TerminalEvent::Ended);
            }
        })?;
        Ok(())
    }

    pub(super) fn raise_again(&self) -> io::Result<()> {
        self.fatal
            .get()
            .map_or(Ok(()), |&signal| signal_hook::low_level::emulate_default_handler(signal))
    }
}

pub(super) fn is_on_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Does what Ctrl-Z does outside raw mode.
pub(super) fn stop_this_job() -> io::Result<()> {
    modes::leave();
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub(super) fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// macOS takes a closed terminal away from its process, and then it is no terminal.
pub(super) fn has_hung_up() -> bool {
    let events = poll_input(Some(&Timespec::default()));
    events.is_ok_and(|events| events.intersects(PollFlags::HUP | PollFlags::ERR))
        || !io::stdin().is_terminal()
}

/// It gives up on a terminal that cannot be polled, as `/dev/tty` cannot on macOS.
fn wait_for_hang_up() -> bool {
    while poll_input(None) == Ok(PollFlags::IN) && !has_hung_up() {
        thread::sleep(TIME_TO_READ);
    }
    has_hung_up()
}

/// It asks for keys too, because macOS reports a hang-up only to a poll that does.
fn poll_input(timeout: Option<&Timespec>) -> rustix::io::Result<PollFlags> {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    rustix::io::retry_on_intr(|| poll(&mut watched, timeout))?;
    Ok(watched[0].revents())
}

/// Asks the terminal, so that it works over SSH too. There is no telling whether it does.
pub(super) fn copy(text: &str) -> io::Result<()> {
    io::stdout().execute(CopyToClipboard::to_clipboard_from(text)).map(drop)
}
