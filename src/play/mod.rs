//! What a game in progress is made of: who plays which mark, undo and redo, the scores and the settings.

mod ladder;
mod language;
mod record;
mod round;
mod scores;
mod series;
mod settings;

pub(crate) use ladder::NextStep;
pub(crate) use language::Language;
pub(crate) use record::{Outcome, Players, Record};
pub(crate) use round::{Round, Turn};
pub(crate) use scores::{Scores, Tally};
pub(crate) use series::Series;
pub(crate) use settings::{Choice, Opening, Opponent, Settings, Setup, Starter};

#[cfg(test)]
mod tests;
