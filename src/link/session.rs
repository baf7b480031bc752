//! One stay with a friend, through any number of connections and games.

use std::mem;
use std::net::SocketAddr;

use super::cause::{Cause, MessageFault};
use super::message::{GameState, LinkMessage};
use super::shared_game::{News, SharedGame};
use super::{LinkCommand, LinkEvent};
use crate::play::{Endpoint, Invitation, LinkRole, Name, Names, Offer, Record, Round, SavedLink};

pub(crate) struct Session {
    opening: LinkCommand,
    /// `None` until a new host has its port and its code.
    endpoint: Option<Endpoint>,
    invitations: Vec<Invitation>,
    state: LinkState,
    names: Names,
    /// A guest whose invitation has worked before keeps calling. Any other may have made a mistake.
    keeps_calling: bool,
    game: Option<SharedGame>,
    commands: Vec<LinkCommand>,
    news: Vec<News>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkState {
    /// It is listening or calling, and this is what went wrong last.
    Waiting(Option<Cause>),
    Connected,
    /// It has given up.
    Closed(Cause),
}

impl Session {
    pub(crate) fn host(address: Option<SocketAddr>, own: Name) -> Self {
        Self::new(None, LinkCommand::HostAnew(address), own)
    }

    pub(crate) fn open(endpoint: Endpoint, own: Name) -> Self {
        Self::new(Some(endpoint.clone()), LinkCommand::Open(endpoint), own)
    }

    fn new(endpoint: Option<Endpoint>, opening: LinkCommand, own: Name) -> Self {
        Self {
            opening: opening.clone(),
            endpoint,
            invitations: Vec::new(),
            state: LinkState::Waiting(None),
            names: Names { own, friend: Name::default() },
            keeps_calling: false,
            game: None,
            commands: vec![opening],
            news: Vec::new(),
        }
    }

    pub(crate) fn role(&self) -> LinkRole {
        if let Some(Endpoint::Guest(_)) = self.endpoint { LinkRole::Guest } else { LinkRole::Host }
    }

    pub(crate) fn endpoint(&self) -> Option<&Endpoint> {
        self.endpoint.as_ref()
    }

    /// A host has one for each address that is worth trying, the likeliest first.
    pub(crate) fn invitations(&self) -> &[Invitation] {
        &self.invitations
    }

