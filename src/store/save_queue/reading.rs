//! Reads the folder as it will be once all that waits has been written.

use std::sync::Arc;

use super::{SaveQueue, StoreReply};
use crate::store::background::Background;
use crate::store::folder::has_moved_on;
use crate::store::slot::Slot;
use crate::store::{Listing, Stored};

/// More files than any window shows, and few enough to read in a few milliseconds.
pub(in crate::store) const FILES_READ_AT_ONCE: usize = 200;

impl SaveQueue {
    /// Starts the first listing. `when_done` is called for it, and for each later read.
    pub(crate) fn list_in_background(
        &mut self,
        when_done: impl Fn() + Send + Sync + 'static,
    ) -> std::io::Result<()> {
        self.when_read = Arc::new(when_done);
        self.start_listing()
    }

    /// Starts to count the results of puzzles, for a menu that shows them but must not wait for them.
    pub(crate) fn load_progress_in_background(&mut self) -> std::io::Result<()> {
        let (store, when_done) = (self.store.clone(), Arc::clone(&self.when_read));
        self.background_progress = Some(Background::start(move |_| store.progress(), when_done)?);
        Ok(())
    }

    /// Gives it once, if it is ready. A damaged file is named when the player turns to puzzles.
    pub(crate) fn progress_if_ready(&mut self) -> Option<StoreReply> {
        let (progress, _) = self.background_progress.as_ref()?.if_ready()?;
        self.background_progress = None;
        Some(StoreReply::Progress(progress, Vec::new()))
    }

    /// Gives the listing from the background once, if it is ready.
    pub(crate) fn listing_if_ready(&mut self) -> Option<StoreReply> {
        let listing = self.background_listing.as_ref()?.if_ready()?;
        self.background_listing = None;
        Some(StoreReply::Listed(self.with_unsaved(listing)))
    }

    /// The same, but it waits.
    pub(crate) fn finish_listing(&mut self) -> Option<StoreReply> {
        let listing = self.background_listing.take()?.wait()?;
        Some(StoreReply::Listed(self.with_unsaved(listing)))
    }

    fn start_listing(&mut self) -> std::io::Result<()> {
        let store = self.store.clone();
        let list = move |is_wanted: &dyn Fn() -> bool| {
            store.tidy();
            store.list_while(is_wanted)
        };
        self.background_listing = Some(Background::start(list, Arc::clone(&self.when_read))?);
        Ok(())
    }

    /// What is read must hold all that could be written.
    pub(super) fn after_flush(
        &mut self,
        read: impl FnOnce(&mut Self) -> StoreReply,
    ) -> Vec<StoreReply> {
        let mut replies = self.flush();
        replies.push(read(self));
        replies
    }

    pub(super) fn find_unfinished(&mut self) -> Vec<StoreReply> {
        let mut replies = self.flush();
        let Slot { last_save, unsaved } = &mut self.current;
        if last_save.take_if(|saved| unsaved.is_none() && has_moved_on(saved)).is_some() {
            replies.push(StoreReply::MovedOnElsewhere);
        }
        replies.push(StoreReply::LatestUnfinished(self.latest_unfinished()));
        replies
    }

    pub(super) fn list(&mut self) -> StoreReply {
        self.background_listing = None;
        StoreReply::Listed(self.with_unsaved(self.store.list()))
    }

    pub(super) fn list_latest_first(&mut self) -> StoreReply {
        // A listing in the background could miss a game that is written while it runs.
        if self.unsaved().next().is_some() {
            return self.list();
        }
        self.background_listing = None;
        let latest = self.store.list_latest(FILES_READ_AT_ONCE);
        if latest.is_partial && self.start_listing().is_err() {
            return self.list();
        }
        StoreReply::Listed(latest)
    }

    pub(super) fn progress(&mut self) -> StoreReply {
        let under_way = self.background_progress.take().and_then(Background::wait);
        let (mut progress, warnings) = under_way.unwrap_or_else(|| self.store.progress());
        for &(.., unsaved) in &self.puzzle_results {
            progress.count(unsaved);
        }
        StoreReply::Progress(progress, warnings)
    }

    /// Lists the games that wait in place of their last saves, so that they count and can go on.
    pub(super) fn with_unsaved(&self, mut listing: Listing) -> Listing {
        if self.unsaved().next().is_none() {
            return listing;
        }
        for Slot { last_save, unsaved } in self.unsaved() {
            if let Some(last) = last_save {
                listing.games.retain(|game| game.path != last.path);
            }
            listing.games.extend(unsaved.clone());
        }
        Listing::new(listing.games, listing.warnings)
    }

    fn latest_unfinished(&self) -> Option<Stored> {
        match self.unsaved().next() {
            None => self.store.latest_unfinished(),
            Some(_) => self.with_unsaved(self.store.list()).latest_unfinished(),
        }
    }
}
