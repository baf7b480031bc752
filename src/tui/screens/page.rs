//! Screens that are only text, which scrolls if it must.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::context::{Command, Context, Page};
use super::help::help;
use super::surround::{LEAST_BODY, Surround};
use crate::game::AnyGame;
use crate::play::Scores;
use crate::text::{Texts, tr, wrap};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{ClickMap, centred, columns, look};

const WIDEST_TEXT: u16 = 78;

pub(crate) struct PageScreen {
    pub(super) page: Page,
    scroll: u16,
}

impl PageScreen {
    pub(super) fn new(page: Page) -> Self {
        Self { page, scroll: 0 }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                // How far the page can scroll depends on its layout, so it is drawn to find out.
                let area = Rect::from((Position::ORIGIN, context.window));
                let hidden = self.render_page(
                    context,
                    area,
                    &mut Buffer::empty(area),
                    &mut ClickMap::default(),
                )?;
                self.scroll = columns(
                    direction.step(self.scroll.min(hidden).into(), usize::from(hidden) + 1),
                );
                None
            }
            Action::Back | Action::Confirm => Some(Command::Close),
            _ => None,
        }
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        self.render_page(context, area, buffer, clicks).map(drop)
    }

    /// Returns how many lines there was no room for.
    fn render_page(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<u16> {
        let (text, room) = (context.text, usize::from(area.width.min(WIDEST_TEXT)));
        let (title, lines) = match &self.page {
            Page::Help(variant) => (tr!(text, "menu-help"), help(context, *variant, room)),
            Page::Scores => {
                (tr!(text, "menu-scores"), scores(context.controller.scores(), text, room))
            }
            Page::MoveList(game) => (tr!(text, "history-move-list"), move_list(game, text, room)),
        };
        let shortcuts =
            [(&keys::ARROWS, tr!(text, "key-scroll")), (&keys::ESC, tr!(text, "key-back"))];
        let is_short = lines.len() + 2 <= area.height.into();
        let shortcuts = &shortcuts[usize::from(is_short)..];
        let surround = Surround { title, subtitle: "", shortcuts, least_body: LEAST_BODY };
        let body = surround.render(context, area, buffer, clicks)?;

        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let area = centred(body, Size::new(columns(widest), columns(lines.len())));
        let hidden = columns(lines.len()) - area.height;
        Paragraph::new(lines).scroll((self.scroll.min(hidden), 0)).render(area, buffer);
        Some(hidden)
    }
}

/// `Paragraph` can wrap too, but not between Chinese characters by their rules.
fn wrapped(words: &str, room: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(words, room).into_iter().map(Line::raw)
}

fn scores(scores: &Scores, text: Texts, room: usize) -> Vec<Line<'static>> {
    if scores.rows().len() == 0 {
        return wrapped(tr!(text, "scores-empty"), room).collect();
    }
    let mut lines: Vec<Line> = text.score_table(scores).into_iter().map(Line::raw).collect();
    lines[0].style = look::STRONG;
    if lines[0].width() > room {
        lines.clear();
        for (variant, opponent, tally) in scores.rows() {
            let heading = [text.variant(variant), text.opponent_briefly(opponent)]
                .join(tr!(text, "list-separator"));
            lines.extend(wrapped(&heading, room).map(|line| line.style(look::STRONG)));
            let counts =
                [text.tally(opponent, tally), tr!(text, "game-streak", wins = tally.streak)];
            lines.extend(wrapped(&counts.join("  "), room));
        }
    }
    lines.push(Line::default());
    if let [heading, games @ ..] = &text.highest_beaten(scores)[..] {
        lines.extend(wrapped(heading, room).map(|line| line.style(look::STRONG)));
        lines.extend(games.iter().flat_map(|game| wrapped(game, room)).chain([Line::default()]));
    }
    lines.extend(text.score_notes(scores).flat_map(|note| wrapped(note, room)));
    lines
}

/// A move list may hold line breaks, so the command still works when it is copied from here.
fn move_list(game: &AnyGame, text: Texts, room: usize) -> Vec<Line<'static>> {
    let command = format!("tictactoe {}", game.flags());
    let introduction = wrapped(tr!(text, "history-about-move-list"), room).chain([Line::default()]);
    introduction.chain(wrapped(&command, room).map(|line| line.style(look::STRONG))).collect()
}
