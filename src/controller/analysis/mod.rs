//! The analysis board, on which both sides can be moved freely. What is done there is saved as a
//! study, or as variations of the game that it came from.

mod board;
mod findings;
mod messages;
mod saving;
mod setting_up;

pub(crate) use board::AnalysisBoard;
pub(crate) use messages::{AnalysisNotice, AnalysisRequest, SetUpStep, Towards};
pub(crate) use saving::AnalysisStart;
