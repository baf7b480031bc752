//! The line under the board: what has just happened, then what comes next.

use ratatui::style::Style;

use super::table::{Mode, Table};
use crate::play::{Notice, Outcome, Players, Turn};
use crate::text::{Text, escaped};
use crate::tui::widgets::look;

pub(super) fn status(text: &Text, table: &Table) -> (String, Style) {
    let (record, game) = (table.round.record(), table.round.game());
    if let Mode::Typing(typed) = &table.mode {
        let tail: String = typed.chars().skip(typed.chars().count().saturating_sub(12)).collect();
        return (format!("{}{}_", text.game.type_a_cell, escaped(&tail)), look::STRONG);
    }
    if let Some(notice @ Notice::Refused(_)) = &table.notice {
        return (text.notice(game.rules(), notice), look::BAD);
    }
    if let Some(attempt) = table.coaching.attempt.filter(|attempt| !attempt.is_accepted) {
        return (text.attempt(attempt), look::BAD);
    }
    if let Some(hint) = table.hint().filter(|_| !table.is_waiting()) {
        return (text.hint(hint), look::GOOD);
    }

    let computers_move =
        game.last_move().filter(|_| !record.players.is_human(game.to_move().other()));
    let past = match &table.notice {
        Some(notice) => Some(text.notice(game.rules(), notice)),
        None => computers_move.map(text.game.computer_plays),
    };
    let praise = table.coaching.attempt.map(|attempt| text.attempt(attempt));
    let style = match (record.outcome(), record.players) {
        (None, _) => Style::new(),
        (Some(Outcome::Win), _) | (Some(Outcome::Loss), Players::Humans) => look::GOOD,
        (Some(_), _) => look::STRONG,
    };
    let offer = record.next_level().map(|level| (text.game.move_up)((text.game.level)(level)));
    (text.prose([praise, past, next(text, table), offer].into_iter().flatten()), style)
}

fn next(text: &Text, table: &Table) -> Option<String> {
    let record = table.round.record();
    Some(match (table.round.turn(), table.retry()) {
        (Turn::Over, _) => (text.exclaim)(&text.result(record)?),
        (Turn::Computer(_), _) => text.game.computer_thinks.to_owned(),
        _ if table.is_waiting() => text.coach.thinking.to_owned(),
        (_, Some(retry)) if retry.has_an_answer() => (text.coach.find_better)(retry.played),
        (_, Some(retry)) => (text.coach.look_for_better)(retry.played),
        (Turn::Human(mark), _) if record.players == Players::Humans => {
            (text.game.mark_to_move)(mark)
        }
        (Turn::Human(_), _) => text.game.your_move.to_owned(),
    })
}