    pub(crate) fn state(&self) -> LinkState {
        self.state
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.state == LinkState::Connected
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn game(&self) -> Option<&SharedGame> {
        self.game.as_ref()
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut SharedGame> {
        self.game.as_mut()
    }

    pub(crate) fn keep_calling(&mut self) {
        self.keeps_calling = true;
    }

    pub(crate) fn try_again(&mut self) {
        if let LinkState::Closed(_) = self.state {
            self.state = LinkState::Waiting(None);
            self.commands.push(self.opening.clone());
        }
    }

    /// From now on, this is the game that the two play.
    pub(crate) fn share(&mut self, round: &mut Round) {
        if let Some(endpoint) = self.endpoint.clone() {
            self.collect_from_game();
            self.game.insert(SharedGame::new(round, self.role(), endpoint)).tell_all(round);
        }
    }

    pub(crate) fn stop_sharing(&mut self) {
        self.collect_from_game();
        self.game = None;
    }

    /// `round` is the one that is shared, if one is. It returns any new one that the host has begun.
    pub(crate) fn handle(&mut self, event: LinkEvent, round: Option<&mut Round>) -> Option<Round> {
        self.collect_from_game();
        match event {
            _ if matches!(self.state, LinkState::Closed(_)) => {}
            LinkEvent::Listening(endpoint, invitations) => {
                (self.endpoint, self.invitations) = (Some(endpoint), invitations);
                self.news.push(News::LinkChanged);
            }
            LinkEvent::Connected => self.send(LinkMessage::Hello(self.names.own.clone())),
            LinkEvent::Down(cause) => self.go_down(cause, round.as_deref()),
            LinkEvent::Received(Ok(LinkMessage::Leaving)) => {
                self.hang_up(Cause::Left, round.as_deref())
            }
            LinkEvent::Received(Ok(LinkMessage::Taken)) => self.hang_up(Cause::Taken, None),
            LinkEvent::Received(Ok(LinkMessage::Refusal(fault))) => {
                self.hang_up(Cause::OwnFault(fault), None)
            }
            LinkEvent::Received(read) => match read.and_then(|message| self.take(message, round)) {
                Ok(new_round) => return new_round,
                Err(fault) => {
                    self.send(LinkMessage::Refusal(fault));
                    self.hang_up(Cause::FriendsFault(fault), None);
                }
            },
        }
        None
    }

    pub(crate) fn take_commands(&mut self) -> Vec<LinkCommand> {
        self.collect_from_game();
        mem::take(&mut self.commands)
    }

    pub(crate) fn take_news(&mut self) -> Vec<News> {
        self.collect_from_game();
        mem::take(&mut self.news)
    }

    fn take(
        &mut self,
        message: LinkMessage,
        round: Option<&mut Round>,
    ) -> Result<Option<Round>, MessageFault> {
        let (is_connected, is_guest) = (self.is_connected(), self.role() == LinkRole::Guest);
        match (message, self.game.as_mut().zip(round)) {
            (LinkMessage::Hello(name), shared) if !is_connected => {
                if let Some((game, round)) = shared {
                    game.tell_all(round);
                }
                (self.names.friend, self.state) = (name, LinkState::Connected);
                self.keep_calling();
                self.news.push(News::LinkChanged);
            }
            _ if !is_connected => return Err(MessageFault::Unreadable),
            (LinkMessage::Game(state), Some((game, round)))
                if state.terms.seed == game.terms().seed =>
            {
                game.take_game(round, &state)?;
            }
            (LinkMessage::Game(state), Some((game, round))) if is_guest => {
                let is_wanted = game.own_offers().contains(&Offer::Rematch)
                    && state.terms.is_rematch_of(game.terms());
                let first = is_wanted.then(|| state.terms.first_record(LinkRole::Guest));
                let rematch = self.begin(first.ok_or(MessageFault::OtherGame)?, &state)?;
                // The host must have the last result, even if the word of that was lost.
                if !round.record().is_settled() {
                    round.set_link(None);
                }
                return Ok(Some(rematch));
            }
            (LinkMessage::Game(state), None) if is_guest => {
                return self.begin_with_nothing_saved(&state).map(Some);
            }
            (LinkMessage::Offer { offer, after }, Some((game, round))) => {
                game.take_offer(round, offer, after);
            }
            (LinkMessage::Decline { offer, after }, Some((game, round))) => {
                game.take_decline(round, offer, after);
            }
            // A guest who has yet to hear of the rematch still speaks of the game before it.
            _ => {}
        }
        Ok(None)
    }

    /// A guest who has played on another machine has only the host's word for those moves. They have
    /// to pass the rules, and the game does not count.
    fn begin_with_nothing_saved(&mut self, state: &GameState) -> Result<Round, MessageFault> {
        let GameState { terms, acts, time_left } = state;
        match self.begin(terms.first_record(LinkRole::Guest), state) {
            Err(MessageFault::OutOfTurn | MessageFault::NotAgreed) => {}
            outcome => return outcome,
        }
        let mut record = terms.replay(LinkRole::Guest, acts).or(Err(MessageFault::IllegalMove))?;
        if let Some(clock) = &mut record.clock {
            let own = &mut clock.left[record.players.own as usize];
            *own = time_left[LinkRole::Guest as usize].min(*own);
        }
        let saved = |endpoint| SavedLink { endpoint, acts: acts.clone(), offers: Vec::new() };
        let link = self.endpoint.clone().map(saved).map(Box::new);
        self.begin(Record { link, practice: true, ..record }, state)
    }

    fn begin(&mut self, record: Record, state: &GameState) -> Result<Round, MessageFault> {
        let endpoint = self.endpoint.clone().ok_or(MessageFault::OtherGame)?;
        let mut round = Round::resume(Record { names: self.names.of(record.players), ..record });
        let mut game = SharedGame::new(&mut round, LinkRole::Guest, endpoint);
        game.take_game(&mut round, state)?;
        game.tell_all(&round);
        self.game = Some(game);
        Ok(round)
    }

    fn hang_up(&mut self, cause: Cause, round: Option<&Round>) {
        self.go_down(cause, round);
        if let LinkState::Waiting(_) = self.state {
            self.commands.push(LinkCommand::HangUp);
        }
    }

    fn go_down(&mut self, cause: Cause, round: Option<&Round>) {
        if let Some(game) = &mut self.game {
            game.forget_connection();
        }
        let gives_up = match cause {
            Cause::CannotListen(_) => true,
            _ if self.role() == LinkRole::Host => false,
            Cause::FriendsFault(_) | Cause::OwnFault(_) => true,
            Cause::Left if round.is_some_and(|round| round.record().is_settled()) => true,
            _ => !self.keeps_calling,
        };
        let state = match (self.state, cause) {
            _ if gives_up => LinkState::Closed(cause),
            // That the friend has left, say, is more to the point than that they do not answer.
            (
                LinkState::Waiting(Some(_)),
                Cause::Refused | Cause::Unreachable | Cause::UnknownHost,
            ) => return,
            _ => LinkState::Waiting(Some(cause)),
        };
        if mem::replace(&mut self.state, state) != state {
            self.news.push(News::LinkChanged);
        }
    }

    fn send(&mut self, message: LinkMessage) {
        self.commands.push(LinkCommand::Send(message));
    }

    /// What cannot be sent now is dropped, since each connection begins with the whole game.
    fn collect_from_game(&mut self) {
        let is_connected = self.is_connected();
        if let Some(game) = &mut self.game {
            let messages = game.outbox.drain(..).filter(|_| is_connected);
            self.commands.extend(messages.map(LinkCommand::Send));
            self.news.append(&mut game.news);
        }
    }
}
