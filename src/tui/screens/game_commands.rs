//! What the player can do in a game just now: the keys of the footer, and the list that Esc opens.

use super::command_list::{self, Commands};
use super::context::Context;
use super::header_and_footer::Shortcut;
use crate::controller::{ActiveGame, Difficulty};
use crate::play::NextStep;
use crate::text::tr;
use crate::tui::keys::{self, Action};

pub(super) fn shortcuts(active: &ActiveGame, context: &Context) -> Vec<Shortcut> {
    let (text, next_step) = (context.text, context.controller.next_step());
    let round = &active.round;
    let (is_over, has_link) = (round.is_over(), active.session.is_some());
    let (arrows, enter) = match round.choices() {
        _ if is_over && active.is_cut_off() => ("", tr!(text, "key-main-menu")),
        _ if is_over && has_link => ("", tr!(text, "key-rematch")),
        _ if is_over => ("", tr!(text, "key-again")),
        [] => (tr!(text, "key-go"), text.begin_a_move(round.game().variant())),
        _ => (tr!(text, "key-choose"), tr!(text, "key-confirm")),
    };
    keys::applying([
        (&keys::ARROWS, arrows, !is_over && !active.is_cut_off()),
        (&keys::ENTER, enter, is_over || !active.is_cut_off()),
        (
            &keys::COPY,
            tr!(text, "key-copy"),
            round.record().is_by_message() && !round.is_humans_turn(),
        ),
        (&keys::COPY, tr!(text, "key-copy-invitation"), active.invitation_to_resend().is_some()),
        (&keys::REVIEW, tr!(text, "key-review"), is_over),
        (&keys::HARDER, tr!(text, "key-harder"), matches!(next_step, Some(NextStep::Level(_)))),
        (&keys::HARDER, tr!(text, "key-next-game"), matches!(next_step, Some(NextStep::Game(_)))),
        (&keys::UNDO, tr!(text, "key-undo"), active.can_undo() && !active.is_cut_off()),
        (&keys::REDO, tr!(text, "key-redo"), active.can_redo()),
        (
            &keys::HINT,
            tr!(text, "key-hint"),
            !is_over && !has_link && round.record().swap2_step().is_none(),
        ),
        (&keys::QUIT, tr!(text, "key-quit"), is_over),
        (&keys::HELP, tr!(text, "key-help"), true),
        (
            &keys::NEW,
            tr!(text, "key-new"),
            !is_over && !has_link && round.game().last_move().is_some(),
        ),
        (&keys::ESC, tr!(text, "key-menu"), true),
    ])
}

/// The commands that apply now, with their names. An expert's come last.
pub(super) fn commands(active: &ActiveGame, context: &Context) -> Commands {
    let text = context.text;
    let round = &active.round;
    let move_up = context.controller.next_step().map(|step| text.next_step(step));
    let evaluation = if active.evaluation().is_some() {
        tr!(text, "menu-hide-evaluation")
    } else {
        tr!(text, "menu-show-evaluation")
    };
    let has_moves = round.game().last_move().is_some();
    let has_coach = !round.record().bars_the_coach();
    let (undo, new) = match active.session {
        Some(_) => (tr!(text, "menu-ask-for-a-takeback"), tr!(text, "menu-rematch")),
        None => (tr!(text, "menu-undo"), tr!(text, "menu-new-game")),
    };
    let copy = match active.invitation_to_resend() {
        Some(_) => Some(tr!(text, "menu-copy-invitation")),
        None if round.game().is_untouched() || active.is_too_soon_to_send() => None,
        None => Some(tr!(text, "menu-copy")),
    };
    let harder = Action::ChangeDifficulty(Difficulty::Harder);
    command_list::applying([
        (Action::Back, tr!(text, "menu-back-to-game"), true),
        (harder, move_up.as_deref().unwrap_or_default(), move_up.is_some()),
        (Action::Undo, undo, active.can_undo()),
        (Action::Redo, tr!(text, "menu-redo"), active.can_redo()),
        (Action::Hint, tr!(text, "menu-hint"), round.can_be_advised()),
        (Action::Review, tr!(text, "menu-review"), has_moves && has_coach),
        (Action::New, new, has_coach && !active.is_cut_off()),
        (Action::Help, tr!(text, "menu-help"), true),
        (Action::MainMenu, tr!(text, "menu-main-menu"), true),
        (Action::Quit, tr!(text, "menu-quit"), true),
        (
            Action::OfferADraw,
            tr!(text, "menu-offer-a-draw"),
            has_moves && active.can_offer_a_draw(),
        ),
        (Action::Resign, tr!(text, "menu-resign"), has_moves && active.resigner().is_some()),
        (Action::ToggleNumbers, command_list::numbering(context), has_moves),
        (Action::ToggleEvaluation, evaluation, round.can_be_advised()),
        (Action::Analyze, tr!(text, "analysis-title"), has_coach),
        (Action::Copy, copy.unwrap_or_default(), copy.is_some()),
    ])
}
