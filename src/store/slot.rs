//! One game or study: what the disk has of it, and what it should have.

use super::errors::Warning;
use super::folder::{Store, has_moved_on};
use super::listing::Stored;
use super::save_name::SaveName;
use crate::play::Record;

#[derive(Default)]
pub(super) struct Slot {
    pub(super) last_save: Option<Stored>,
    pub(super) unsaved: Option<Stored>,
}

impl Slot {
    pub(super) fn latest(&self) -> Option<&Stored> {
        self.unsaved.as_ref().or(self.last_save.as_ref())
    }

    /// A game keeps its name, and so its place among the results. With no file, it becomes a study.
    pub(super) fn take_analysis(&mut self, record: Record) {
        self.unsaved = Some(match self.latest() {
            Some(game) if !game.record.is_a_study() => {
                Stored { name: game.name, ..Stored::unfiled(record) }
            }
            previous => as_study(record, previous.and_then(|study| study.name)),
        });
    }

    /// Another copy of the program may have analysed this game too. Then its file is left to that one.
    fn fork_if_changed_elsewhere(&mut self) {
        let is_in_other_hands = |last: &mut Stored| {
            last.record.is_settled() && !last.record.is_a_study() && has_moved_on(last)
        };
        if self.unsaved.is_some() && self.last_save.take_if(is_in_other_hands).is_some() {
            self.unsaved = self.unsaved.take().map(|game| as_study(game.record, None));
        }
    }

    pub(super) fn write(&mut self, store: &Store) -> Result<(), Warning> {
        self.fork_if_changed_elsewhere();
        if let Some(game) = &self.unsaved {
            store.save_game(game, &mut self.last_save)?;
            self.unsaved = None;
        }
        Ok(())
    }
}

fn as_study(record: Record, last_name: Option<SaveName>) -> Stored {
    Stored { name: Some(SaveName::after(last_name)), ..Stored::unfiled(record.into_study()) }
}
