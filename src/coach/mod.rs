//! Turns what an engine finds into hints and reviews. It gives data; `text` has the words.

mod advice;
mod notes;
mod retry;
mod review;

pub(crate) use advice::{Evaluation, Hint, Reason, evaluate, hint};
pub(crate) use notes::{Allowed, Fault, Note, Review};
pub(crate) use retry::{Attempt, Retry};
pub(crate) use review::review;

#[cfg(test)]
mod tests;
