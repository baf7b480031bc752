//! Centred sentences. `Paragraph` can wrap too, but not between Chinese characters by their rules.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::area::{centred, columns, render_lines};
use crate::text::wrap;

/// What is said under a board, after a blank row if there is room for one.
pub(crate) struct StatusLine {
    words: String,
    style: Style,
}

/// A few words in the middle of an empty area.
pub(crate) struct CentredWords<'a>(pub(crate) &'a str);

impl StatusLine {
    pub(crate) fn new(words: String, style: Style) -> Self {
        Self { words, style }
    }
}

impl Widget for StatusLine {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = wrap(&self.words, area.width.into());
        let blank = (lines.len() < area.height.into()).then(String::new);
        let styled = |line| Line::styled(line, self.style).centered();
        render_lines(blank.into_iter().chain(lines).map(styled), area, buffer);
    }
}

impl Widget for CentredWords<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = wrap(self.0, area.width.into());
        let middle = centred(area, Size::new(area.width, columns(lines.len())));
        render_lines(lines.into_iter().map(|line| Line::raw(line).centered()), middle, buffer);
    }
}
