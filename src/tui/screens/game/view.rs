//! Draws the game screen.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::commands;
use super::table::Mode;
use crate::play::{Notice, Outcome, Players, Turn};
use crate::text::escaped;
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::screens::frame::{Frame, LEAST_BODY, Shortcut};
use crate::tui::widgets::board::Board;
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
    Board { cursor, ..Board::new(game, stage.grid, app.look) }.draw(canvas);
    for cell in game.rules().cells() {
        let inside = stage.grid.cell_area(cell);
        // A target of one character is hard to hit, so it takes in the gap to its right.
        canvas.button(Rect { width: inside.width.max(2), ..inside }, Action::Place(cell));
    }
    let (words, style) = status(app);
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
            [&[(&keys::ENTER, words.again)], undo_or_redo, &[(&keys::QUIT, words.quit), help, back]]
                .concat()
        }
        Mode::Board => {
            let moving = [(&keys::ARROWS, words.go), (&keys::ENTER, words.place)];
            [&moving, undo_or_redo, &[help, (&keys::NEW_GAME, words.new), back]].concat()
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
    panel.moves(text, record.game.moves(), record.game.moves().len());
    panel.draw(canvas);
}

/// What has just happened, then what comes next.
fn status(app: &App) -> (String, Style) {
    let (text, table) = (app.text(), &app.table);
    let (record, game) = (table.round.record(), table.round.game());
    if let Mode::Typing(typed) = &table.mode {
        let tail: String = typed.chars().skip(typed.chars().count().saturating_sub(12)).collect();
        return (format!("{}{}_", text.game.type_a_cell, escaped(&tail)), look::STRONG);
    }
    let computers_move =
        game.last_move().filter(|_| !record.players.is_human(game.to_move().other()));
    let past = match &table.notice {
        Some(notice @ Notice::Refused(_)) => return (text.notice(game.rules(), notice), look::BAD),
        Some(notice) => Some(text.notice(game.rules(), notice)),
        None => computers_move.map(text.game.computer_plays),
    };
    let next = match table.round.turn() {
        Turn::Human(mark) if record.players == Players::Humans => {
            Some((text.game.mark_to_move)(mark))
        }
        Turn::Human(_) => Some(text.game.your_move.to_owned()),
        Turn::Computer(_) => None,
        Turn::Over => text.result(record).map(|result| (text.exclaim)(&result)),
    };
    let style = match (record.outcome(), record.players) {
        (None, _) => Style::new(),
        (Some(Outcome::Win), _) | (Some(Outcome::Loss), Players::Humans) => look::GOOD,
        (Some(_), _) => look::STRONG,
    };
    (text.prose(past.into_iter().chain(next)), style)
}
