//! Holds each change until it is on the disk, and tries again for as long as saving fails.
//!
//! Nothing is written before [`SaveQueue::flush`], so a burst of keys costs one write.

use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use chrono::NaiveDate;

use super::background::{Background, WhenDone};
use super::errors::Warning;
use super::folder::{Store, has_moved_on};
use super::listing::{Listing, Stored};
use super::save_name::SaveName;
use super::slot::Slot;
use crate::game::AnyGame;
use crate::play::{Choice, Record};
use crate::puzzle::{Progress, PuzzleResult};

const SOONEST_RETRY: Duration = Duration::from_millis(250);
const LATEST_RETRY: Duration = Duration::from_secs(30);
/// More files than any window shows, and few enough to read in a few milliseconds.
pub(super) const FILES_READ_AT_ONCE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreRequest {
    /// The game in play has changed.
    Save(Record),
    Choose(Choice),
    /// Later saves belong to this stored game, or to a new one.
    SwitchTo(Option<Stored>),
    /// The same two for the analysis board, which is saved beside the game in play.
    SaveAnalysis(Record),
    SwitchAnalysisTo(Option<Stored>),
    Delete(Stored),
    List,
    /// Lists the latest games at once. If there are more, the whole listing follows.
    ListLatestFirst,
    FindUnfinished,
    /// With the position that was set.
    SavePuzzleResult(AnyGame, PuzzleResult),
    LoadProgress,
    TellDate,
}

#[derive(Clone, Debug)]
pub(crate) enum StoreReply {
    Listed(Listing),
    /// This game has ended, and no listing so far has had its result.
    Finished(Record),
    /// Another copy of the program has played on in the game in play, or deleted it.
    MovedOnElsewhere,
    /// The same, but play has gone on here too. This game, which has that seed, is saved as practice.
    Forked {
        seed: u64,
    },
    LatestUnfinished(Option<Stored>),
    Progress(Progress, Vec<Warning>),
    Date(NaiveDate),
    /// Whether everything is now on the disk.
    Saved(Result<(), Warning>),
    Warning(Warning),
}

pub(crate) struct SaveQueue {
    store: Store,
    current: Slot,
    analysis: Slot,
    /// Games that were finished or left before they could be written, the oldest first.
    earlier: Vec<Slot>,
    choices: Vec<Choice>,
    puzzle_results: Vec<(SaveName, AnyGame, PuzzleResult)>,
    failing_since: Option<Instant>,
    background_listing: Option<Background<Listing>>,
    background_progress: Option<Background<(Progress, Vec<Warning>)>>,
    when_read: WhenDone,
}

