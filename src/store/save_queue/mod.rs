//! Holds each change until it is on the disk, and tries again for as long as saving fails.
//!
//! Nothing is written before [`SaveQueue::flush`], so a burst of keys costs one write.

mod messages;
mod reading;

use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::background::{Background, WhenDone};
use super::errors::Warning;
use super::folder::{Store, has_moved_on};
use super::listing::{Listing, Stored};
use super::save_name::SaveName;
use super::slot::Slot;
use crate::game::AnyGame;
use crate::play::{Choice, Record};
use crate::puzzle::{Progress, PuzzleResult};
pub(crate) use messages::{StoreReply, StoreRequest};
pub(super) use reading::FILES_READ_AT_ONCE;

const SOONEST_RETRY: Duration = Duration::from_millis(250);
const LATEST_RETRY: Duration = Duration::from_secs(30);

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
            StoreRequest::FindUnfinished => return self.find_unfinished(),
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
}
