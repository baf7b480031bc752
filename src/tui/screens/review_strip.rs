//! A row with a sign for each move of a review, which says who stood to win after it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::coach::{Note, Review};
use crate::text::{Phrases, width};
use crate::tui::keys::Action;
use crate::tui::widgets::{ClickMap, centred, columns, look, render_lines, visible_rows};

pub(super) struct ReviewStrip<'a> {
    pub(super) review: &'a Review,
    pub(super) shown: usize,
    pub(super) text: &'a Phrases,
}

impl StatefulWidget for ReviewStrip<'_> {
    type State = ClickMap;

    /// A game too long for the row scrolls, and arrows at the ends say so.
    fn render(self, row: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let Self { review, shown, text } = self;
        let heading = format!("{} ", text.coach.stood_to_win);
        let room = row.width.saturating_sub(columns(width(&heading)) + 3) / 2;
        let visible = visible_rows(review.notes.len(), shown, room);

        let gap_before = |index: usize| match index {
            _ if index == shown => Span::styled("[", look::CURSOR),
            _ if index == shown + 1 => Span::styled("]", look::CURSOR),
            _ => Span::raw(" "),
        };
        let more = |is_cut, arrow| Span::raw(if is_cut { arrow } else { " " });
        let mut line = Line::from(vec![Span::raw(&heading), more(visible.start > 0, "‹")]);
        let left = columns(line.width());
        line.extend(
            visible.clone().flat_map(|index| [gap_before(index), sign(review.note(index))]),
        );
        line.extend([gap_before(visible.end), more(visible.end < review.notes.len(), "›")]);

        let area = centred(row, Size::new(columns(line.width()), 1));
        render_lines([line], area, buffer);
        for (x, index) in (area.x + left + 1..).step_by(2).zip(visible) {
            clicks.add(Rect { x, width: 2, ..area }, Action::Row(index));
        }
    }
}

fn sign(note: Option<&Note>) -> Span<'static> {
    let Some(note) = note else { return Span::styled("·", look::FAINT) };
    let (sign, style) = match (note.winner(), note.after) {
        (Some(mark), _) => (mark.to_string(), look::of_mark(mark)),
        (None, Some(_)) => ("=".to_owned(), Style::new()),
        (None, None) => ("?".to_owned(), look::FAINT),
    };
    Span::styled(sign, if note.lesson.is_some() { style.underlined() } else { style })
}
