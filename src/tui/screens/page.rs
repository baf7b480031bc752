//! Screens that are only text, which scrolls if it must.

use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::context::{Context, Page, Response};
use super::header_and_footer::{self, HeaderAndFooter, LEAST_BODY};
use super::help::{HelpTopic, help};
use super::scores::{scores, wrapped};
use crate::text::tr;
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{ClickMap, centred, columns};

const WIDEST_TEXT: u16 = 78;

pub(crate) struct PageScreen {
    pub(super) page: Page,
    scroll: usize,
}

impl PageScreen {
    pub(super) fn new(page: Page) -> Self {
        Self { page, scroll: 0 }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                let [_, body, _] = header_and_footer::areas(context, LEAST_BODY)?;
                let (_, lines) = self.title_and_lines(context);
                let hidden = lines.len().saturating_sub(body.height.into());
                self.scroll = direction.step(self.scroll.min(hidden), hidden + 1);
                None
            }
            Action::Go(direction) => {
                if let Page::Help(_, topic) = &mut self.page {
                    let all = HelpTopic::all(context.controller);
                    let shown = all.iter().position(|each| each == topic).unwrap_or_default();
                    (*topic, self.scroll) = (all[direction.cycle(shown, all.len())], 0);
                }
                None
            }
            Action::Back | Action::Confirm => Some(Response::Close),
            _ => None,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, (title, lines)) = (context.text, self.title_and_lines(context));
        let is_long = lines.len() + 2 > frame.area().height.into();
        let (subtitle, arrows) = match self.page {
            Page::Help(_, topic) if is_long => {
                (topic.heading(context), tr!(text, "key-scroll-or-turn"))
            }
            Page::Help(_, topic) => (topic.heading(context), tr!(text, "key-turn")),
            _ => (String::new(), tr!(text, "key-scroll")),
        };
        let shortcuts = &keys::applying([
            (&keys::ARROWS, arrows, is_long || matches!(self.page, Page::Help(..))),
            (&keys::ESC, tr!(text, "key-back"), true),
        ]);
        let edges =
            HeaderAndFooter { title, subtitle: &subtitle, shortcuts, least_body: LEAST_BODY };
        let Some(body) = edges.draw(frame, context, clicks) else { return };

        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let area = centred(body, Size::new(columns(widest), columns(lines.len())));
        let scroll = self.scroll.min(lines.len() - usize::from(area.height));
        frame.render_widget(Paragraph::new(lines).scroll((columns(scroll), 0)), area);
    }

    fn title_and_lines(&self, context: &Context) -> (&'static str, Vec<Line<'static>>) {
        let (text, room) = (context.text, usize::from(context.window.width.min(WIDEST_TEXT)));
        match &self.page {
            Page::Help(variant, topic) => {
                (tr!(text, "menu-help"), help(context, *variant, *topic, room))
            }
            Page::Comment(lines) => (
                tr!(text, "study-comment"),
                lines.iter().flat_map(|line| wrapped(line, room)).collect(),
            ),
            Page::Scores => (tr!(text, "menu-scores"), scores(context, room)),
        }
    }
}
