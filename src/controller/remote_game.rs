//! The player's requests in a game with a friend on another machine. They all go through the
//! protocol, which says later what came of them.

use super::active_game::ActiveGame;
use super::messages::{Notice, Update};
use crate::game::{Move, MoveError};
use crate::link::{Session, SharedGame};
use crate::play::{Act, ActError, Invitation, LinkRole, Offer};

impl ActiveGame {
    /// The one that waits for the player's answer.
    pub(crate) fn friends_offer(&self) -> Option<Offer> {
        self.shared()?.friends_offer()
    }

    /// The latest that waits for the friend.
    pub(crate) fn own_offer(&self) -> Option<Offer> {
        self.shared()?.own_offers().last().copied()
    }

    /// The last move of the game itself, if it is the friend's.
    pub(crate) fn friends_move(&self) -> Option<Move> {
        let (record, game) = (self.round.record(), self.round.game());
        let is_past_opening = record.swap2_step().is_none() && game.moves().len() > record.opening;
        game.last_move().filter(|_| is_past_opening && game.to_move() == record.players.own)
    }

    /// Whether it has a link, and that is down.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.is_connected())
    }

    /// What a host whose friend has gone may have to send again.
    pub(crate) fn invitation_to_resend(&self) -> Option<&Invitation> {
        self.session
            .as_ref()
            .filter(|_| self.is_cut_off() && !self.round.is_over())?
            .invitations()
            .first()
    }

    pub(super) fn role(&self) -> Option<LinkRole> {
        self.session.as_ref().map(Session::role)
    }

    /// Nothing is played while the link is down, since the clocks stand still then.
    pub(super) fn act_remotely(&mut self, act: Act) -> Option<Update> {
        let variant = self.round.game().variant();
        let outcome = match act {
            Act::Play(chosen) if self.round.is_over() => {
                Err(ActError::Illegal(chosen, MoveError::GameOver))
            }
            _ if self.is_cut_off() => return Some(Update::Notice(Notice::NoLink)),
            _ if !self.round.is_humans_turn() => return Some(Update::Notice(Notice::NotYourTurn)),
            _ => self.session.as_mut().and_then(Session::game_mut)?.act(&mut self.round, act),
        };
        match outcome {
            Ok(()) => None,
            Err(ActError::Illegal(tried, error)) => Some(Update::illegal(variant, tried, error)),
            Err(ActError::NotNow) => Some(Update::Notice(Notice::StillInOpening)),
        }
    }

    /// Or accepts it, if the friend has made the same. Only resigning does not need the link.
    pub(super) fn offer_remotely(&mut self, offer: Offer) -> Option<Update> {
        if self.is_cut_off() && !matches!(offer, Offer::Resignation(_)) {
            return Some(Update::Notice(Notice::NoLink));
        }
        if self.session.as_mut()?.game_mut()?.offer(&mut self.round, offer) {
            return None;
        }
        Some(Update::Notice(match offer {
            Offer::Rematch => Notice::RematchMustWait,
            _ if self.round.is_over() => Notice::GameIsOver,
            Offer::Takeback(_) => Notice::Undone(None),
            Offer::Draw | Offer::Resignation(_) => Notice::StillInOpening,
        }))
    }

    pub(super) fn ask_for_a_takeback(&mut self) -> Option<Update> {
        let asked = self.friends_offer().filter(|offer| matches!(offer, Offer::Takeback(_)));
        self.offer_remotely(asked.unwrap_or(Offer::Takeback(self.role()?)))
    }

    pub(super) fn decline_remotely(&mut self, offer: Offer) {
        if let Some(shared) = self.session.as_mut().and_then(Session::game_mut) {
            shared.decline(offer);
        }
    }

    fn shared(&self) -> Option<&SharedGame> {
        self.session.as_ref()?.game()
    }
}
