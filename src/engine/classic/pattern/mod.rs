//! A board that recognises line patterns, and rates positions and moves by them.

mod answers;
mod board;
mod fouls;
mod half;
mod layout;
mod profile;
mod shape;
mod totals;
pub(crate) mod weights;

pub(crate) use board::PatternBoard;
pub(super) use half::{FREE, MARKS};
pub(crate) use profile::Threat;
pub(crate) use shape::{LineShape, ShapeTable};
pub(crate) use weights::{LOG_ODDS_UNIT, Role};
