//! Centred sentences. `Paragraph` can wrap too, but not between Chinese characters by their rules.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::area::{centred, columns, render_lines};
use crate::text::{Texts, wrap};

/// What is said under a board, after a blank row if there is room for one.
pub(crate) struct StatusLine {
    /// Ways to say it, from the shortest up. The longest that fits is shown.
    wordings: Vec<String>,
    style: Style,
}

/// A few words in the middle of an empty area.
pub(crate) struct CentredWords<'a>(pub(crate) &'a str);

impl StatusLine {
    pub(crate) fn new(words: String, style: Style) -> Self {
        Self { wordings: vec![words], style }
    }

    /// The longest of these that fits. They go from the shortest up.
    pub(crate) fn one_of(wordings: Vec<String>, style: Style) -> Self {
        Self { wordings, style }
    }

    /// The first sentence, and as many more as there is room for.
    pub(crate) fn fitting(sentences: &[String], style: Style, text: Texts) -> Self {
        let first = |count| text.prose(sentences.iter().take(count).cloned());
        Self { wordings: (1..=sentences.len()).map(first).collect(), style }
    }
}

impl Widget for StatusLine {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut wrapped = self.wordings.iter().map(|words| wrap(words, area.width.into()));
        let shortest = wrapped.next().unwrap_or_default();
        let lines = wrapped.rfind(|lines| lines.len() <= area.height.into()).unwrap_or(shortest);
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