impl SaveQueue {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            store,
            current: Slot::default(),
            analysis: Slot::default(),
            earlier: Vec::new(),
            choices: Vec::new(),
            puzzle_results: Vec::new(),
            failing_since: None,
            background_listing: None,
            background_progress: None,
            when_read: Arc::new(|| {}),
        }
    }

    pub(crate) fn handle(&mut self, request: StoreRequest) -> Vec<StoreReply> {
        match request {
            StoreRequest::Save(record) => return self.save(record),
            StoreRequest::Choose(choice) => {
                self.choices.retain(|other| discriminant(other) != discriminant(&choice));
                self.choices.push(choice);
            }
            StoreRequest::SwitchTo(game) => self.switch_to(game),
            StoreRequest::SaveAnalysis(record) => self.analysis.take_analysis(record),
            StoreRequest::SwitchAnalysisTo(game) => self.switch_analysis_to(game),
            StoreRequest::Delete(game) => {
                return Vec::from_iter(self.delete(game).err().map(StoreReply::Warning));
            }
            StoreRequest::List => return self.after_flush(Self::list),
            StoreRequest::ListLatestFirst => return self.after_flush(Self::list_latest_first),
            StoreRequest::SavePuzzleResult(game, result) => {
                self.puzzle_results.push((SaveName::after(None), game, result))
            }
            StoreRequest::LoadProgress => return self.after_flush(Self::progress),
            StoreRequest::TellDate => return vec![StoreReply::Date(self.store.today())],
            StoreRequest::FindUnfinished => {
                return self.find_unfinished();
            }
        }
        Vec::new()
    }

    /// Writes all that waits. It stops at the first failure, and keeps the rest for the next call.
    pub(crate) fn flush(&mut self) -> Vec<StoreReply> {
        if self.choices.is_empty()
            && self.unsaved().next().is_none()
            && self.puzzle_results.is_empty()
            && self.failing_since.is_none()
        {
            return Vec::new();
        }
        let mut replies = Vec::new();
        let written = self.write_games().and_then(|()| self.write_puzzle_results());
        let result = written.and_then(|()| match self.write_choices() {
            // Trying again would not mend a damaged file.
            Err(warning @ Warning::Damaged(..)) => {
                self.choices.clear();
                replies.push(StoreReply::Warning(warning));
                Ok(())
            }
            result => result,
        });
        self.failing_since = match result {
            Err(Warning::NotSaved(_)) => self.failing_since.or_else(|| Some(Instant::now())),
            _ => None,
        };
        replies.push(StoreReply::Saved(result));
        replies
    }

    /// How soon to flush again if nothing else happens. The wait grows while saving fails.
    pub(crate) fn retry_after(&self) -> Option<Duration> {
        Some((self.failing_since?.elapsed() / 4).clamp(SOONEST_RETRY, LATEST_RETRY))
    }

    /// After a flush, those that could not be written.
    pub(crate) fn unsaved_games(&self) -> impl Iterator<Item = &Record> {
        self.unsaved().filter_map(|slot| Some(&slot.unsaved.as_ref()?.record))
    }

    /// Whether a move waits to be written, and not only a setting, a clock or a note of advice.
    pub(crate) fn has_unsaved_move(&self) -> bool {
        let Slot { last_save, unsaved } = &self.current;
        let is_new = |game: &Stored| {
            last_save.as_ref().is_none_or(|last| {
                (last.record.game(), last.record.swap2) != (game.record.game(), game.record.swap2)
            })
        };
        !self.earlier.is_empty()
            || !self.puzzle_results.is_empty()
            || unsaved.as_ref().is_some_and(is_new)
    }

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
    fn after_flush(&mut self, read: impl FnOnce(&mut Self) -> StoreReply) -> Vec<StoreReply> {
        let mut replies = self.flush();
        replies.push(read(self));
        replies
    }

    fn find_unfinished(&mut self) -> Vec<StoreReply> {
        let mut replies = self.flush();
        let Slot { last_save, unsaved } = &mut self.current;
        if last_save.take_if(|saved| unsaved.is_none() && has_moved_on(saved)).is_some() {
            replies.push(StoreReply::MovedOnElsewhere);
        }
        replies.push(StoreReply::LatestUnfinished(self.latest_unfinished()));
        replies
    }

    fn list(&mut self) -> StoreReply {
        self.background_listing = None;
        StoreReply::Listed(self.with_unsaved(self.store.list()))
    }

    fn list_latest_first(&mut self) -> StoreReply {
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

    fn progress(&mut self) -> StoreReply {
        let under_way = self.background_progress.take().and_then(Background::wait);
        let (mut progress, warnings) = under_way.unwrap_or_else(|| self.store.progress());
        for &(.., unsaved) in &self.puzzle_results {
            progress.count(unsaved);
        }
        StoreReply::Progress(progress, warnings)
    }

    fn save(&mut self, mut record: Record) -> Vec<StoreReply> {
        let mut replies = Vec::new();
        // One game must not count twice, nor be lost on time in a window that was left open.
        if !record.practice && self.current.last_save.as_ref().is_some_and(has_moved_on) {
            record.practice = true;
            replies.push(StoreReply::Forked { seed: record.seed });
        }
        let previous = self.current.latest();
        let name = Some(SaveName::after(previous.and_then(|game| game.name)));
        if record.is_over() && !previous.is_some_and(|game| game.record.is_over()) {
            // A listing that ran on while this game was written might count it, or might not.
            replies.extend(self.finish_listing());
            replies.push(StoreReply::Finished(record.clone()));
        }
        let is_settled = record.is_settled();
        self.current.unsaved = Some(Stored { name, ..Stored::unfiled(record) });
        if is_settled {
            self.switch_to(None);
        }
        replies
    }

    fn switch_analysis_to(&mut self, game: Option<Stored>) {
        let left = std::mem::take(&mut self.analysis);
        if left.unsaved.is_some() {
            self.earlier.push(left);
        }
        // The controller does not know the file of a game that has just ended.
        let found = game.and_then(|game| match (game.name, &game.path) {
            (None, None) => {
                let mut latest =
                    self.with_unsaved(self.store.list_latest(FILES_READ_AT_ONCE)).games.into_iter();
                latest.find(|other| other.record == game.record)
            }
            _ => Some(game),
        });
        if let Some(game) = found {
            self.analysis = self.take_slot_of(game);
        }
    }

    /// Play never changes a settled game, so what follows from one is a new game.
    fn switch_to(&mut self, game: Option<Stored>) {
        let left = std::mem::take(&mut self.current);
        if left.unsaved.is_some() {
            self.earlier.push(left);
        }
        if let Some(game) = game.filter(|game| !game.record.is_settled()) {
            self.current = self.take_slot_of(game);
        }
    }

    fn delete(&mut self, mut game: Stored) -> Result<(), Warning> {
        // Only the whole listing knows of every copy.
        if let Some(whole) = self.background_listing.take().and_then(Background::wait)
            && let Some(listed) = whole.games.into_iter().find(|listed| listed.path == game.path)
        {
            game = listed;
        }
        if self.current.unsaved.as_ref() == Some(&game) {
            self.switch_to(None);
        }
        self.switch_analysis_to(None);
        self.take_slot_of(game).last_save.map_or(Ok(()), |saved| self.store.delete(&saved))
    }

    fn take_slot_of(&mut self, game: Stored) -> Slot {
        if let Some(index) =
            self.earlier.iter().position(|slot| slot.unsaved.as_ref() == Some(&game))
        {
            return self.earlier.remove(index);
        }
        // It may have been written since it was listed as waiting.
        let written = || self.store.list().games.into_iter().find(|other| other.name == game.name);
        let last_save = if game.path.is_some() { Some(game.clone()) } else { written() };
        Slot { last_save, unsaved: None }
    }

    fn write_games(&mut self) -> Result<(), Warning> {
        self.current.write(&self.store)?;
        self.analysis.write(&self.store)?;
        while let Some(slot) = self.earlier.last_mut() {
            slot.write(&self.store)?;
            self.earlier.pop();
        }
        Ok(())
    }

    fn write_puzzle_results(&mut self) -> Result<(), Warning> {
        while let Some((name, game, result)) = self.puzzle_results.first() {
            self.store.save_puzzle_result(*name, game, *result)?;
            self.puzzle_results.remove(0);
        }
        Ok(())
    }

    fn write_choices(&mut self) -> Result<(), Warning> {
        if !self.choices.is_empty() {
            self.store.save_choices(&self.choices)?;
            self.choices.clear();
        }
        Ok(())
    }

    fn unsaved(&self) -> impl Iterator<Item = &Slot> {
        self.earlier
            .iter()
            .chain([&self.current, &self.analysis])
            .filter(|slot| slot.unsaved.is_some())
    }

    /// Lists the games that wait in place of their last saves, so that they count and can go on.
    fn with_unsaved(&self, mut listing: Listing) -> Listing {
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
