//! Saves line mode's games and keeps their score. Warnings go to standard error.

use std::io::{self, Write};
use std::thread::{self, JoinHandle};

use crate::play::{Round, Scores};
use crate::store::Library;
use crate::text::{Text, Warning};

pub(super) struct Scorekeeper {
    pub(super) library: Library,
    text: &'static Text,
    /// Thousands of stored games must not hold up the first prompt.
    counting: Option<JoinHandle<Scores>>,
    scores: Scores,
    has_warned: bool,
}

impl Scorekeeper {
    pub(super) fn new(library: Library, text: &'static Text) -> Self {
        let reader = library.clone();
        let counting = thread::Builder::new().spawn(move || {
            let listing = reader.list();
            listing.warnings.iter().for_each(|warning| warn(text, warning));
            listing.scores()
        });
        Self {
            library,
            text,
            counting: counting.ok(),
            scores: Scores::default(),
            has_warned: false,
        }
    }

    pub(super) fn save(&mut self, round: &mut Round) {
        let Some(record) = round.take_unsaved() else { return };
        if record.game.is_over() {
            // Counting the stored games must end before this one joins them.
            self.scores().count(&record);
        }
        if let Err(warning) = self.library.save(record)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            warn(self.text, &warning);
        }
    }

    pub(super) fn scores(&mut self) -> &mut Scores {
        if let Some(Ok(scores)) = self.counting.take().map(JoinHandle::join) {
            self.scores = scores;
        }
        &mut self.scores
    }
}

fn warn(text: &Text, warning: &Warning) {
    let _ = writeln!(io::stderr(), "{}", text.warning(warning));
}
