//! The one place that decides how play goes: what starts or resumes a game, what to think
//! about, what to save and what counts.
//!
//! A front end sends [`Request`]s, carries out the [`Effect`]s, and shows the [`Update`]s and the
//! [`Mode`]. The controller itself has no I/O, thread or clock.

mod active_game;
mod analysis;
mod by_message;
mod clock;
mod coaching;
mod endings;
mod games;
mod messages;
mod mode;
mod open_puzzle;
mod open_review;
mod paste;
mod puzzles;
mod remote;
mod remote_game;
mod replies;
mod requests;
mod state;
mod thinker;
mod thinking;

pub(crate) use active_game::ActiveGame;
pub(crate) use analysis::{
    AnalysisBoard, AnalysisNotice, AnalysisRequest, AnalysisStart, SetUpStep, Towards,
};
pub(crate) use by_message::Receipt;
pub(crate) use clock::CLOCK_TICK;
pub(crate) use messages::{Difficulty, Effect, Notice, PuzzleChange, PuzzleKind, Request, Update};
pub(crate) use mode::Mode;
pub(crate) use open_puzzle::{OpenPuzzle, PuzzleState};
pub(crate) use open_review::OpenReview;
pub(crate) use puzzles::Puzzles;
pub(crate) use remote::Lobby;
pub(crate) use state::{Controller, Launch};
pub(crate) use thinker::Thinker;
pub(crate) use thinking::{Answer, Job, JobId, ThinkingTime};

#[cfg(test)]
mod tests;
