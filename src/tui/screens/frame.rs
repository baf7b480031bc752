//! What surrounds every screen: a heading or a warning above, and a footer of keys below.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::text::{Warning, wrap};
use crate::tui::app::App;
use crate::tui::keys::Binding;
use crate::tui::widgets::{Canvas, centred, columns, look, row_of};

/// The least that a list or a page of text needs between the heading and the footer.
pub(super) const LEAST_BODY: Size = Size::new(24, 4);

/// A key, and what it does on this screen.
pub(super) type Shortcut = (&'static Binding, &'static str);

pub(super) struct Frame<'a> {
    pub(super) title: &'a str,
    pub(super) subtitle: &'a str,
    pub(super) shortcuts: &'a [Shortcut],
    pub(super) least_body: Size,
}

impl Frame<'_> {
    /// Returns the room that is left, or `None` after saying that the window is too small.
    pub(super) fn draw(&self, app: &App, canvas: &mut Canvas) -> Option<Rect> {
        let area = canvas.area();
        let needed = needed_for(self.least_body);
        if !fits(area.as_size(), self.least_body) {
            let size = |size: Size| format!("{}×{}", size.width, size.height);
            let words = (app.text().menu.too_small)(&size(needed), &size(area.as_size()));
            let lines = wrap(&words, area.width.into());
            let middle = centred(area, Size::new(area.width, columns(lines.len())));
            canvas.lines(lines.into_iter().map(|line| Line::raw(line).centered()), middle);
            return None;
        }
        let heading = self.heading(app, area.width);
        let rows = columns(heading.len()).min(1 + area.height - needed.height);
        canvas.lines(heading, Rect { height: rows, ..area });
        self.draw_footer(app, canvas, row_of(area, usize::from(area.height - 1)));
        Some(Rect { y: area.y + rows, height: area.height - rows - 1, ..area })
    }

    fn heading(&self, app: &App, width: u16) -> Vec<Line<'_>> {
        if let Some(warning) = &app.warning {
            let mut words = format!("! {}", app.text().warning(warning));
            if let (Warning::Damaged(..), [_, others @ ..]) = (warning, &app.listing.warnings[..])
                && !others.is_empty()
            {
                words += &format!(" (+{})", others.len());
            }
            let lines = wrap(&words, width.into()).into_iter();
            return lines.map(|line| Line::styled(line, look::BAD).centered()).collect();
        }
        let mut line = Line::from(Span::styled(self.title, look::STRONG));
        if !self.subtitle.is_empty() {
            line.extend(["   ", self.subtitle].map(Span::raw));
        }
        vec![if line.width() > width.into() { Line::raw(self.subtitle) } else { line }.centered()]
    }

    /// A narrow window loses keys from the right, but keeps the last, which leads to the rest.
    fn draw_footer(&self, app: &App, canvas: &mut Canvas, area: Rect) {
        const GAP: usize = 2;
        let line = |&(binding, word): &Shortcut| {
            let key = Span::styled(binding.label(app.text()), look::CURSOR);
            (Line::from(vec![key, Span::raw(" "), Span::raw(word)]), binding.click())
        };
        let mut items: Vec<_> = self.shortcuts.iter().map(line).collect();
        let words = |items: &[(Line, _)]| items.iter().map(|(line, _)| line.width()).sum::<usize>();
        let total = |items: &[(Line, _)], gap| words(items) + gap * items.len().saturating_sub(1);
        while items.len() > 1 && total(&items, GAP) > area.width.into() {
            items.remove(items.len() - 2);
        }
        let gap = GAP + usize::from(total(&items, GAP + 1) <= area.width.into());
        let mut x = centred(area, Size::new(columns(total(&items, gap)), 1)).x;
        for (line, action) in items {
            let place = Rect { x, width: columns(line.width()), ..area };
            canvas.lines([line], place);
            action.into_iter().for_each(|action| canvas.button(place, action));
            x = place.right() + columns(gap);
        }
    }
}

pub(super) fn fits(window: Size, body: Size) -> bool {
    window.width >= needed_for(body).width && window.height >= needed_for(body).height
}

fn needed_for(body: Size) -> Size {
    Size::new(body.width, body.height + 2)
}
