//! The one place that decides how play goes: what starts or resumes a game, what to think
//! about, what to save and what counts.
//!
//! A front end sends [`Request`]s, carries out the [`Effect`]s, and shows the [`Update`]s and the
//! state. The controller itself has no I/O, thread or clock.

mod active_game;
mod analysis_board;
mod messages;
mod open_review;
mod paste;
mod puzzles;
mod requests;
mod state;
mod thinking;

pub(crate) use active_game::ActiveGame;
pub(crate) use analysis_board::AnalysisBoard;
pub(crate) use messages::{Effect, Notice, PuzzleChange, Request, Update, Wanted};
pub(crate) use open_review::OpenReview;
pub(crate) use puzzles::{OpenPuzzle, PuzzleState, Puzzles};
pub(crate) use state::{Controller, Launch};
pub(crate) use thinking::{Answer, Job, JobId, Thinker, ThinkingTime};

#[cfg(test)]
mod tests;
