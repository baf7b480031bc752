//! Line mode: a dialogue in plain text, for pipes, dumb terminals and screen readers.

mod analysis;
mod analysis_words;
mod conversation;
mod diagram;
mod dialogue;
mod driver;
mod game;
mod keyboard;
mod keyword;
mod listening;
mod lobby;
mod menu;
mod puzzles;
mod script;

pub(crate) use dialogue::run;
