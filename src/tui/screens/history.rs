//! The stored games, with a preview of the one that is selected and the scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, StatefulWidget, TableState, Widget};

use super::context::{Command, Context, Destination, Page};
use super::history_tables as tables;
use super::surround::{LEAST_BODY, Surround};
use crate::controller::Request;
use crate::store::Stored;
use crate::text::{Texts, tr, width};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{
    ClickMap, Preview, centred, columns, look, render_lines, row_of, visible_rows,
};

/// A smaller window has only the table of games.
const LEAST_FOR_ALL: Size = Size::new(76, 16);
const LARGEST: Size = Size::new(130, 44);
/// The tables take half of the width, or this much if that is more.
const LEAST_TABLES: u16 = 47;

#[derive(Default)]
pub(crate) struct HistoryScreen {
    row: usize,
    button: usize,
    is_asking_to_delete: bool,
}

#[derive(Clone, Copy)]
enum Button {
    Open,
    Review,
    MoveList,
    AskToDelete,
    Keep,
    Delete,
}

impl HistoryScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let games = &context.controller.listing().games;
        let row = self.selected_row(games);
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                self.select(direction.step(row, games.len()));
            }
            Action::Go(direction) => {
                self.button = direction.step(self.button, self.buttons().len())
            }
            Action::Row(clicked) if clicked != row => self.select(clicked),
            Action::Row(_) => return self.press(0, games),
            Action::Button(button) => return self.press(button, games),
            Action::Confirm => return self.press(self.button, games),
            Action::Request(Request::Review) => {
                return Some(Request::ReviewStored(games.get(row)?.clone()).into());
            }
            Action::Request(Request::Analyze) => {
                return Some(Request::AnalyzeStored(games.get(row)?.clone(), usize::MAX).into());
            }
            Action::Back if self.is_asking_to_delete => self.select(row),
            Action::Back => return Some(Command::Close),
            _ => {}
        }
        None
    }

    fn press(&mut self, button: usize, games: &[Stored]) -> Option<Command> {
        let (button, row) = (self.buttons().get(button)?, self.selected_row(games));
        let Some(stored) = games.get(row).cloned() else { return Some(Command::Close) };
        self.select(row);
        self.is_asking_to_delete = matches!(button, Button::AskToDelete);
        match button {
            Button::Open => Some(Command::Open(Destination::Replay(stored))),
            Button::Review => Some(Request::ReviewStored(stored).into()),
            Button::MoveList => {
                Some(Command::Open(Destination::Page(Page::MoveList(stored.record.game().clone()))))
            }
            Button::Delete => Some(Request::Delete(stored).into()),
            Button::AskToDelete | Button::Keep => None,
        }
    }

    /// Deleting a game can leave the row past the end.
    fn selected_row(&self, games: &[Stored]) -> usize {
        self.row.min(games.len().saturating_sub(1))
    }

    fn select(&mut self, row: usize) {
        *self = Self { row, ..Self::default() };
    }

    fn buttons(&self) -> &'static [Button] {
        if self.is_asking_to_delete {
            &[Button::Keep, Button::Delete]
        } else {
            &[Button::Open, Button::Review, Button::MoveList, Button::AskToDelete]
        }
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, games) = (context.text, &context.controller.listing().games);
        let row = self.selected_row(games);
        let shortcuts = [
            (&keys::ARROWS, tr!(text, "key-choose")),
            (&keys::ENTER, tr!(text, "key-confirm")),
            (&keys::ANALYZE, tr!(text, "lesson-analyze")),
            (&keys::ESC, tr!(text, "key-back")),
        ];
        let more = if context.controller.listing().is_partial { "+" } else { "" };
        let (subtitle, shortcuts) = match games.len() {
            0 => (String::new(), &shortcuts[3..]),
            count => (format!("{}/{count}{more}", row + 1), &shortcuts[..]),
        };
        let surround = Surround {
            title: tr!(text, "menu-history"),
            subtitle: &subtitle,
            shortcuts,
            least_body: LEAST_BODY,
        };
        let body = surround.render(context, area, buffer, clicks)?;
        let Some(selected) = games.get(row) else {
            render_lines(
                [Line::raw(tr!(text, "history-empty")).centered()],
                centred(body, Size::new(body.width, 1)),
                buffer,
            );
            return None;
        };

        let [mut games_area, question_area, buttons_area] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(centred(body, LARGEST));
        if body.width >= LEAST_FOR_ALL.width && body.height >= LEAST_FOR_ALL.height {
            games_area = render_panes(context, selected, games_area, buffer);
        }
        let shown = visible_rows(games.len(), row, games_area.height - 1);
        let mut state = TableState::new().with_selected(row - shown.start);
        StatefulWidget::render(
            tables::games(context, shown.clone(), games_area.width),
            games_area,
            buffer,
            &mut state,
        );
        for (line, index) in (1..).zip(shown) {
            clicks.add(row_of(games_area, line), Action::Row(index));
        }
        if self.is_asking_to_delete {
            let question = Line::styled(tr!(text, "history-ask-delete"), look::BAD).centered();
            render_lines([question], question_area, buffer);
        }
        self.render_buttons(text, buttons_area, buffer, clicks);
        Some(())
    }

    fn render_buttons(&self, text: Texts, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let names: Vec<&str> = self.buttons().iter().map(|button| button.name(text)).collect();
        let total = names.iter().map(|name| width(name) + 2).sum();
        let mut x = centred(area, Size::new(columns(total), 1)).x;
        for (index, name) in names.into_iter().enumerate() {
            let place = Rect { x, width: columns(width(name) + 2), ..area };
            let line = if index == self.button {
                Line::styled(format!("[{name}]"), look::SELECTED)
            } else {
                Line::styled(format!(" {name} "), Style::new())
            };
            render_lines([line], place, buffer);
            clicks.add(place, Action::Button(index));
            x = place.right();
        }
    }
}

/// Draws the scores and the preview, and gives the place that is left for the games.
fn render_panes(context: &Context, selected: &Stored, area: Rect, buffer: &mut Buffer) -> Rect {
    let (text, record) = (context.text, &selected.record);
    let score_rows = columns(context.controller.scores().rows().len()).min(area.height / 5);
    let [left, right] =
        Layout::horizontal([Length((area.width / 2).max(LEAST_TABLES)), Fill(1)]).areas(area);
    let [games, scores] = Layout::vertical([Fill(1), Length(score_rows + 3)]).areas(left);
    let mut pane = |title: &str, area: Rect, margin| {
        let title = if title.is_empty() {
            Line::default()
        } else {
            Line::styled(format!(" {title} "), look::STROKE)
        };
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(look::GRID);
        let block = block.title(title).padding(Padding::right(margin));
        (&block).render(area, buffer);
        block.inner(area)
    };
    let practice = if record.practice { tr!(text, "game-practice") } else { "" };
    let (games, scores, right) =
        (pane("", games, 1), pane(tr!(text, "menu-scores"), scores, 1), pane(practice, right, 0));
    Widget::render(tables::scores(context, record, score_rows, scores.width), scores, buffer);
    Preview {
        game: record.game(),
        caption: text.variant(record.game().variant()),
        look: context.look,
    }
    .render(right, buffer);
    games
}

impl Button {
    fn name(self, text: Texts) -> &'static str {
        match self {
            Self::Open => tr!(text, "history-open"),
            Self::Review => tr!(text, "menu-review"),
            Self::MoveList => tr!(text, "history-move-list"),
            Self::AskToDelete | Self::Delete => tr!(text, "history-delete"),
            Self::Keep => tr!(text, "history-keep"),
        }
    }
}
