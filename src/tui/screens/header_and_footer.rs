//! The rows that every screen has: a title or a warning above its body, and its keys below.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::context::Context;
use super::notices::NoticePlace;
use crate::store::Warning;
use crate::text::{tr, wrap_within};
use crate::tui::keys::Binding;
use crate::tui::widgets::{ButtonRow, CentredWords, ClickMap, columns, look, render_lines};

/// The least that a list or a page of text needs between the header and the footer.
pub(super) const LEAST_BODY: Size = Size::new(24, 4);
const LEAST_GAP_BETWEEN_KEYS: u16 = 2;

/// A key, and what it does on this screen.
pub(super) type Shortcut = (&'static Binding, &'static str);

pub(super) struct HeaderAndFooter<'a> {
    pub(super) title: &'a str,
    pub(super) subtitle: &'a str,
    pub(super) shortcuts: &'a [Shortcut],
    pub(super) least_body: Size,
}

impl HeaderAndFooter<'_> {
    /// Returns the body, or `None` after saying that the window is too small.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        context: &Context,
        clicks: &mut ClickMap,
    ) -> Option<Rect> {
        let Some([header, body, footer]) = areas(context, self.least_body) else {
            let [needed, found] = [window_for(self.least_body), context.window]
                .map(|size| format!("{}×{}", size.width, size.height));
            let words = tr!(context.text, "menu-too-small", needed, found);
            frame.render_widget(CentredWords(&words), frame.area());
            return None;
        };
        let warning = warning_lines(context, header.height);
        if warning.is_empty() {
            frame.render_widget(Block::new().title(self.title(header.width).centered()), header);
        } else {
            let is_good_news = context.notice_for(NoticePlace::HeaderAsNews).is_some();
            let style = if is_good_news { look::STRONG } else { look::BAD };
            let lines = warning.into_iter().map(|line| Line::styled(line, style).centered());
            render_lines(lines, header, frame.buffer_mut());
        }
        frame.render_stateful_widget(self.keys(context, footer.width), footer, clicks);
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
    fn keys(&self, context: &Context, width: u16) -> ButtonRow {
        let button = |&(binding, word): &Shortcut| {
            let key = Span::styled(binding.label(context.text), look::CURSOR);
            (Line::from(vec![key, Span::raw(" "), Span::raw(word)]), binding.click())
        };
        let buttons = self.shortcuts.iter().map(button).collect();
        let mut row = ButtonRow { buttons, gap: LEAST_GAP_BETWEEN_KEYS };
        while row.buttons.len() > 1 && row.width() > width {
            row.buttons.remove(row.buttons.len() - 2);
        }
        row.gap += 1;
        if row.width() > width {
            row.gap = LEAST_GAP_BETWEEN_KEYS;
        }
        row
    }
}

/// The header, the body and the footer. A warning takes more rows if the body can spare them.
pub(super) fn areas(context: &Context, least_body: Size) -> Option<[Rect; 3]> {
    fits(context.window, least_body).then(|| {
        let spare_rows = context.window.height - window_for(least_body).height;
        let header_rows = columns(warning_lines(context, 1 + spare_rows).len()).max(1);
        Layout::vertical([Length(header_rows), Fill(1), Length(1)]).areas(context.window.into())
    })
}

pub(super) fn fits(window: Size, body: Size) -> bool {
    window.width >= window_for(body).width && window.height >= window_for(body).height
}

fn window_for(body: Size) -> Size {
    Size::new(body.width, body.height + 2)
}

fn warning_lines(context: &Context, most_rows: u16) -> Vec<String> {
    let wrapped =
        |words: String| wrap_within(&words, context.window.width.into(), most_rows.into());
    warning(context).map(wrapped).unwrap_or_default()
}

fn warning(context: &Context) -> Option<String> {
    let news = context.notice_for(NoticePlace::HeaderAsNews);
    if let Some(notice) = news.or(context.notice_for(NoticePlace::HeaderAsWarning)) {
        return Some(context.text.notice(notice));
    }
    let warning = context.controller.warning()?;
    let words = context.text.warning(warning);
    Some(match (warning, context.controller.listing().warnings.len()) {
        (Warning::Damaged(..), count @ 2..) => format!("! {words} (+{})", count - 1),
        _ => format!("! {words}"),
    })
}
