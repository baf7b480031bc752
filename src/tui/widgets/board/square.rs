//! The inside of one cell, at any size.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthChar;

use super::label::Label;
use super::pictures::Pictures;
use crate::game::Mark;
use crate::text::width;
use crate::tui::widgets::area::columns;
use crate::tui::widgets::look;

pub(super) struct Square {
    area: Rect,
}

/// Each has a shape of its own, so none depends on colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Cursor,
    LastMove,
    Highlighted,
    Held,
    /// The held piece can slide here.
    Reachable,
}

impl Square {
    pub(super) fn new(area: Rect) -> Self {
        Self { area }
    }

    pub(super) fn mark(&self, buffer: &mut Buffer, pictures: &Pictures, mark: Mark, style: Style) {
        self.paint(buffer, pictures.rows(mark, self.area.height), style, Some);
    }

    /// A mark in light shading, or in lower case where shading would lose its shape. As `gone`
    /// rises from 0 to 1, it crumbles away.
    pub(super) fn fading_mark(
        &self,
        buffer: &mut Buffer,
        pictures: &Pictures,
        mark: Mark,
        gone: f32,
    ) {
        if self.area.height < 3 {
            let letter = if gone < 0.5 { &mark.to_string().to_lowercase() } else { "·" };
            return self.write(buffer, letter, look::of_mark(mark));
        }
        let mut specks = (0..5u8).cycle().step_by(3);
        self.paint(buffer, pictures.rows(mark, self.area.height), look::of_mark(mark), |_| {
            match f32::from(specks.next()?) / 5.0 - gone {
                0.0.. => Some('░'),
                -0.3.. => Some('·'),
                _ => None,
            }
        });
    }

    pub(super) fn number(&self, buffer: &mut Buffer, number: usize, style: Style) {
        let digits = match self.area.width {
            1 => (number % 100).to_string(),
            3 => format!("{number:>2}"),
            _ => format!("{number:^3}"),
        };
        self.write(buffer, &digits, style);
    }

    pub(super) fn write(&self, buffer: &mut Buffer, text: &str, style: Style) {
        put(buffer, self.left_of(text), self.middle_row(), text, style);
    }

    /// A sign of two characters in a cell of one borrows the gap to its right.
    pub(super) fn annotate(&self, buffer: &mut Buffer, label: &Label) {
        let in_full = label.in_full();
        let fits = width(&in_full) + 2 <= self.area.width.into();
        self.write(buffer, if fits { &in_full } else { &label.sign }, label.style);
    }

    pub(super) fn emphasise(&self, buffer: &mut Buffer, emphasis: Emphasis, style: Style) {
        let (top, middle, bottom) = (self.area.y, self.middle_row(), self.area.bottom() - 1);
        let is_roomy = self.area.width > 11;
        match (emphasis, self.area.height) {
            (Emphasis::Cursor, 1) => self.flank(buffer, top, ["[", "]"], style),
            (Emphasis::Cursor, _) => {
                self.flank(buffer, top, if is_roomy { ["┏━", "━┓"] } else { ["┏", "┓"] }, style);
                self.flank(buffer, bottom, if is_roomy { ["┗━", "━┛"] } else { ["┗", "┛"] }, style);
            }
            (Emphasis::LastMove, 1) => self.flank(buffer, top, ["(", ")"], style),
            (Emphasis::LastMove, _) => self.flank(buffer, middle, ["►", "◄"], style),
            (Emphasis::Highlighted, _) => {
                self.flank(buffer, top, ["!", "!"], style);
                self.flank(buffer, bottom, ["!", "!"], style);
            }
            (Emphasis::Held, _) => {
                self.flank(buffer, middle, ["^", "^"], style);
                buffer.set_style(self.area, style);
            }
            (Emphasis::Reachable, _) => {
                Self::new(Rect::new(self.left_of("."), middle, 1, 1)).flank(
                    buffer,
                    middle,
                    ["{", "}"],
                    style,
                );
            }
        }
    }

    /// Writes at both ends of a row. A cell of one character borrows the gaps beside it.
    fn flank(&self, buffer: &mut Buffer, y: u16, [left, right]: [&str; 2], style: Style) {
        let outside = u16::from(self.area.width == 1);
        put_clear_of_digits(buffer, self.area.x - outside, y, left, style);
        let x = self.area.right() + outside - columns(width(right));
        put_clear_of_digits(buffer, x, y, right, style);
    }

    /// Draws a picture in the middle, through `ink`. What lies behind it shows through its spaces.
    fn paint(
        &self,
        buffer: &mut Buffer,
        rows: Vec<&str>,
        style: Style,
        mut ink: impl FnMut(char) -> Option<char>,
    ) {
        let top = self.area.y + (self.area.height - columns(rows.len())) / 2;
        for (y, row) in (top..).zip(rows) {
            for (x, character) in (self.left_of(row)..).zip(row.chars()).filter(|&(_, c)| c != ' ')
            {
                if let Some(inked) = ink(character) {
                    put(buffer, x, y, inked.encode_utf8(&mut [0; 4]), style);
                }
            }
        }
    }

    fn left_of(&self, centred: &str) -> u16 {
        self.area.x + self.area.width.saturating_sub(columns(width(centred))) / 2
    }

    fn middle_row(&self) -> u16 {
        self.area.y + (self.area.height - 1) / 2
    }
}

/// To cover one digit would leave a wrong number.
pub(super) fn put_clear_of_digits(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    let symbol = buffer.cell((x, y)).map_or("", |cell| cell.symbol());
    if !symbol.starts_with(|c: char| c.is_ascii_digit()) {
        put(buffer, x, y, text, style);
    }
}

/// Writes in place of whatever was there. `Buffer::set_string` would panic outside the buffer, and
/// spends most of a frame's time on finding graphemes, which a board has no need of.
pub(crate) fn put(buffer: &mut Buffer, mut x: u16, y: u16, text: &str, style: Style) {
    for character in text.chars() {
        if let Some(place) = buffer.cell_mut((x, y)) {
            place.reset();
            place.set_char(character).set_style(style);
        }
        x = x.saturating_add(columns(character.width().unwrap_or(1)));
    }
}
