//! Carries out the controller's effects in line mode, one after another on this thread.

use std::io::{self, Write};
use std::time::Instant;

use crate::coach::Note;
use crate::controller::{Answer, Controller, Effect, Job, JobId, Launch, OpenReview, Thinker};
use crate::engine::SearchControl;
use crate::link::Sockets;
use crate::store::{SaveQueue, Store, StoreReply, Warning};
use crate::text::Texts;

pub(super) struct Driver {
    pub(super) controller: Controller,
    text: Texts,
    saves: SaveQueue,
    thinker: Thinker,
    /// The one that waits to be run.
    pub(super) job: Option<(JobId, Job)>,
    sockets: Sockets,
    /// What was last said about saving, so that it is not said after every move.
    save_failure: Option<Warning>,
}

impl Driver {
    pub(super) fn start(
        launch: Launch,
        store: Store,
        text: Texts,
        sockets: Sockets,
    ) -> io::Result<Self> {
        if let Some(warning) = &launch.warning {
            warn(text, warning);
        }
        let mut saves = SaveQueue::new(store);
        saves.list_in_background(|| {})?;
        let thinker = Thinker::blocking(launch.thinking_time);
        Ok(Self {
            controller: Controller::new(launch),
            text,
            saves,
            thinker,
            job: None,
            sockets,
            save_failure: None,
        })
    }

    /// Does all that the store is asked for, and then all that the link is.
    pub(super) fn save(&mut self) {
        let mut link_commands = Vec::new();
        loop {
            let mut replies = Vec::new();
            let effects = self.controller.take_effects();
            let is_last_pass = effects.is_empty();
            for effect in effects {
                match effect {
                    Effect::Think(id, wanted) => self.job = Some((id, wanted)),
                    Effect::StopThinking => self.job = None,
                    Effect::Link(command) => link_commands.push(command),
                    Effect::Store(request) => replies.extend(self.saves.handle(*request)),
                }
            }
            if is_last_pass {
                replies = self.saves.flush();
                replies.extend(self.saves.listing_if_ready());
            }
            self.accept(replies);
            if is_last_pass {
                return link_commands
                    .into_iter()
                    .for_each(|command| self.sockets.carry_out(command));
            }
        }
    }

    pub(super) fn take_link_event(&mut self) {
        if let Some(event) = self.sockets.next_event() {
            self.controller.accept_link_event(event);
            self.save();
        }
    }

    /// Passes on each final note of a review, once the controller has it.
    pub(super) fn think(
        &mut self,
        id: JobId,
        job: &Job,
        mut on_note: impl FnMut(&OpenReview, &Note),
    ) {
        let mut began = Instant::now();
        self.thinker.run(job, &SearchControl::default(), |answer| {
            self.controller.tick_after_work(began.elapsed(), job.most_time.unwrap_or_default());
            began = Instant::now();
            let finished = match &answer {
                Answer::Findings(index, findings) if findings.is_final => Some(*index),
                _ => None,
            };
            self.controller.accept_answer(id, answer);
            if let Some(open) = self.controller.review()
                && let Some(note) = finished.and_then(|index| open.review.notes.get(index))
            {
                on_note(open, note);
            }
        });
    }

    /// Makes the scores complete, and names any damaged file.
    pub(super) fn finish_listing(&mut self) {
        let reply = self.saves.finish_listing();
        self.accept(reply);
    }

    pub(super) fn print_unsaved_games(&self) {
        for line in self.text.unsaved_games(&self.saves) {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }

    fn accept(&mut self, replies: impl IntoIterator<Item = StoreReply>) {
        for reply in replies {
            let warnings = match &reply {
                StoreReply::Listed(listing) => &listing.warnings[..],
                StoreReply::Progress(_, warnings) => warnings,
                StoreReply::Warning(warning) => std::slice::from_ref(warning),
                StoreReply::Saved(result)
                    if result.as_ref().err() != self.save_failure.as_ref() =>
                {
                    self.save_failure = result.clone().err();
                    self.save_failure.as_slice()
                }
                _ => &[],
            };
            for warning in warnings {
                warn(self.text, warning);
            }
            self.controller.accept_reply(reply);
        }
    }
}

fn warn(text: Texts, warning: &Warning) {
    let _ = writeln!(io::stderr(), "{}", text.warning(warning));
}
