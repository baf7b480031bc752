//! Turns what an engine finds into hints, reviews and analyses. It gives data; `text` has the words.

mod advice;
mod analysis;
mod lessons;
mod lines;
mod notes;
mod retry;
mod review;

pub(crate) use advice::{Evaluation, Hint, Reason, evaluate, hint};
pub(crate) use analysis::{Analysis, Candidate, analyze};
pub(crate) use lines::play_out;
pub(crate) use notes::{Allowed, Fault, Lesson, Note, Review};
pub(crate) use retry::{Attempt, Retry};
pub(crate) use review::{ReviewTime, review};

#[cfg(test)]
mod tests;
