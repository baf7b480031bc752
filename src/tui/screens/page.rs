//! Screens that are only text, which scrolls if it must.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::frame::{Frame, LEAST_BODY};
use crate::game::notation::write_list;
use crate::text::{Text, pad, width, wrap};
use crate::tui::app::App;
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Canvas, centred, columns, look};

const WIDEST_TEXT: u16 = 78;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Page {
    Help,
    Scores,
    /// The moves of the game that is selected in the history.
    MoveList,
}

impl Page {
    pub(super) fn act(self, app: &mut App, action: Action) {
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                let hidden = self.hidden_lines(app, &mut Canvas::for_pointing(app.area()));
                app.scroll = direction.step(app.scroll.min(hidden), hidden + 1);
            }
            Action::Back | Action::Confirm => app.close(),
            _ => {}
        }
    }

    pub(super) fn draw(self, app: &App, canvas: &mut Canvas) {
        self.hidden_lines(app, canvas);
    }

    /// Draws the page, and says how many of its lines there was no room for.
    fn hidden_lines(self, app: &App, canvas: &mut Canvas) -> usize {
        let text = app.text();
        let room = usize::from(app.size.width.min(WIDEST_TEXT));
        let (title, lines) = match self {
            Self::Help => (text.menu.help, help(text, room)),
            Self::Scores => (text.menu.scores, scores(app, room)),
            Self::MoveList => (text.history.move_list, move_list(app, room)),
        };
        let shortcuts = [(&keys::ARROWS, text.keys.scroll), (&keys::ESC, text.keys.back)];
        let is_short = lines.len() + 2 <= app.size.height.into();
        let shortcuts = &shortcuts[usize::from(is_short)..];
        let frame = Frame { title, subtitle: "", shortcuts, least_body: LEAST_BODY };
        let Some(body) = frame.draw(app, canvas) else { return 0 };

        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let area: Rect = centred(body, Size::new(columns(widest), columns(lines.len())));
        let hidden = lines.len() - usize::from(area.height);
        canvas.lines(lines.into_iter().skip(app.scroll.min(hidden)).take(area.height.into()), area);
        hidden
    }
}

fn paragraph(words: &str, room: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(words, room).into_iter().map(Line::raw)
}

fn help(text: &Text, room: usize) -> Vec<Line<'static>> {
    let rows: Vec<[String; 2]> = keys::TABLE.iter().map(|binding| binding.help(text)).collect();
    let indent = rows.iter().map(|[keys, _]| width(keys) + 2).max().unwrap_or(0);
    let mut lines: Vec<Line> = paragraph(text.keys.goal, room).chain([Line::default()]).collect();
    for [keys, about] in rows {
        let mut keys = keys;
        let indent = if room < 2 * indent + 10 {
            lines.push(Line::styled(std::mem::take(&mut keys), look::CURSOR));
            2
        } else {
            indent
        };
        for part in wrap(&about, room.saturating_sub(indent)) {
            let keys = Span::styled(pad(&std::mem::take(&mut keys), indent), look::CURSOR);
            lines.push(Line::from(vec![keys, Span::raw(part)]));
        }
    }
    lines
}

fn scores(app: &App, room: usize) -> Vec<Line<'static>> {
    let text = app.text();
    if app.scores.rows().len() == 0 {
        return paragraph(text.scores.empty, room).collect();
    }
    let mut lines: Vec<Line> = text.score_table(&app.scores).into_iter().map(Line::raw).collect();
    lines[0].style = look::STRONG;
    if lines[0].width() > room {
        lines.clear();
        for (rules, opponent, tally) in app.scores.rows() {
            let heading =
                [text.rules(rules), text.opponent_briefly(opponent).to_owned()].join(text.comma);
            lines.extend(paragraph(&heading, room).map(|line| line.style(look::STRONG)));
            let counts = [text.tally(opponent, tally), (text.game.streak)(tally.streak)];
            lines.extend(paragraph(&counts.join("  "), room));
        }
    }
    lines.push(Line::default());
    lines.extend(text.score_notes(&app.scores).flat_map(|note| paragraph(note, room)));
    lines
}

/// A move list may hold line breaks, so the command still works when it is copied from here.
fn move_list(app: &App, room: usize) -> Vec<Line<'static>> {
    let game = &app.replay.record.game;
    let rules = game.rules();
    let (width, height, run) = (rules.width(), rules.height(), rules.run());
    let moves = write_list(game.moves());
    let command = format!("tictactoe --board {width}x{height} --connect {run} --moves \"{moves}\"");
    let introduction = paragraph(app.text().history.about_move_list, room).chain([Line::default()]);
    introduction.chain(paragraph(&command, room).map(|line| line.style(look::STRONG))).collect()
}
