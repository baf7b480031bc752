//! Runs a long task with a line of progress on a terminal, and lets Ctrl-C stop it.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::SearchControl;
use crate::text::{pad, width};

const TICK: Duration = Duration::from_millis(50);
/// A task that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_millis(300);

/// It holds the width of what is shown, or `None` once it has been removed.
pub(super) struct ProgressLine(Mutex<Option<usize>>);

impl ProgressLine {
    /// Makes way for output. The line does not come back.
    pub(super) fn remove(&self) {
        if let Ok(Some(shown @ 1..)) = self.0.lock().map(|mut shown| shown.take()) {
            let _ = write!(io::stderr(), "\r{}\r", pad("", shown + "^C".len()));
        }
    }

    fn show(&self, words: &str) {
        if let Ok(Some(shown)) = self.0.lock().as_deref_mut() {
            let _ = write!(io::stderr(), "\r{}", pad(words, *shown));
            *shown = width(words).max(*shown);
        }
    }
}

/// `describe` is given the time so far. The task must end soon after `control` is stopped.
pub(super) fn with_progress<T>(
    control: &SearchControl,
    describe: impl Fn(Duration) -> String + Send,
    task: impl FnOnce(&ProgressLine) -> T,
) -> io::Result<T> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    set_on_ctrl_c(Arc::clone(&is_interrupted))?;
    let ((running, ended), line) = (mpsc::channel::<()>(), &ProgressLine(Mutex::new(Some(0))));
    let follow = move || {
        let start = Instant::now();
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if is_interrupted.load(Ordering::Relaxed) {
                control.stop();
            }
            if start.elapsed() > QUIET && io::stderr().is_terminal() {
                line.show(&describe(start.elapsed()));
            }
        }
        line.remove();
    };
    thread::scope(|scope| {
        let _running = running;
        thread::Builder::new().spawn_scoped(scope, follow)?;
        Ok(task(line))
    })
}

#[cfg(unix)]
fn set_on_ctrl_c(flag: Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGINT, flag).map(drop)
}

#[cfg(windows)]
fn set_on_ctrl_c(flag: Arc<AtomicBool>) -> io::Result<()> {
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}
