//! The widgets that screens are drawn from, besides ratatui's own.

mod area;
mod board;
mod board_layout;
mod choice_list;
pub(crate) mod look;
mod panel;

#[cfg(test)]
pub(super) use area::CLIPPED;
pub(super) use area::{ClickMap, centred, columns, render_lines, row_of};
pub(super) use board::{Board, Label, Motion, Pictures, Preview, put};
pub(super) use board_layout::BoardLayout;
pub(super) use choice_list::{ChoiceList, POINTER, visible_rows};
pub(super) use look::Look;
pub(super) use panel::Panel;
