//! Resigning, offering a draw, and answering an offer.

use super::active_game::ActiveGame;
use super::messages::{Notice, Update};
use super::thinking::Task;
use crate::game::{Conclusion, Ending, Mark};
use crate::play::{Offer, Seat, Turn};

impl ActiveGame {
    /// Who would resign now. Of two people at one keyboard, it is the one whose turn it is.
    pub(crate) fn resigner(&self) -> Option<Mark> {
        let record = self.round.record();
        match self.round.turn() {
            Turn::Opening | Turn::Over => None,
            _ if record.players.are_people() && record.seat == Seat::Here => Some(record.to_act()),
            _ => Some(record.players.own),
        }
    }

    pub(crate) fn can_offer_a_draw(&self) -> bool {
        matches!(self.round.turn(), Turn::Human(_) | Turn::Friend)
            && (self.session.is_none() || self.round.allows(Offer::Draw))
    }

    /// Who has offered a draw that the other person has yet to answer.
    pub(crate) fn draw_offer(&self) -> Option<Mark> {
        self.draw_offer
    }

    pub(super) fn resign(&mut self) -> Option<Update> {
        if let Some(role) = self.role() {
            return self.offer_remotely(Offer::Resignation(role));
        }
        Some(self.end(Conclusion::won_by(self.resigner()?.other(), Ending::Resignation)))
    }

    /// If there is an offer already, this accepts it.
    pub(super) fn offer_a_draw(&mut self) -> Option<Update> {
        match self.round.turn() {
            _ if self.session.is_some() => self.offer_remotely(Offer::Draw),
            Turn::Human(_) | Turn::Friend if self.draw_offer.is_some() => {
                Some(self.agree_to_a_draw())
            }
            Turn::Human(_) if !self.round.players().are_people() => {
                self.ask_for(Task::ConsiderADraw);
                None
            }
            Turn::Human(_) | Turn::Friend => {
                self.draw_offer = Some(self.round.record().to_act());
                Some(Update::DrawOffered)
            }
            Turn::Swap2(..) => Some(Update::Notice(Notice::StillInOpening)),
            Turn::Opening | Turn::Computer(_) | Turn::Over => None,
        }
    }

    pub(super) fn accept_offer(&mut self) -> Option<Update> {
        match (self.friends_offer(), self.draw_offer) {
            (Some(offer), _) => self.offer_remotely(offer),
            (None, Some(_)) => Some(self.agree_to_a_draw()),
            (None, None) => Some(Update::Notice(Notice::NothingOffered)),
        }
    }

    pub(super) fn decline_offer(&mut self) -> Option<Update> {
        match (self.friends_offer(), self.draw_offer) {
            (Some(offer), _) => {
                self.decline_remotely(offer);
                None
            }
            (None, Some(_)) => Some(self.decline_a_draw()),
            (None, None) => Some(Update::Notice(Notice::NothingOffered)),
        }
    }

    pub(super) fn decline_a_draw(&mut self) -> Update {
        self.draw_offer = None;
        Update::Notice(Notice::DrawDeclined)
    }

    pub(super) fn agree_to_a_draw(&mut self) -> Update {
        self.end(Conclusion::drawn(Ending::Agreement))
    }

    fn end(&mut self, conclusion: Conclusion) -> Update {
        self.draw_offer = None;
        self.round.end(conclusion);
        Update::Ended
    }
}
