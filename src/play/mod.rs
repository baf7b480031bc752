//! What a game in progress is made of: who plays which mark, undo and redo, the scores and the settings.

mod clock;
mod ladder;
mod language;
mod names;
mod players;
mod record;
mod remote;
mod round;
mod scores;
mod series;
mod settings;
mod study;

pub(crate) use clock::{Clock, TimeControl};
pub(crate) use ladder::NextStep;
pub(crate) use language::Language;
pub(crate) use names::{Name, Names, Person};
pub(crate) use players::{Opponent, Players, Seat};
pub(crate) use record::{Outcome, Record};
pub(crate) use remote::{
    Act, ActError, Code, Endpoint, Invitation, InvitationError, LinkRole, Offer, SavedLink, Terms,
};
pub(crate) use round::{Round, Turn};
pub(crate) use scores::{Rivals, Scores, Tally};
pub(crate) use series::Series;
pub(crate) use settings::{Choice, Opening, Settings, Setup, Starter};
pub(crate) use study::RecordKind;

#[cfg(test)]
mod tests;
