//! Signals, job control and hang-ups.

use std::io;
use std::sync::{Arc, OnceLock};
use std::thread;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

use super::TerminalEvent;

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
            if hangs_up_within(None) {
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

/// Does what Ctrl-Z does outside raw mode.
pub(super) fn stop_this_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub(super) fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

pub(super) fn has_hung_up() -> bool {
    hangs_up_within(Some(&Timespec::default()))
}

fn hangs_up_within(timeout: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    let polled = rustix::io::retry_on_intr(|| poll(&mut watched, timeout));
    polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}
