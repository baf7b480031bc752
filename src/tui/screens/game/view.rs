//! Draws the game screen.

use std::collections::BTreeMap;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::commands;
use super::status::status;
use super::table::{Mode, Table};
use crate::coach::Evaluation;
use crate::engine::Value;
use crate::game::Cell;
use crate::text::Text;
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::screens::frame::{Frame, LEAST_BODY, Shortcut};
use crate::tui::widgets::board::{Board, Label};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::stage::Stage;
use crate::tui::widgets::{Canvas, centred, columns, list, look};

pub(in crate::tui::screens) fn draw(app: &App, canvas: &mut Canvas) {
    let (text, table) = (app.text(), &app.table);
    let game = table.round.game();
    let open_command =
        if let Mode::Commands(selected) = table.mode { Some(selected) } else { None };
    let frame = Frame {
        title: text.title,
        subtitle: &text.rules(game.rules()),
        shortcuts: &shortcuts(app),
        least_body: if open_command.is_some() {
            LEAST_BODY
        } else {
            Stage::least_size(game.rules())
        },
    };
    let Some(body) = frame.draw(app, canvas) else { return };
    let stage = Stage::new(game.rules(), body);
    let panel = stage.as_ref().and_then(|stage| stage.panel);
    match (open_command, panel) {
        (Some(selected), Some(panel)) => draw_commands(app, canvas, panel, selected),
        (Some(selected), None) => {
            let rows = columns(commands::offered(app).len());
            return draw_commands(
                app,
                canvas,
                centred(body, Size::new(LEAST_BODY.width, rows)),
                selected,
            );
        }
        (None, Some(panel)) => draw_panel(app, canvas, panel),
        (None, None) => {}
    }
    let Some(stage) = stage else { return };

    let cursor = Some(table.cursor).filter(|_| !game.is_over());
    let concerned = table.hint().map(|hint| hint.concerned.clone()).unwrap_or_default();
    Board {
        cursor,
        labels: labels(text, table),
        concerned,
        ..Board::new(game, stage.grid, app.look)
    }
    .draw(canvas);
    for cell in game.rules().cells() {
        let inside = stage.grid.cell_area(cell);
        // A target of one character is hard to hit, so it takes in the gap to its right.
        canvas.button(Rect { width: inside.width.max(2), ..inside }, Action::Place(cell));
    }
    let (words, style) = status(text, table);
    stage.say(canvas, &words, style);
}

fn shortcuts(app: &App) -> Vec<Shortcut> {
    let words = &app.text().keys;
    let (back, help) = ((&keys::ESC, words.menu), (&keys::HELP, words.help));
    let undo_or_redo = [(&keys::UNDO, words.undo), (&keys::REDO, words.redo)];
    let undo_or_redo = &undo_or_redo[..1 + usize::from(app.table.round.can_redo())];
    match app.table.mode {
        Mode::Commands(_) => {
            vec![
                (&keys::ARROWS, words.choose),
                (&keys::ENTER, words.confirm),
                (&keys::ESC, words.back),
            ]
        }
        Mode::Typing(_) => vec![(&keys::ENTER, words.place), (&keys::ESC, words.cancel)],
        Mode::Board if app.table.round.game().is_over() => {
            let next = [
                (&keys::ENTER, words.again),
                (&keys::REVIEW, words.review),
                (&keys::MOVE_UP, words.harder),
            ];
            let next = &next[..2 + usize::from(app.table.round.record().next_level().is_some())];
            [next, undo_or_redo, &[(&keys::QUIT, words.quit), help, back]].concat()
        }
        Mode::Board => {
            let moving = [(&keys::ARROWS, words.go), (&keys::ENTER, words.place)];
            [
                &moving,
                undo_or_redo,
                &[(&keys::HINT, words.hint), help, (&keys::NEW_GAME, words.new), back],
            ]
            .concat()
        }
    }
}

fn draw_commands(app: &App, canvas: &mut Canvas, area: Rect, selected: usize) {
    let labels: Vec<String> = commands::offered(app).into_iter().map(|(_, label)| label).collect();
    list::draw(canvas, area, &labels, selected.min(labels.len() - 1));
}

fn draw_panel(app: &App, canvas: &mut Canvas, area: Rect) {
    let (text, record) = (app.text(), app.table.round.record());
    let tally = app.scores.tally_for(record);
    let mut panel = Panel::new(area);
    panel.players(text, record.players, &record.game);
    panel.paragraph(&text.tally(record.players.opponent(), tally), Style::new());
    if record.practice {
        panel.paragraph(text.game.practice, Style::new());
    } else if tally.streak > 1 {
        panel.paragraph(&(text.game.streak)(tally.streak), look::GOOD);
    }
    panel.gap();
    match app.table.evaluation() {
        Some(evaluation) => legend(text, evaluation, &mut panel),
        None => panel.moves(text, record.game.moves(), record.game.moves().len()),
    }
    panel.draw(canvas);
}

fn labels(text: &Text, table: &Table) -> BTreeMap<Cell, Label> {
    let mut labels = BTreeMap::new();
    if let Some(evaluation) = table.evaluation() {
        labels.extend((1..).zip(&evaluation.promising).map(|(rank, &c)| (c, Label::guess(rank))));
        labels.extend(evaluation.proven.iter().map(|(&c, &value)| (c, Label::proven(value, text))));
    }
    if let Some(hint) = table.hint() {
        labels.entry(hint.cell).or_insert_with(Label::advised);
    }
    labels
}

fn legend(text: &Text, evaluation: &Evaluation, panel: &mut Panel) {
    panel.paragraph(text.coach.legend, look::STRONG);
    for value in [Value::Win, Value::Draw, Value::Loss] {
        let label = Label::proven(value, text);
        panel.paragraph(&label.in_full(), label.style);
    }
    if !evaluation.promising.is_empty() {
        panel.aside(text.coach.legend_of_guesses, Label::guess(1).style);
    }
    if !evaluation.is_finished {
        panel.aside(text.coach.thinking, Style::new());
    }
}
