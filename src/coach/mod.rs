//! Turns what a player could see, and what an engine finds, into hints, reviews and analyses. It
//! gives data; `text` has the words.
//!
//! [`idea`] and [`oversight`] only ask the rules. The rest add what the engine knows.

mod advice;
mod analysis;
mod attack;
mod defence;
mod fours;
mod idea;
mod lessons;
mod lines;
mod notes;
mod oversight;
mod rating;
mod retry;
mod review;
mod reviewer;
mod shortest;

pub(crate) use advice::{Evaluation, Hint, Prospect, evaluate, hint};
pub(crate) use analysis::{Analysis, Candidate, analyze};
pub(crate) use attack::Attack;
pub(crate) use defence::Defence;
pub(crate) use fours::Fours;
pub(crate) use idea::{Danger, Idea};
pub(crate) use lines::play_out;
pub(crate) use notes::{Fault, Findings, Finish, Lesson, Note};
pub(crate) use oversight::{Oversight, OversightKind, WarningSign};
pub(crate) use retry::{Attempt, Grade, Retry};
pub(crate) use review::Review;
pub(crate) use reviewer::{ReviewTime, review};

#[cfg(test)]
mod tests;
