//! Runs the app's errands to the library.

use super::event::{Errand, Event};
use crate::play::Record;
use crate::store::{Library, Listing, Settings};

/// A burst of keys can change a game many times between two frames. Only the last state before
/// each frame is written, since nothing earlier was ever shown.
pub(super) struct Keeper {
    library: Library,
    unsaved_game: Option<Record>,
    unsaved_settings: Option<Settings>,
    has_listed: bool,
}

impl Keeper {
    pub(super) fn new(library: Library) -> Self {
        Self { library, unsaved_game: None, unsaved_settings: None, has_listed: false }
    }

    /// Reading every game is slow when there are thousands, so the first time is for another thread.
    pub(super) fn first_listing(&self) -> impl FnOnce() -> Listing + use<> {
        let library = self.library.clone();
        move || library.list()
    }

    /// That first listing is out of date if another has been made since.
    pub(super) fn accept_first(&mut self, listing: Listing) -> Option<Event> {
        (!std::mem::replace(&mut self.has_listed, true)).then_some(Event::Listed(listing))
    }

    pub(super) fn run(&mut self, errand: Errand) -> Vec<Event> {
        let can_wait = matches!(errand, Errand::Save(_) | Errand::SaveSettings(_));
        let mut events = if can_wait { Vec::new() } else { self.flush() };
        match errand {
            Errand::Save(record) if record.game.is_over() => {
                self.unsaved_game = Some(record);
                events.extend(self.flush());
                // The other thread may or may not see this game, so its count cannot be trusted.
                if !self.has_listed {
                    events.extend(self.run(Errand::List));
                }
            }
            Errand::Save(record) => self.unsaved_game = Some(record),
            Errand::SaveSettings(settings) => self.unsaved_settings = Some(settings),
            Errand::SwitchTo(game) => self.library.switch_to(game),
            Errand::Delete(game) => {
                events.extend(self.library.delete(&game).err().map(Event::Warning))
            }
            Errand::List => {
                self.has_listed = true;
                events.push(Event::Listed(self.library.list()));
            }
            Errand::FindLatestUnfinished => {
                events.push(Event::LatestUnfinished(self.library.latest_unfinished()));
            }
        }
        events
    }

    /// Whether all that waits is a note that the player had advice, which no frame has to wait for.
    pub(super) fn has_saved_every_move(&self) -> bool {
        self.unsaved_game.as_ref().is_none_or(|record| self.library.holds(&record.game))
    }

    pub(super) fn flush(&mut self) -> Vec<Event> {
        let settings = self.unsaved_settings.take().map(|s| self.library.save_settings(&s));
        let game = self.unsaved_game.take().map(|record| self.library.save(record));
        [settings, game].into_iter().flatten().filter_map(Result::err).map(Event::Warning).collect()
    }
}
