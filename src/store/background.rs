//! A listing that is made on another thread, so that thousands of games hold nothing up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::folder::Store;
use super::listing::Listing;

/// Is called on that thread once the listing is ready.
pub(super) type WhenDone = Arc<dyn Fn() + Send + Sync>;

/// Dropping it stops the thread.
pub(super) struct BackgroundListing {
    result: Receiver<Listing>,
    is_wanted: Arc<AtomicBool>,
}

impl BackgroundListing {
    pub(super) fn start(store: Store, when_done: WhenDone) -> io::Result<Self> {
        let (sender, result) = mpsc::channel();
        let is_wanted = Arc::new(AtomicBool::new(true));
        let listing = Self { result, is_wanted: Arc::clone(&is_wanted) };
        thread::Builder::new().spawn(move || {
            store.tidy();
            if sender.send(store.list_while(|| is_wanted.load(Relaxed))).is_ok() {
                when_done();
            }
        })?;
        Ok(listing)
    }

    pub(super) fn if_ready(&self) -> Option<Listing> {
        self.result.try_recv().ok()
    }

    pub(super) fn wait(self) -> Option<Listing> {
        self.result.recv().ok()
    }
}

impl Drop for BackgroundListing {
    fn drop(&mut self) {
        self.is_wanted.store(false, Relaxed);
    }
}
