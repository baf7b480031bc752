//! A few centred paragraphs in the middle of a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::area::{centred, columns, render_lines};
use crate::text::wrap;

const WIDEST: u16 = 74;

/// Where there is no room for all of them, the last are left out.
pub(crate) struct Paragraphs {
    room: Size,
    all: Vec<Vec<Line<'static>>>,
}

impl Paragraphs {
    pub(crate) fn within(area: Rect) -> Self {
        Self { room: area.as_size(), all: Vec::new() }
    }

    pub(crate) fn with(mut self, words: &str, style: Style) -> Self {
        let lines = wrap(words, self.room.width.min(WIDEST).into()).into_iter();
        self.all.push(lines.map(|line| Line::styled(line, style).centered()).collect());
        self
    }

    /// Leaves a place for another widget.
    pub(crate) fn with_blank_rows(mut self, rows: usize) -> Self {
        self.all.push(vec![Line::default(); rows]);
        self
    }

    /// With a blank row between one and the next.
    pub(crate) fn height(&self) -> u16 {
        columns(self.all.iter().map(|lines| lines.len() + 1).sum::<usize>().saturating_sub(1))
    }
}

impl Widget for Paragraphs {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        while self.all.len() > 1 && self.height() > area.height {
            self.all.pop();
        }
        let middle = centred(area, Size::new(area.width, self.height()));
        render_lines(self.all.join(&Line::default()), middle, buffer);
    }
}
