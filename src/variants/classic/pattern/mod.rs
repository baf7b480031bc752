//! A board that recognises line patterns, and rates positions and moves by them.

mod answers;
mod board;
mod fouls;
mod half;
mod layout;
mod profile;
mod shape;
pub(super) mod weights;

pub(super) use board::Board;
pub(super) use half::{FREE, MARKS};
pub(super) use profile::Threat;
pub(super) use shape::{Shape, ShapeTable};
pub(super) use weights::{LOG_ODDS_UNIT, Role};
