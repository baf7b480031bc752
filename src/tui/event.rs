//! What goes into the app, and what comes out.

use ratatui::layout::{Position, Size};

use super::keys::Key;
use super::thinking::{Answer, Job, JobId};
use crate::play::Record;
use crate::store::{Listing, Settings, Stored};
use crate::text::Warning;

#[derive(Clone, Debug)]
pub(super) enum Event {
    Key(Key),
    Click(Position),
    Resize(Size),
    Answer(JobId, Answer),
    Listed(Listing),
    LatestUnfinished(Option<Stored>),
    Warning(Warning),
}

/// Work that the app leaves to the event loop.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Effect {
    /// Drops any job under way, and starts this one.
    Think(JobId, Job),
    StopThinking,
    Store(Errand),
    Repaint,
    Suspend,
    Quit,
}

/// An effect on the library.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Errand {
    Save(Record),
    SaveSettings(Settings),
    /// Later saves belong to this stored game, or to a new one.
    SwitchTo(Option<Stored>),
    Delete(Stored),
    List,
    FindLatestUnfinished,
}
