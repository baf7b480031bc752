//! What the game screen says about a game, on the board and beside it.

use std::collections::BTreeMap;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::board_input::BoardInput;
use super::context::Context;
use crate::coach::Evaluation;
use crate::controller::ActiveGame;
use crate::engine::Value;
use crate::game::{AnyGame, Cell, Move};
use crate::text::{Texts, tr, width};
use crate::tui::widgets::{Label, Panel, look};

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
    if let Some(session) =
        active.session.as_ref().filter(|_| active.is_cut_off() && !record.is_settled())
    {
        panel.paragraph(&text.prose(text.link_trouble(session, record)), look::BAD);
        if let Some(offer) = active.own_offer() {
            panel.separate_paragraph(text.own_offer(offer), Style::new());
        }
        return panel;
    }
    if let Some(step) = record.swap2_step() {
        panel.paragraph(tr!(text, "swap2-title"), look::STRONG);
        panel.separate_paragraph(&text.about_swap2(step), Style::new());
        return panel;
    }
    let counts = text.tally(&record.rivals(), tally);
    // Wrapping would part a count from its name.
    let is_too_wide = width(&counts) > size.width.into();
    panel.paragraph(&if is_too_wide { counts.replace("  ", "\n") } else { counts }, Style::new());
    if record.practice {
        panel.paragraph(tr!(text, "game-practice"), Style::new());
    } else if tally.streak > 1 && !record.players.are_people() {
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
        None if record.game().moves().is_empty() && record.game().variant().has_unusual_rules() => {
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
