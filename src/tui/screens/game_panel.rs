//! What the game screen says about a game: on the board, beside it and under it.

use std::collections::BTreeMap;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::board_input::BoardInput;
use super::context::Context;
use crate::coach::Evaluation;
use crate::controller::{ActiveGame, Notice};
use crate::engine::Value;
use crate::game::{AnyGame, Cell, Move, Variant};
use crate::play::{NextStep, Outcome, Players, Record, Turn};
use crate::text::{Texts, tr, width};
use crate::tui::widgets::{Label, Panel, StatusLine, look};

pub(super) fn labels(active: &ActiveGame, text: Texts) -> BTreeMap<Move, Label> {
    let mut labels = BTreeMap::new();
    if let Some(Evaluation { proven, promising, .. }) = active.evaluation() {
        labels
            .extend(promising.iter().enumerate().map(|(rank, guess)| (*guess, Label::guess(rank))));
        labels.extend(proven.iter().map(|(legal, &value)| (*legal, Label::proven(value, text))));
    }
    if let Some(hint) = active.hint() {
        labels.entry(hint.idea.played).or_insert_with(Label::advised);
    }
    labels
}

pub(super) fn panel(
    active: &ActiveGame,
    input: &BoardInput,
    context: &Context,
    size: Size,
) -> Panel {
    let (text, record) = (context.text, active.round.record());
    let tally = context.controller.scores().tally_for(record);
    let mut panel = Panel::new(size);
    panel.players(text, record, record.game(), context.look);
    let counts = text.tally(record.players.opponent(), tally);
    // Wrapping would part a count from its name.
    let is_too_wide = width(&counts) > size.width.into();
    panel.paragraph(&if is_too_wide { counts.replace("  ", "\n") } else { counts }, Style::new());
    if record.practice {
        panel.paragraph(tr!(text, "game-practice"), Style::new());
    } else if tally.streak > 1 {
        panel.paragraph(&tr!(text, "game-streak", wins = tally.streak), look::GOOD);
    }
    panel.gap();
    add_sending(
        &mut panel,
        record.game(),
        active.round.is_humans_turn().then(|| input.cursor()),
        text,
    );
    match active.evaluation() {
        Some(evaluation) => add_legend(&mut panel, evaluation, text),
        // Until there are moves to list, the room goes to a game that may be new to the player.
        None if record.game().moves().is_empty() && is_unusual(record.game().variant()) => {
            panel.paragraph(&text.summary(record.game().variant()), Style::new());
        }
        None => panel.moves(text, record.game(), record.game().moves().len()),
    }
    panel
}

/// In a game of small boards, says where the cursor's cell would send the opponent.
pub(super) fn add_sending(panel: &mut Panel, game: &AnyGame, cursor: Option<Cell>, text: Texts) {
    if game.small_boards().is_some() && !game.is_over() {
        let words = cursor.map(Move::Place).and_then(|pointed_at| {
            Some(text.sending(pointed_at, game.to_move(), game.consequence(pointed_at)?.sends_to))
        });
        // It always takes the same rows, or what is below would jump as the cursor moves.
        panel.paragraph_in(3, &words.unwrap_or_default(), look::GOOD);
    }
}

fn is_unusual(variant: Variant) -> bool {
    !matches!(variant, Variant::Classic(rules) if rules.is_freestyle())
}

fn add_legend(panel: &mut Panel, evaluation: &Evaluation, text: Texts) {
    panel.paragraph(tr!(text, "coach-legend"), look::STRONG);
    for value in [Value::Win, Value::Draw, Value::Loss] {
        let label = Label::proven(value, text);
        panel.paragraph(&label.in_full(), label.style);
    }
    if !evaluation.promising.is_empty() {
        panel.separate_paragraph(tr!(text, "coach-legend-of-guesses"), Label::guess(0).style);
    }
    if !evaluation.is_finished {
        panel.separate_paragraph(tr!(text, "coach-thinking"), Style::new());
    }
}

/// The line under the board: what has just happened, then what comes next.
pub(super) fn status(active: &ActiveGame, input: &BoardInput, context: &Context) -> StatusLine {
    let (text, record, game) = (context.text, active.round.record(), active.round.game());
    if let Some(notice @ Notice::Refused(..)) = context.notice {
        return StatusLine::new(text.notice(notice), look::BAD);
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

    let past = match context.notice {
        Some(notice @ (Notice::Undone(_) | Notice::Redone(_) | Notice::NoOpeningFound)) => {
            Some(text.notice(notice))
        }
        _ => text.computers_move(active),
    };
    let praise = active.attempt().map(|attempt| text.attempt(attempt));
    let style = match (record.outcome(), record.players) {
        (None, _) => Style::new(),
        (Some(Outcome::Win), _) | (Some(Outcome::Loss), Players::Humans) => look::GOOD.bold(),
        (Some(_), _) => look::STRONG,
    };
    let remark = most_pressing_remark(active, text)
        .filter(|_| !active.is_waiting() && record.off_the_board.is_none());
    let news =
        text.prose([praise, past, what_comes_next(active, text), remark].into_iter().flatten());
    let onward = what_to_do_now(record, context).filter(|_| active.round.is_over());
    let sentences: Vec<String> =
        [news].into_iter().chain(text.top_reached(record)).chain(onward).collect();
    StatusLine::fitting(&sentences, style, text)
}

/// For after a game against the computer.
fn what_to_do_now(record: &Record, context: &Context) -> Option<String> {
    let text = context.text;
    Some(match (context.controller.next_step(), record.outcome()?) {
        _ if record.practice || record.players == Players::Humans => return None,
        (Some(NextStep::Level(level)), _) => tr!(text, "game-move-up", level),
        (Some(NextStep::Game(family)), _) => tr!(text, "game-try-another", family),
        (None, _) if record.level_passed().is_some() => tr!(text, "game-all-passed").to_owned(),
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
        (Turn::Computer(_), _) => tr!(text, "game-computer-thinks").to_owned(),
        _ if active.is_waiting() => tr!(text, "coach-thinking").to_owned(),
        (_, Some(retry)) if retry.has_an_answer() => {
            tr!(text, "retry-find-better", played = retry.played)
        }
        (_, Some(retry)) => tr!(text, "retry-look-for-better", played = retry.played),
        (Turn::Human(mark), _) if record.players == Players::Humans => {
            tr!(text, "game-mark-to-move", mark)
        }
        (Turn::Human(_), _) => tr!(text, "game-your-move").to_owned(),
    })
}
