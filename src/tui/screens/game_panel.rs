//! What the game screen says about a game: on the board, beside it and under it.

use std::collections::BTreeMap;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::context::Context;
use crate::coach::Evaluation;
use crate::controller::{ActiveGame, Notice};
use crate::engine::Value;
use crate::game::Cell;
use crate::play::{Outcome, Players, Turn};
use crate::text::Phrases;
use crate::tui::widgets::{Label, Panel, look};

pub(super) fn labels(active: &ActiveGame, text: &Phrases) -> BTreeMap<Cell, Label> {
    let mut labels = BTreeMap::new();
    if let Some(Evaluation { proven, promising, .. }) = active.evaluation() {
        labels
            .extend((1..).zip(promising).map(|(rank, guess)| (guess.target(), Label::guess(rank))));
        labels.extend(
            proven.iter().map(|(legal, &value)| (legal.target(), Label::proven(value, text))),
        );
    }
    if let Some(hint) = active.hint() {
        labels.entry(hint.best.target()).or_insert_with(Label::advised);
    }
    labels
}

pub(super) fn panel(active: &ActiveGame, context: &Context, size: Size) -> Panel {
    let (text, record) = (context.text, active.round.record());
    let tally = context.controller.scores().tally_for(record);
    let mut panel = Panel::new(size);
    panel.players(text, record.players, &record.game);
    panel.paragraph(&text.tally(record.players.opponent(), tally), Style::new());
    if record.practice {
        panel.paragraph(text.game.practice, Style::new());
    } else if tally.streak > 1 {
        panel.paragraph(&(text.game.streak)(tally.streak), look::GOOD);
    }
    panel.gap();
    match active.evaluation() {
        Some(evaluation) => add_legend(&mut panel, evaluation, text),
        None => panel.moves(text, record.game.moves(), record.game.moves().len()),
    }
    panel
}

fn add_legend(panel: &mut Panel, evaluation: &Evaluation, text: &Phrases) {
    panel.paragraph(text.coach.legend, look::STRONG);
    for value in [Value::Win, Value::Draw, Value::Loss] {
        let label = Label::proven(value, text);
        panel.paragraph(&label.in_full(), label.style);
    }
    if !evaluation.promising.is_empty() {
        panel.separate_paragraph(text.coach.legend_of_guesses, Label::guess(1).style);
    }
    if !evaluation.is_finished {
        panel.separate_paragraph(text.coach.thinking, Style::new());
    }
}

/// The line under the board: what has just happened, then what comes next.
pub(super) fn status(active: &ActiveGame, context: &Context) -> (String, Style) {
    let (text, record, game) = (context.text, active.round.record(), active.round.game());
    if let Some(notice @ Notice::Refused(..)) = context.notice {
        return (text.notice(notice), look::BAD);
    }
    if let Some(attempt) = active.attempt().filter(|attempt| !attempt.is_accepted) {
        return (text.attempt(attempt), look::BAD);
    }
    if let Some(hint) = active.hint().filter(|_| !active.is_waiting()) {
        return (text.hint(hint), look::GOOD);
    }

    let computers_move =
        game.last_move().filter(|_| !record.players.is_human(game.to_move().other()));
    let past = match context.notice {
        Some(notice @ (Notice::Undone(_) | Notice::Redone(_))) => Some(text.notice(notice)),
        _ => computers_move.map(text.game.computer_plays),
    };
    let praise = active.attempt().map(|attempt| text.attempt(attempt));
    let style = match (record.outcome(), record.players) {
        (None, _) => Style::new(),
        (Some(Outcome::Win), _) | (Some(Outcome::Loss), Players::Humans) => look::GOOD,
        (Some(_), _) => look::STRONG,
    };
    let offer = record.next_level().map(|level| (text.game.move_up)((text.game.level)(level)));
    (text.prose([praise, past, what_comes_next(active, text), offer].into_iter().flatten()), style)
}

fn what_comes_next(active: &ActiveGame, text: &Phrases) -> Option<String> {
    let record = active.round.record();
    Some(match (active.round.turn(), active.retry()) {
        (Turn::Over, _) => (text.exclaim)(&text.result(record)?),
        (Turn::Computer(_), _) => text.game.computer_thinks.to_owned(),
        _ if active.is_waiting() => text.coach.thinking.to_owned(),
        (_, Some(retry)) if retry.has_an_answer() => (text.coach.find_better)(retry.played),
        (_, Some(retry)) => (text.coach.look_for_better)(retry.played),
        (Turn::Human(mark), _) if record.players == Players::Humans => {
            (text.game.mark_to_move)(mark)
        }
        (Turn::Human(_), _) => text.game.your_move.to_owned(),
    })
}
