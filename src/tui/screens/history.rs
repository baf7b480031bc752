//! The list of stored games.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::frame::{Frame, LEAST_BODY};
use super::menu::draw_preview;
use super::replay::Replay;
use super::{Page, Screen};
use crate::store::{Listing, Stored};
use crate::text::{Text, table, width};
use crate::tui::app::App;
use crate::tui::event::Errand;
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Canvas, centred, columns, list, look, row_of};

#[derive(Default)]
pub(in crate::tui) struct History {
    row: usize,
    button: usize,
    is_asking: bool,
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

impl History {
    pub(in crate::tui) fn keep_within(&mut self, games: usize) {
        self.row = self.row.min(games.saturating_sub(1));
    }

    pub(super) fn selected<'a>(&self, listing: &'a Listing) -> Option<&'a Stored> {
        listing.games.get(self.row)
    }

    fn buttons(&self) -> &'static [Button] {
        if self.is_asking {
            &[Button::Keep, Button::Delete]
        } else {
            &[Button::Open, Button::Review, Button::MoveList, Button::AskToDelete]
        }
    }

    fn select(&mut self, row: usize) {
        *self = Self { row, ..Self::default() };
    }
}

pub(super) fn act(app: &mut App, action: Action) {
    let history = &mut app.history;
    match action {
        Action::Go(direction @ (Direction::Up | Direction::Down)) | Action::Scroll(direction) => {
            history.select(direction.step(history.row, app.listing.games.len()));
        }
        Action::Go(direction) => {
            history.button = direction.step(history.button, history.buttons().len())
        }
        Action::Row(row) if row != history.row => history.select(row),
        Action::Row(_) => press(app, 0),
        Action::Button(button) => press(app, button),
        Action::Review => {
            let selected = history.selected(&app.listing).cloned();
            selected.into_iter().for_each(|stored| app.review_stored(stored));
        }
        Action::Confirm => press(app, app.history.button),
        Action::Back if history.is_asking => history.select(history.row),
        Action::Back => {
            history.select(0);
            app.close();
        }
        _ => {}
    }
}

fn press(app: &mut App, button: usize) {
    let button = app.history.buttons().get(button);
    let Some((button, stored)) = button.zip(app.history.selected(&app.listing).cloned()) else {
        return app.close();
    };
    app.history.select(app.history.row);
    app.replay = Replay::new(stored.record.clone());
    match button {
        Button::Open => app.open(Screen::Replay),
        Button::Review => app.review_stored(stored),
        Button::MoveList => app.open(Screen::Page(Page::MoveList)),
        Button::AskToDelete => app.history.is_asking = true,
        Button::Keep => {}
        Button::Delete => {
            if *app.table.round.record() == stored.record {
                app.clear_table();
            }
            for errand in [Errand::Delete(stored), Errand::List, Errand::FindLatestUnfinished] {
                app.errand(errand);
            }
        }
    }
}

pub(super) fn draw(app: &App, canvas: &mut Canvas) {
    let (text, games) = (app.text(), &app.listing.games);
    let shortcuts = [
        (&keys::ARROWS, text.keys.choose),
        (&keys::ENTER, text.keys.confirm),
        (&keys::ESC, text.keys.back),
    ];
    let place = if games.is_empty() {
        String::new()
    } else {
        format!("{}/{}", app.history.row + 1, games.len())
    };
    let shortcuts = &shortcuts[if games.is_empty() { 2 } else { 0 }..];
    let frame =
        Frame { title: text.menu.history, subtitle: &place, shortcuts, least_body: LEAST_BODY };
    let Some(body) = frame.draw(app, canvas) else { return };
    let Some(selected) = games.get(app.history.row) else {
        return canvas.lines(
            [Line::raw(text.history.empty).centered()],
            centred(body, Size::new(body.width, 1)),
        );
    };

    let body = centred(
        body,
        Size::new(body.width, if body.height > 12 { body.height.min(32) - 2 } else { body.height }),
    );
    let shown = list::window(games.len(), app.history.row, body.height - 3);
    let lines = rows(app, &games[shown.clone()], usize::from(body.width) - 3);
    let list_width = columns(widest(&lines) + 3).min(body.width);
    let beside = Some((body.width - list_width).min(2 * body.height))
        .filter(|&spare| spare >= 36)
        .unwrap_or(0);
    let both = centred(body, Size::new(list_width + beside, body.height));
    let area = Rect { width: list_width, ..both };
    canvas.lines([Line::styled(format!("  {}", lines[0]), look::STRONG)], area);
    for ((place, index), line) in (1..).zip(shown).zip(&lines[1..]) {
        list::row(canvas, row_of(area, place), line, index, index == app.history.row);
    }
    let under = if beside > 0 { area } else { body };
    let under = Rect { y: under.y + columns(lines.len()), height: 2, ..under };
    if app.history.is_asking {
        let question = Line::styled(text.history.ask_delete, look::BAD).centered();
        canvas.lines([question], row_of(under, 0));
    }
    draw_buttons(app, canvas, row_of(under, 1));
    if beside > 0 {
        draw_preview(
            app,
            canvas,
            Rect { x: area.right() + 4, width: beside - 4, ..both },
            &selected.record.game,
        );
    }
}

/// A heading and a line for each game, with as many columns as there is room for.
fn rows(app: &App, games: &[Stored], room: usize) -> Vec<String> {
    let text = app.text();
    let cells = |stored: &Stored| {
        let record = &stored.record;
        let result = text.result(record).unwrap_or_else(|| text.history.unfinished.to_owned());
        vec![
            if record.practice { (text.history.practice)(&result) } else { result },
            text.rules(record.game.rules()),
            text.opponent_briefly(record.players.opponent()).to_owned(),
            text.age(app.listing.made.saturating_sub(stored.saved)),
            record.game.moves().len().to_string(),
        ]
    };
    let heading = text.history.columns.map(String::from).to_vec();
    let mut rows: Vec<Vec<String>> = [heading].into_iter().chain(games.iter().map(cells)).collect();
    while rows[0].len() > 1 && widest(&table(&rows, 4)) > room {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    table(&rows, 4)
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}

fn draw_buttons(app: &App, canvas: &mut Canvas, area: Rect) {
    let labels: Vec<&str> =
        app.history.buttons().iter().map(|&button| name(app.text(), button)).collect();
    let total = labels.iter().map(|label| width(label) + 2).sum();
    let mut x = centred(area, Size::new(columns(total), 1)).x;
    for (index, label) in labels.into_iter().enumerate() {
        let place = Rect { x, width: columns(width(label) + 2), ..area };
        let is_selected = index == app.history.button;
        let (words, style) = if is_selected {
            (format!("[{label}]"), look::SELECTED)
        } else {
            (format!(" {label} "), Style::new())
        };
        canvas.lines([Line::styled(words, style)], place);
        canvas.button(place, Action::Button(index));
        x = place.right();
    }
}

fn name(text: &Text, button: Button) -> &'static str {
    match button {
        Button::Open => text.history.open,
        Button::Review => text.menu.review,
        Button::MoveList => text.history.move_list,
        Button::AskToDelete | Button::Delete => text.history.delete,
        Button::Keep => text.history.keep,
    }
}
