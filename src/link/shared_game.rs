//! Keeps one game the same on two machines.
//!
//! Only the player to move may change it, so two changes can never cross. The other can only make
//! an offer, and the player to move carries out whatever has been agreed.

use std::time::Duration;

use super::cause::MessageFault;
use super::message::{GameState, LinkMessage};
use crate::game::Mark;
use crate::play::{Act, ActError, Endpoint, LinkRole, Offer, Round, SavedLink, Terms};

/// Only takebacks can make a game this long. With no more of them, it still fits in a message.
pub(super) const MOST_ACTS_FOR_A_TAKEBACK: usize = 1_500;

pub(crate) struct SharedGame {
    role: LinkRole,
    terms: Terms,
    link: SavedLink,
    // These three hold for one connection.
    friends_offers: Vec<Offer>,
    /// A question takes the player's time, so the friend cannot ask it twice in one position.
    declined: Vec<Offer>,
    friends_last_time: Option<Duration>,

    pub(super) outbox: Vec<LinkMessage>,
    pub(super) news: Vec<News>,
}

/// What the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    OwnAct(Act),
    FriendsAct(Act),
    OwnOffer(Offer),
    FriendsOffer(Offer),
    /// By the friend.
    Declined(Offer),
    LinkChanged,
}

impl SharedGame {
    /// It goes on from the link that the round was saved with, if it has one.
    pub(super) fn new(round: &mut Round, role: LinkRole, endpoint: Endpoint) -> Self {
        let (acts, offers) =
            round.record().link.clone().map(|it| (it.acts, it.offers)).unwrap_or_default();
        let link = SavedLink { endpoint, acts, offers };
        round.set_link(Some(link.clone()));
        Self {
            role,
            terms: Terms::of(round.record()),
            link,
            friends_offers: Vec::new(),
            declined: Vec::new(),
            friends_last_time: None,
            outbox: Vec::new(),
            news: Vec::new(),
        }
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    pub(crate) fn own_offers(&self) -> &[Offer] {
        &self.link.offers
    }

    /// The one that waits for the player's answer.
    pub(crate) fn friends_offer(&self) -> Option<Offer> {
        self.friends_offers.iter().copied().find(|&offer| !self.is_agreed(offer))
    }

    pub(crate) fn is_agreed(&self, offer: Offer) -> bool {
        let (own, friends) =
            (self.link.offers.contains(&offer), self.friends_offers.contains(&offer));
        match offer {
            Offer::Resignation(_) => own || friends,
            _ => own && friends,
        }
    }

    /// For a new connection, which knows nothing yet.
    pub(super) fn tell_all(&mut self, round: &Round) {
        self.tell_game(round);
        let after = self.link.acts.len();
        self.outbox
            .extend(self.link.offers.iter().map(|&offer| LinkMessage::Offer { offer, after }));
    }

    pub(super) fn forget_connection(&mut self) {
        self.friends_offers.clear();
        self.declined.clear();
        self.friends_last_time = None;
    }

    /// It has to be the player's turn.
    pub(crate) fn act(&mut self, round: &mut Round, act: Act) -> Result<(), ActError> {
        self.add(round, act)?;
        self.news.push(News::OwnAct(act));
        self.tell_game(round);
        Ok(())
    }

    /// Makes an offer, or accepts the same one from the friend. Says whether it can be made now.
    pub(crate) fn offer(&mut self, round: &mut Round, offer: Offer) -> bool {
        if !self.allows(round, offer) {
            return false;
        }
        if !self.link.offers.contains(&offer) {
            self.link.offers.push(offer);
            self.outbox.push(LinkMessage::Offer { offer, after: self.link.acts.len() });
            self.save(round);
        }
        let is_accepting = self.friends_offers.contains(&offer);
        self.carry_out_what_is_agreed(round);
        if !is_accepting && self.link.offers.contains(&offer) {
            self.news.push(News::OwnOffer(offer));
        }
        true
    }

    pub(crate) fn decline(&mut self, offer: Offer) {
        self.friends_offers.retain(|&other| other != offer);
        if offer != Offer::Rematch && !self.declined.contains(&offer) {
            self.declined.push(offer);
        }
        self.outbox.push(LinkMessage::Decline { offer, after: self.link.acts.len() });
    }

    /// Each program keeps its own player's clock. The friend's only stands in until the next message.
    pub(crate) fn spend(&mut self, round: &mut Round, time: Duration) {
        let Some((_, before)) = round.running_clock() else { return };
        round.spend(time);
        let Some((_, left)) = round.running_clock() else { return };
        if round.role_to_act() != self.role {
            return;
        }
        if left.is_zero() {
            let _ = self.act(round, Act::FlagFalls);
        } else if left.as_secs() != before.as_secs() {
            self.tell_game(round);
        }
    }

    pub(super) fn take_game(
        &mut self,
        round: &mut Round,
        state: &GameState,
    ) -> Result<(), MessageFault> {
        let agrees = self.link.acts.iter().zip(&state.acts).all(|(own, friends)| own == friends);
        if state.terms != self.terms || !agrees {
            return Err(MessageFault::OtherGame);
        }
        let added = state.acts.get(self.link.acts.len()..).unwrap_or_default();
        added.iter().try_for_each(|&act| self.take_act(round, act))?;
        self.take_time(round, state, added.len())?;
        if round.is_over() && state.acts == self.link.acts && !round.record().is_settled() {
            round.set_link(None);
        }
        if !added.is_empty() {
            // This is how the friend learns that a result has arrived.
            self.tell_game(round);
            self.carry_out_what_is_agreed(round);
        }
        Ok(())
    }

    /// One that has crossed a change to the game is dropped, as the friend will have dropped it.
    pub(super) fn take_offer(&mut self, round: &mut Round, offer: Offer, after: usize) {
        let is_accepting = self.link.offers.contains(&offer);
        let stands = match offer {
            Offer::Resignation(role) => role != self.role,
            Offer::Takeback(role) if role == self.role && !is_accepting => false,
            // Until the friend has told of this game's result, it may be for the game before.
            Offer::Rematch => round.record().is_settled(),
            _ => after == self.link.acts.len(),
        };
        if !stands || !self.allows(round, offer) || self.friends_offers.contains(&offer) {
            return;
        }
        if self.declined.contains(&offer) && !is_accepting {
            return self.decline(offer);
        }
        self.friends_offers.push(offer);
        if !self.is_agreed(offer) {
            self.news.push(News::FriendsOffer(offer));
        }
        self.carry_out_what_is_agreed(round);
    }

    pub(super) fn take_decline(&mut self, round: &mut Round, offer: Offer, after: usize) {
        let is_open = self.link.offers.contains(&offer) && !self.is_agreed(offer);
        if is_open && after == self.link.acts.len() {
            self.link.offers.retain(|&other| other != offer);
            self.news.push(News::Declined(offer));
            self.save(round);
        }
    }

    fn take_act(&mut self, round: &mut Round, act: Act) -> Result<(), MessageFault> {
        if round.role_to_act() == self.role {
            return Err(MessageFault::OutOfTurn);
        }
        if let Act::CarryOut(offer) = act
            && offer != Offer::Resignation(self.role.other())
            && !self.link.offers.contains(&offer)
        {
            return Err(MessageFault::NotAgreed);
        }
        self.add(round, act).or(Err(MessageFault::IllegalMove))?;
        self.news.push(News::FriendsAct(act));
        Ok(())
    }

    fn take_time(
        &mut self,
        round: &mut Round,
        state: &GameState,
        added: usize,
    ) -> Result<(), MessageFault> {
        let Some(control) = self.terms.clock else { return Ok(()) };
        let friend = self.role.other();
        let most = match self.friends_last_time {
            Some(last) => last + control.increment * added as u32,
            None => control.whole + control.increment * state.acts.len() as u32,
        };
        let time = state.time_left[friend as usize];
        if time > most {
            return Err(MessageFault::GainedTime);
        }
        self.friends_last_time = Some(time);
        round.set_time_left(round.record().mark_of(friend), time);
        // A move has to be saved with the time that it left.
        if added > 0 {
            self.save(round);
        }
        Ok(())
    }

    fn carry_out_what_is_agreed(&mut self, round: &mut Round) {
        let mut offers = self.link.offers.iter().chain(&self.friends_offers).copied();
        if let Some(offer) = offers.find(|&offer| self.is_agreed(offer))
            && round.role_to_act() == self.role
            && !round.is_over()
        {
            let _ = self.act(round, Act::CarryOut(offer));
        }
    }

    /// Any change to the game ends the offers that were made before it, but for a resignation.
    fn add(&mut self, round: &mut Round, act: Act) -> Result<(), ActError> {
        round.apply(act)?;
        self.link.acts.push(act);
        for offers in [&mut self.link.offers, &mut self.friends_offers, &mut self.declined] {
            offers.retain(|offer| matches!(offer, Offer::Resignation(_)) && !round.is_over());
        }
        self.save(round);
        Ok(())
    }

    fn allows(&self, round: &Round, offer: Offer) -> bool {
        let has_room = self.link.acts.len() < MOST_ACTS_FOR_A_TAKEBACK;
        round.allows(offer) && (has_room || !matches!(offer, Offer::Takeback(_)))
    }

    fn tell_game(&mut self, round: &Round) {
        let record = round.record();
        let left_for = |mark: Mark| record.clock.map_or(Duration::ZERO, |it| it.left_for(mark));
        self.outbox.push(LinkMessage::Game(Box::new(GameState {
            terms: self.terms.clone(),
            acts: self.link.acts.clone(),
            time_left: [LinkRole::Host, LinkRole::Guest].map(|role| left_for(record.mark_of(role))),
        })));
    }

    fn save(&self, round: &mut Round) {
        if !round.record().is_settled() {
            round.set_link(Some(self.link.clone()));
        }
    }
}
