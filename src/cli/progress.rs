//! Runs a long task with a line of progress on a terminal, and lets Ctrl-C stop it.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::SearchControl;
use crate::text::{pad, width};

const TICK: Duration = Duration::from_millis(50);
/// A task that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_millis(300);

/// `describe` is given the time so far. The task must end soon after `control` is stopped.
pub(super) fn with_progress<T>(
    control: &SearchControl,
    describe: impl Fn(Duration) -> String + Send,
    task: impl FnOnce() -> T,
) -> io::Result<T> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&is_interrupted))?;
    let (running, ended) = mpsc::channel::<()>();
    let follow = move || {
        let (start, mut shown) = (Instant::now(), String::new());
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if is_interrupted.load(Ordering::Relaxed) {
                control.stop();
            }
            if start.elapsed() > QUIET && io::stderr().is_terminal() {
                shown = pad(&describe(start.elapsed()), width(&shown));
                let _ = write!(io::stderr(), "\r{shown}");
            }
        }
        if !shown.is_empty() {
            let _ = write!(io::stderr(), "\r{}\r", pad("", width(&shown) + "^C".len()));
        }
    };
    thread::scope(|scope| {
        let _running = running;
        thread::Builder::new().spawn_scoped(scope, follow)?;
        Ok(task())
    })
}
