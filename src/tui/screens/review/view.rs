//! Draws the review screen.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Study, strip};
use crate::coach::Note;
use crate::game::{Cell, Mark};
use crate::play::Players;
use crate::text::Text;
use crate::tui::app::App;
use crate::tui::keys;
use crate::tui::screens::frame::{Frame, Shortcut};
use crate::tui::widgets::board::{Board, Label};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::stage::Stage;
use crate::tui::widgets::{Canvas, look};

/// A longer line would need two digits in a cell, and more of the panel than there is.
const MOST_CELLS: usize = 9;

pub(in crate::tui::screens) fn draw(app: &App, canvas: &mut Canvas) {
    let (text, study) = (app.text(), &app.study);
    let rules = study.record.game.rules();
    let frame = Frame {
        title: text.menu.review,
        subtitle: &text.rules(rules),
        shortcuts: &shortcuts(text, study),
        least_body: Stage::least_size(rules),
    };
    let Some(stage) = frame.draw(app, canvas).and_then(|body| Stage::new(rules, body)) else {
        return;
    };
    let game = study.record.game.rewound(study.shown() + 1);
    let labels = study.note().map(labels).unwrap_or_default();
    Board { labels, ..Board::new(&game, stage.grid, app.look) }.draw(canvas);
    match stage.panel {
        Some(area) => {
            draw_panel(text, study, canvas, area);
            strip::draw(study, text, canvas, stage.status_row());
        }
        None => {
            let words = (text.coach.about_move)(study.shown() + 1, &sentences(text, study)[0]);
            stage.say(canvas, &words, Style::new());
        }
    }
}

fn shortcuts(text: &Text, study: &Study) -> Vec<Shortcut> {
    let enter = match study.retry() {
        Some(_) => Some(text.keys.retry),
        None => study.focus().map(|_| text.keys.to_the_lesson),
    };
    let enter = enter.map(|word| (&keys::ENTER, word));
    [(&keys::ARROWS, text.keys.step)]
        .into_iter()
        .chain(enter)
        .chain([(&keys::ESC, text.keys.back)])
        .collect()
}

/// The moves that were right, and the line that punishes the one that was played.
fn labels(note: &Note) -> BTreeMap<Cell, Label> {
    let mut labels: BTreeMap<Cell, Label> =
        note.better().into_iter().map(|cell| (cell, Label::advised())).collect();
    let guess = note.lesson.as_ref().and_then(|lesson| lesson.guess);
    labels.extend(guess.map(|cell| (cell, Label::worth_a_try())));
    let line = note.lesson.iter().flat_map(|lesson| &lesson.line).take(MOST_CELLS);
    for (number, &cell) in (1..).zip(line) {
        let step = Label::step(number, Mark::after(note.index + number));
        let both = labels.remove(&cell).map(|advised| advised.numbered(&step));
        labels.insert(cell, both.unwrap_or(step));
    }
    labels
}

fn sentences(text: &Text, study: &Study) -> Vec<String> {
    match study.note() {
        Some(note) => text.note(note, MOST_CELLS),
        None if study.review.is_finished() => vec![text.coach.no_moves.to_owned()],
        None => vec![text.coach.thinking.to_owned()],
    }
}

fn draw_panel(text: &Text, study: &Study, canvas: &mut Canvas, area: Rect) {
    let (review, mut panel) = (&study.review, Panel::new(area));
    let moves = review.notes.len();
    if moves > 0 {
        panel.paragraph(&(text.history.position)(study.shown() + 1, moves), look::STRONG);
    }
    if let Some(slip) = study.note().and_then(Note::slip) {
        panel.paragraph(text.slip(slip), look::BAD);
    }
    for sentence in sentences(text, study) {
        panel.aside(&sentence, Style::new());
    }
    if !review.is_finished() {
        panel.aside(&(text.coach.reviewing)(review.known().count(), moves), look::CURSOR);
    } else if study.focus().is_none() && moves > 0 {
        panel.aside(text.no_mistake(review, study.record.players != Players::Humans), look::GOOD);
    }
    panel.aside(&legend(text, study.note()), look::FAINT);
    panel.draw(canvas);
}

/// Explains the signs on the board, or those in the strip if there are none.
fn legend(text: &Text, note: Option<&Note>) -> String {
    let has_better = note.is_some_and(|note| !note.better().is_empty());
    let has_line = note.and_then(|note| note.lesson.as_ref()).is_some_and(|l| !l.line.is_empty());
    let parts = [
        (has_better, text.coach.legend_of_better),
        (has_line, text.coach.legend_of_line),
        (!has_better && !has_line, text.coach.legend_of_strip),
    ];
    text.prose(parts.into_iter().filter(|&(applies, _)| applies).map(|(_, part)| part.to_owned()))
}
