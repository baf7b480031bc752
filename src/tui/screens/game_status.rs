//! What the game screen says under the board.

use ratatui::style::Style;

use super::board_input::BoardInput;
use super::context::Context;
use super::notices::NoticePlace;
use crate::controller::{ActiveGame, Notice};
use crate::game::{Cell, Move};
use crate::play::{NextStep, Outcome, Record, Turn};
use crate::text::{Texts, tr};
use crate::tui::widgets::{StatusLine, look};

/// What has just happened, then what comes next.
pub(super) fn status(
    active: &ActiveGame,
    input: &BoardInput,
    context: &Context,
    has_panel: bool,
) -> StatusLine {
    let (text, record, game) = (context.text, active.round.record(), active.round.game());
    if let Some(notice) = context.notice_for(NoticePlace::StatusAlone) {
        return StatusLine::new(text.notice(notice), look::BAD);
    }
    let trouble = active
        .session
        .as_ref()
        .map(|session| text.link_trouble(session, record))
        .unwrap_or_default();
    if !trouble.is_empty() && !record.is_over() {
        if has_panel {
            return StatusLine::new(
                tr!(text, "link-none-to", player = text.friend(record)),
                look::BAD,
            );
        }
        return StatusLine::fitting(&trouble, look::BAD, text);
    }
    if let Some(held) = input.held() {
        let points: Vec<Cell> = input.slides(game).into_iter().filter_map(Move::target).collect();
        let warnings = game.remarks().into_iter().map(|remark| text.remark(remark));
        let words = [tr!(text, "variant-slide-to", piece = held, points = text.list(&points))]
            .into_iter()
            .chain(warnings);
        return StatusLine::new(text.prose(words), Style::new());
    }
    if let Some(attempt) = active.attempt().filter(|attempt| !attempt.is_accepted()) {
        return StatusLine::new(text.attempt(attempt), look::BAD);
    }
    if let Some(hint) = active.hint().filter(|_| !active.is_waiting()) {
        return StatusLine::fitting(&text.hint(game, hint), look::GOOD, text);
    }

    let past = match context.notice_for(NoticePlace::StatusFirst) {
        Some(notice) => Some(text.notice(notice)),
        _ if record.off_the_board.is_some() => None,
        _ if active.session.is_some() => friends_move(active, text),
        _ => text.computers_move(active),
    };
    let praise = active.attempt().map(|attempt| text.attempt(attempt));
    let style = match record.outcome() {
        None => Style::new(),
        Some(Outcome::Loss) if record.players.are_people() => look::GOOD.bold(),
        Some(Outcome::Win) => look::GOOD.bold(),
        Some(_) => look::STRONG,
    };
    let remark = most_pressing_remark(active, text).filter(|_| {
        !active.is_waiting()
            && active.round.turn() != Turn::Friend
            && record.off_the_board.is_none()
    });
    let news = text.prose(
        [text.colours_chosen(record), praise, past, what_comes_next(active, text), remark]
            .into_iter()
            .flatten(),
    );
    let offer = active
        .own_offer()
        .filter(|_| trouble.is_empty())
        .map(|offer| text.own_offer(offer).to_owned());
    let onward = offer.into_iter().chain(trouble).chain(what_to_do_now(record, context));
    let sentences: Vec<String> =
        [news].into_iter().chain(text.top_reached(record)).chain(onward).collect();
    StatusLine::fitting(&sentences, style, text)
}

/// The last move, if a friend on another machine has just made it.
fn friends_move(active: &ActiveGame, text: Texts) -> Option<String> {
    let plays = text.friend_plays(active.round.record(), active.friends_move()?);
    Some(text.prose([plays].into_iter().chain(text.board_just_won(active.round.game()))))
}

/// For after a game against the computer, or one by message.
fn what_to_do_now(record: &Record, context: &Context) -> Option<String> {
    let text = context.text;
    if record.is_by_message() && record.is_over() {
        let came_from_the_friend = matches!(context.notice, Some(Notice::Received(_)));
        return (!came_from_the_friend).then(|| tr!(text, "message-send-the-result").to_owned());
    }
    Some(match (context.controller.next_step(), record.outcome()?) {
        _ if record.practice || record.players.are_people() => return None,
        (Some(NextStep::Level(level)), _) => tr!(text, "game-move-up", level),
        (Some(NextStep::Game(family)), _) => tr!(text, "game-try-another", family),
        (None, _) if record.level_passed().is_some() => tr!(text, "game-all-passed").to_owned(),
        (None, Outcome::Loss) if record.off_the_board.is_some() => return None,
        (None, Outcome::Loss) => tr!(text, "game-after-a-loss").to_owned(),
        (None, _) => tr!(text, "game-after-a-draw").to_owned(),
    })
}

/// The board shows the rest.
fn most_pressing_remark(active: &ActiveGame, text: Texts) -> Option<String> {
    let game = active.round.game();
    let has_to_slide = game.variant().has_slides() && !game.is_over();
    match game.remarks().first() {
        Some(&remark) => Some(text.remark(remark)),
        None => has_to_slide.then(|| tr!(text, "variant-pick-a-piece").to_owned()),
    }
}

fn what_comes_next(active: &ActiveGame, text: Texts) -> Option<String> {
    let record = active.round.record();
    Some(match (active.round.turn(), active.retry()) {
        (Turn::Opening, _) => tr!(text, "rule-dealing").to_owned(),
        (Turn::Over, _) => text.prose(
            [tr!(text, "exclamation", words = text.result(record)?)]
                .into_iter()
                .chain(text.ending(record)),
        ),
        (Turn::Friend, _) if record.is_by_message() => tr!(text, "message-send-it").to_owned(),
        (Turn::Friend, _) => text.friends_turn(record),
        (Turn::Swap2(step, _), _) => text.swap2_task(record, step),
        (Turn::Computer(_), _) => tr!(text, "game-computer-thinks").to_owned(),
        _ if active.is_waiting() => tr!(text, "coach-thinking").to_owned(),
        (_, Some(retry)) if retry.has_an_answer() => {
            tr!(text, "retry-find-better", played = retry.played)
        }
        (_, Some(retry)) => tr!(text, "retry-look-for-better", played = retry.played),
        (Turn::Human(mark), _) if record.is_remote() => tr!(text, "link-your-move", mark),
        (Turn::Human(mark), _) if record.players.are_people() => text.whose_move(record, mark),
        (Turn::Human(_), _) => tr!(text, "game-your-move").to_owned(),
    })
}
