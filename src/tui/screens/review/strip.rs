//! A row with a sign for each move, which says who stood to win after it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Study;
use crate::coach::Note;
use crate::text::{Text, width};
use crate::tui::keys::Action;
use crate::tui::widgets::{Canvas, centred, columns, list, look};

/// A game too long for the row scrolls, and arrows at the ends say so.
pub(super) fn draw(study: &Study, text: &Text, canvas: &mut Canvas, row: Rect) {
    let (notes, shown) = (&study.review.notes, study.shown());
    let heading = format!("{} ", text.coach.stood_to_win);
    let room = row.width.saturating_sub(columns(width(&heading)) + 3) / 2;
    let visible = list::window(notes.len(), shown, room);

    let gap_before = |index: usize| match index {
        _ if index == shown => Span::styled("[", look::CURSOR),
        _ if index == shown + 1 => Span::styled("]", look::CURSOR),
        _ => Span::raw(" "),
    };
    let more = |is_cut, arrow| Span::raw(if is_cut { arrow } else { " " });
    let mut line = Line::from(vec![Span::raw(&heading), more(visible.start > 0, "‹")]);
    let left = columns(line.width());
    line.extend(visible.clone().flat_map(|index| [gap_before(index), sign(notes[index].as_ref())]));
    line.extend([gap_before(visible.end), more(visible.end < notes.len(), "›")]);

    let area = centred(row, Size::new(columns(line.width()), 1));
    canvas.lines([line], area);
    for (x, index) in (area.x + left + 1..).step_by(2).zip(visible) {
        canvas.button(Rect { x, width: 2, ..area }, Action::Row(index));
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
