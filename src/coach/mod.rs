//! Turns what the engine finds into reasons and reviews. It gives data; `text` has the words.

mod evaluation;
mod hint;
mod retry;
mod review;
mod verdicts;

pub(crate) use evaluation::{Evaluation, evaluate};
pub(crate) use hint::{Hint, Reason, hint};
pub(crate) use retry::{Attempt, Retry};
pub(crate) use review::review;
pub(crate) use verdicts::{Allowed, Lesson, Note, Review, Slip};

#[cfg(test)]
mod tests;
