//! The table of stored games.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};

use super::context::{Command, Context, Destination, Page};
use super::surround::{LEAST_BODY, Surround};
use crate::controller::Request;
use crate::store::Stored;
use crate::text::{Phrases, width};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{
    ClickMap, POINTER, Preview, centred, columns, look, render_lines, row_of, visible_rows,
};

const COLUMN_SPACING: u16 = 2;
/// The pointer on the left, and a space on the right.
const TABLE_MARGINS: u16 = 3;
const LEAST_PREVIEW: u16 = 36;
const PREVIEW_GAP: u16 = 4;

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
                Some(Command::Open(Destination::Page(Page::MoveList(stored.record.game))))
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
            (&keys::ARROWS, text.keys.choose),
            (&keys::ENTER, text.keys.confirm),
            (&keys::ESC, text.keys.back),
        ];
        let (subtitle, shortcuts) = match games.len() {
            0 => (String::new(), &shortcuts[2..]),
            count => (format!("{}/{count}", row + 1), &shortcuts[..]),
        };
        let surround = Surround {
            title: text.menu.history,
            subtitle: &subtitle,
            shortcuts,
            least_body: LEAST_BODY,
        };
        let body = surround.render(context, area, buffer, clicks)?;
        let Some(selected) = games.get(row) else {
            render_lines(
                [Line::raw(text.history.empty).centered()],
                centred(body, Size::new(body.width, 1)),
                buffer,
            );
            return None;
        };

        let height = if body.height > 12 { body.height.min(32) - 2 } else { body.height };
        let body = centred(body, Size::new(body.width, height));
        let shown = visible_rows(games.len(), row, body.height - 3);
        let (table, table_width) = table(context, shown.clone(), body.width);
        let spare = (body.width - table_width).min(2 * body.height);
        let beside = if spare >= LEAST_PREVIEW { spare } else { 0 };
        let both = centred(body, Size::new(table_width + beside, body.height));
        let [table_area, preview_area] = Layout::horizontal([Length(table_width), Fill(1)])
            .spacing(beside.min(PREVIEW_GAP))
            .areas(both);
        let mut state = TableState::new().with_selected(row - shown.start);
        StatefulWidget::render(table, table_area, buffer, &mut state);
        for (line, index) in (1..).zip(shown.clone()) {
            clicks.add(row_of(table_area, line), Action::Row(index));
        }

        let rows = [Length(columns(shown.len() + 1)), Length(1), Length(1)];
        let [_, question_area, buttons_area] =
            Layout::vertical(rows).areas(if beside > 0 { table_area } else { body });
        if self.is_asking_to_delete {
            let question = Line::styled(text.history.ask_delete, look::BAD).centered();
            render_lines([question], question_area, buffer);
        }
        self.render_buttons(text, buttons_area, buffer, clicks);
        if beside > 0 {
            let game = &selected.record.game;
            let preview =
                Preview { game, caption: text.variant(game.variant()), look: context.look };
            preview.render(preview_area, buffer);
        }
        Some(())
    }

    fn render_buttons(
        &self,
        text: &Phrases,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) {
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

/// These games with as many columns as there is room for, and the width that they take.
fn table(context: &Context, shown: Range<usize>, room: u16) -> (Table<'static>, u16) {
    let (text, listing) = (context.text, context.controller.listing());
    let cells = |stored: &Stored| {
        let record = &stored.record;
        let result = text.result(record).unwrap_or_else(|| text.history.unfinished.to_owned());
        [
            Line::raw(if record.practice { (text.history.practice)(&result) } else { result }),
            Line::raw(text.variant(record.game.variant())),
            Line::raw(text.opponent_briefly(record.players.opponent())),
            Line::raw(text.age(listing.age_of(stored))),
            Line::raw(record.game.moves().len().to_string()).right_aligned(),
        ]
    };
    let heading = text.history.columns.map(Line::raw);
    let rows: Vec<_> = listing.games[shown].iter().map(cells).collect();
    let widest = |column: usize| rows.iter().chain([&heading]).map(|row| row[column].width()).max();
    let mut widths: Vec<u16> = (0..heading.len()).filter_map(widest).map(columns).collect();
    let total = |widths: &[u16]| {
        widths.iter().map(|width| width + COLUMN_SPACING).sum::<u16>() - COLUMN_SPACING
            + TABLE_MARGINS
    };
    while widths.len() > 1 && total(&widths) > room {
        widths.pop();
    }
    let row = |cells: [Line<'static>; 5]| Row::new(cells.into_iter().take(widths.len()));
    let table = Table::new(rows.into_iter().map(row), widths.iter().copied())
        .header(row(heading).style(look::STRONG))
        .column_spacing(COLUMN_SPACING)
        .highlight_symbol(POINTER)
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(look::SELECTED);
    (table, total(&widths).min(room))
}

impl Button {
    fn name(self, text: &Phrases) -> &'static str {
        match self {
            Self::Open => text.history.open,
            Self::Review => text.menu.review,
            Self::MoveList => text.history.move_list,
            Self::AskToDelete | Self::Delete => text.history.delete,
            Self::Keep => text.history.keep,
        }
    }
}
