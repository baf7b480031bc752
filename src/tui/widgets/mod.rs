//! The widgets that screens are drawn from, besides ratatui's own.

mod area;
mod banner;
mod board;
mod board_layout;
mod button_row;
mod choice_list;
pub(crate) mod look;
mod panel;
mod paragraphs;
mod sentences;
mod tree_view;
mod wood;

#[cfg(test)]
pub(super) use area::CLIPPED;
pub(super) use area::{ClickMap, centred, columns, render_lines, row_of};
pub(super) use banner::Banner;
pub(super) use board::{Board, Label, Motion, Mover, Pictures, Preview, put};
pub(super) use board_layout::BoardLayout;
pub(super) use button_row::ButtonRow;
pub(super) use choice_list::{ChoiceList, POINTER, visible_rows};
pub(super) use look::{Colours, Look};
pub(super) use panel::Panel;
pub(super) use paragraphs::Paragraphs;
pub(super) use sentences::{CentredWords, StatusLine};
pub(super) use tree_view::TreeView;
pub(super) use wood::as_on_the_board;
