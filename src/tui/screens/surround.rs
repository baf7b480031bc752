//! What surrounds every screen: a heading or a warning above, and a footer of keys below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Widget};

use super::context::Context;
use super::game_cursor::Cursor;
use crate::controller::Notice;
use crate::store::Warning;
use crate::text::{Texts, tr, wrap, wrap_within};
use crate::tui::keys::{self, Binding};
use crate::tui::widgets::{ClickMap, centred, columns, look, render_lines};

/// The least that a list or a page of text needs between the heading and the footer.
pub(super) const LEAST_BODY: Size = Size::new(24, 4);

/// A key, and what it does on this screen.
pub(super) type Shortcut = (&'static Binding, &'static str);

pub(super) struct Surround<'a> {
    pub(super) title: &'a str,
    pub(super) subtitle: &'a str,
    pub(super) shortcuts: &'a [Shortcut],
    pub(super) least_body: Size,
}

impl Surround<'_> {
    /// Returns the room that is left, or `None` after saying that the window is too small.
    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<Rect> {
        let needed = window_for(self.least_body);
        if !fits(area.as_size(), self.least_body) {
            let size = |size: Size| format!("{}×{}", size.width, size.height);
            let words = tr!(
                context.text,
                "menu-too-small",
                needed = size(needed),
                found = size(area.as_size())
            );
            render_message(&words, area, buffer);
            return None;
        }
        let most_rows = 1 + area.height - needed.height;
        let warning =
            wrap_within(&warning(context).unwrap_or_default(), area.width.into(), most_rows.into());
        let rows = columns(warning.len()).max(1);
        // `Layout` could split this too, but its solver adds 15% to the work before the first frame.
        let body = Block::new().padding(Padding::new(0, 0, rows, 1)).inner(area);
        let (heading, footer) =
            (Rect { height: rows, ..area }, Rect { y: body.bottom(), height: 1, ..area });
        if warning.is_empty() {
            Block::new().title(self.title(area.width).centered()).render(heading, buffer);
        } else {
            let lines = warning.into_iter().map(|line| Line::styled(line, look::BAD).centered());
            render_lines(lines, heading, buffer);
        }
        self.render_footer(context, footer, buffer, clicks);
        Some(body)
    }

    /// A narrow window has only the subtitle.
    fn title(&self, width: u16) -> Line<'_> {
        let mut line = Line::from(Span::styled(self.title, look::STRONG));
        if !self.subtitle.is_empty() {
            line.extend(["   ", self.subtitle].map(Span::raw));
        }
        if line.width() > width.into() { Line::raw(self.subtitle) } else { line }
    }

    /// A narrow window loses keys from the right, but keeps the last, which leads to the rest.
    fn render_footer(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) {
        const GAP: usize = 2;
        let line = |&(binding, word): &Shortcut| {
            let key = Span::styled(binding.label(context.text), look::CURSOR);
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
            render_lines([line], place, buffer);
            if let Some(action) = action {
                clicks.add(place, action);
            }
            x = place.right() + columns(gap);
        }
    }
}

/// A few words in the middle of an empty area.
pub(super) fn render_message(words: &str, area: Rect, buffer: &mut Buffer) {
    let lines = wrap(words, area.width.into());
    let middle = centred(area, Size::new(area.width, columns(lines.len())));
    render_lines(lines.into_iter().map(|line| Line::raw(line).centered()), middle, buffer);
}

/// The footer while a list is open, a move is being typed or a piece is held.
pub(super) fn shortcuts_while_busy(
    is_in_a_list: bool,
    is_typing: bool,
    cursor: Cursor,
    text: Texts,
) -> Option<Vec<Shortcut>> {
    if is_in_a_list {
        Some(vec![
            (&keys::ARROWS, tr!(text, "key-choose")),
            (&keys::ENTER, tr!(text, "key-confirm")),
            (&keys::ESC, tr!(text, "key-back")),
        ])
    } else if is_typing {
        Some(vec![(&keys::ENTER, tr!(text, "key-place")), (&keys::ESC, tr!(text, "key-cancel"))])
    } else if cursor.held == Some(cursor.cell) {
        Some(vec![
            (&keys::ARROWS, tr!(text, "variant-choose-a-point")),
            (&keys::ESC, tr!(text, "variant-put-back")),
        ])
    } else if cursor.held.is_some() {
        Some(vec![
            (&keys::ARROWS, tr!(text, "key-go")),
            (&keys::ENTER, tr!(text, "variant-put-down")),
            (&keys::ESC, tr!(text, "variant-put-back")),
        ])
    } else {
        None
    }
}

pub(super) fn fits(window: Size, body: Size) -> bool {
    window.width >= window_for(body).width && window.height >= window_for(body).height
}

fn window_for(body: Size) -> Size {
    Size::new(body.width, body.height + 2)
}

/// A paste can come on any screen, so what is said of it goes where warnings do.
fn warning(context: &Context) -> Option<String> {
    if let Some(notice @ (Notice::NotPasted(_) | Notice::Pasted { .. })) = context.notice {
        return Some(context.text.notice(notice));
    }
    let warning = context.controller.warning()?;
    let words = context.text.warning(warning);
    Some(match (warning, context.controller.listing().warnings.len()) {
        (Warning::Damaged(..), count @ 2..) => format!("! {words} (+{})", count - 1),
        _ => format!("! {words}"),
    })
}
