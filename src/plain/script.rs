//! Which lines of a script have to wait for a friend on another machine.

use super::keyword::Keyword;
use super::listening::is_for_pasting;
use crate::controller::{Controller, Mode};
use crate::game::notation::normalize;
use crate::input::InputLine;
use crate::link::LinkState;
use crate::play::{LinkRole, Offer};

/// Its moves wait for their turn, as they do against the computer, and so does its end. Its other
/// words are obeyed at once, if there is a game to obey them in.
pub(super) fn comes_too_soon(line: &InputLine, controller: &Controller) -> bool {
    let Some(session) = controller.session().filter(|_| awaits_friend(controller)) else {
        return false;
    };
    match (line, session.state()) {
        (_, LinkState::Closed(_)) | (InputLine::TooLong, _) => false,
        (InputLine::Text(typed), _) => match Keyword::read(typed) {
            Some(Keyword::Quit | Keyword::Menu | Keyword::Help) => false,
            Some(_) => matches!(controller.mode(), Mode::Lobby(_)),
            None => !normalize(typed).is_empty() && !is_for_pasting(typed),
        },
        (InputLine::End, LinkState::Connected) => true,
        // The first call has an outcome to report.
        (InputLine::End, LinkState::Waiting(cause)) => {
            cause.is_none() && session.role() == LinkRole::Guest
        }
    }
}

fn awaits_friend(controller: &Controller) -> bool {
    match controller.mode() {
        Mode::Lobby(_) => true,
        Mode::Game(game) if game.round.is_over() => {
            game.own_offer() == Some(Offer::Rematch) && !game.is_cut_off()
        }
        Mode::Game(game) => !game.round.is_humans_turn() || game.is_cut_off(),
        _ => false,
    }
}
