//! The board as a widget grid: a `Square` for each cell, with lines between them.

mod go_board;
mod grid;
mod label;
mod large_stones;
mod motion;
mod pictures;
mod preview;
mod ruling;
mod small_boards;
mod square;
mod stroke;
mod widget;

pub(super) use grid::Grid;
pub(crate) use label::Label;
pub(crate) use motion::{Motion, Mover};
pub(crate) use pictures::Pictures;
pub(crate) use preview::Preview;
pub(crate) use square::put;
pub(crate) use widget::Board;
