//! Reading on another thread, so that thousands of files hold nothing up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

/// Is called on that thread once the result is ready.
pub(super) type WhenDone = Arc<dyn Fn() + Send + Sync>;

pub(super) struct Background<T> {
    result: Receiver<T>,
    is_wanted: Arc<AtomicBool>,
}

impl<T: Send + 'static> Background<T> {
    /// `read` can ask whether its result is still wanted, which it is until this is dropped.
    pub(super) fn start(
        read: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
        when_done: WhenDone,
    ) -> io::Result<Self> {
        let (sender, result) = mpsc::channel();
        let is_wanted = Arc::new(AtomicBool::new(true));
        let background = Self { result, is_wanted: Arc::clone(&is_wanted) };
        thread::Builder::new().spawn(move || {
            if sender.send(read(&|| is_wanted.load(Relaxed))).is_ok() {
                when_done();
            }
        })?;
        Ok(background)
    }

    pub(super) fn if_ready(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub(super) fn wait(self) -> Option<T> {
        self.result.recv().ok()
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_wanted.store(false, Relaxed);
    }
}
