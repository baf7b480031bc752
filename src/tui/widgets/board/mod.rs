//! The board as a widget grid: a `Square` for each cell, with lines between them.

mod grid;
mod label;
mod ruling;
mod small_boards;
mod square;
mod widget;

pub(super) use grid::Grid;
pub(crate) use label::Label;
pub(crate) use widget::{Board, Preview};
