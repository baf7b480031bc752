//! The inside of one cell, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use unicode_width::UnicodeWidthChar;

use super::label::Label;
use crate::game::Mark;
use crate::text::width;
use crate::tui::widgets::area::columns;
use crate::tui::widgets::look;

/// Each file holds one block of `|X|O|` rows for each height of cell.
const PICTURES: &str = include_str!("../../../../assets/marks.txt");
const ASCII_PICTURES: &str = include_str!("../../../../assets/marks-ascii.txt");
/// The heights of cell that have a picture, tallest first.
pub(super) const PICTURE_HEIGHTS: [u16; 8] = [15, 11, 9, 7, 5, 4, 3, 2];

pub(super) struct Square {
    pub(super) area: Rect,
    pub(super) ascii: bool,
}

/// Each has a shape of its own, so none depends on colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Cursor,
    LastMove,
    Highlighted,
    Winning,
    Held,
    /// The held piece can slide here.
    Reachable,
}

impl Square {
    pub(super) fn mark(&self, buffer: &mut Buffer, mark: Mark) {
        if self.area.height == 1 {
            return self.write(buffer, &mark.to_string(), look::of_mark(mark));
        }
        for (y, row) in self.picture(mark) {
            self.centre_in_row(buffer, y, row, look::of_mark(mark));
        }
    }

    /// A mark in light shading, or in lower case where shading would lose its shape.
    pub(super) fn fading_mark(&self, buffer: &mut Buffer, mark: Mark) {
        if self.area.height < 3 {
            return self.write(buffer, &mark.to_string().to_lowercase(), look::of_mark(mark).dim());
        }
        for (y, row) in self.picture(mark) {
            self.centre_in_row(buffer, y, &row.replace(|c| c != ' ', "░"), look::of_mark(mark));
        }
    }

    pub(super) fn write(&self, buffer: &mut Buffer, text: &str, style: Style) {
        self.centre_in_row(buffer, self.middle_row(), text, style);
    }

    /// A sign of two characters in a cell of one borrows the gap to its right.
    pub(super) fn annotate(&self, buffer: &mut Buffer, label: &Label) {
        let in_full = label.in_full();
        let fits = width(&in_full) + 2 <= self.area.width.into();
        self.write(buffer, if fits { &in_full } else { &label.sign }, label.style);
    }

    pub(super) fn emphasise(&self, buffer: &mut Buffer, emphasis: Emphasis, style: Style) {
        let (top, bottom) = (self.area.y, self.area.bottom() - 1);
        let is_roomy = self.area.width > 11;
        match (emphasis, self.area.height) {
            (Emphasis::Cursor, 1) => self.flank(buffer, top, ["[", "]"], style),
            (Emphasis::Cursor, _) => {
                self.flank(buffer, top, if is_roomy { ["┏━", "━┓"] } else { ["┏", "┓"] }, style);
                self.flank(buffer, bottom, if is_roomy { ["┗━", "━┛"] } else { ["┗", "┛"] }, style);
            }
            (Emphasis::LastMove, 1) => self.flank(buffer, top, ["(", ")"], style),
            (Emphasis::LastMove, _) => self.flank(buffer, self.middle_row(), ["►", "◄"], style),
            (Emphasis::Highlighted, _) => {
                self.flank(buffer, top, ["!", "!"], style);
                self.flank(buffer, bottom, ["!", "!"], style);
            }
            (Emphasis::Held, _) => {
                self.flank(buffer, self.middle_row(), ["^", "^"], style);
                buffer.set_style(self.area, style);
            }
            (Emphasis::Reachable, _) => {
                let around_the_centre =
                    Rect::new(self.area.x + self.area.width / 2 - 1, self.middle_row(), 3, 1);
                Self { area: around_the_centre, ..*self }.flank(
                    buffer,
                    self.middle_row(),
                    ["{", "}"],
                    style,
                );
            }
            (Emphasis::Winning, _) => {
                self.flank(buffer, top, ["*", "*"], style);
                self.flank(buffer, bottom, ["*", "*"], style);
                buffer.set_style(self.area, style.reversed());
            }
        }
    }

    /// Writes at both ends of a row. A cell of one character borrows the gaps beside it.
    fn flank(&self, buffer: &mut Buffer, y: u16, [left, right]: [&str; 2], style: Style) {
        let outside = u16::from(self.area.width == 1);
        put(buffer, self.area.x - outside, y, left, style);
        put(buffer, self.area.right() + outside - columns(width(right)), y, right, style);
    }

    fn centre_in_row(&self, buffer: &mut Buffer, y: u16, text: &str, style: Style) {
        let x = self.area.x + self.area.width.saturating_sub(columns(width(text))) / 2;
        put(buffer, x, y, text, style);
    }

    fn middle_row(&self) -> u16 {
        self.area.y + (self.area.height - 1) / 2
    }

    /// The rows of the largest picture of a mark that fits, each with where it goes.
    fn picture(&self, mark: Mark) -> impl Iterator<Item = (u16, &'static str)> {
        let mut heights = PICTURE_HEIGHTS.into_iter().filter(|&height| height <= self.area.height);
        let (height, rows_before) = (heights.next().unwrap_or(0), heights.sum::<u16>());
        let file = if self.ascii { ASCII_PICTURES } else { PICTURES };
        let rows = file.lines().filter(|line| !line.is_empty()).skip(rows_before.into());
        let top = self.area.y + (self.area.height - height) / 2;
        (top..top + height).zip(rows.filter_map(move |line| line.split('|').nth(1 + mark as usize)))
    }
}

/// Writes in place of whatever was there. `Buffer::set_string` would panic outside the buffer, and
/// spends most of a frame's time on finding graphemes, which a board has no need of.
pub(super) fn put(buffer: &mut Buffer, mut x: u16, y: u16, text: &str, style: Style) {
    for character in text.chars() {
        if let Some(place) = buffer.cell_mut((x, y)) {
            place.reset();
            place.set_char(character).set_style(style);
        }
        x = x.saturating_add(columns(character.width().unwrap_or(1)));
    }
}
