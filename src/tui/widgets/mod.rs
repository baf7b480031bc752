//! The parts that screens are drawn from.

pub(super) mod board;
mod canvas;
pub(super) mod list;
pub(super) mod look;
pub(super) mod panel;
pub(super) mod stage;

pub(super) use canvas::{Canvas, centred, columns, row_of};
pub(super) use look::Look;
