//! Hosting and joining, and keeping the mode in step with the link to the friend's machine.

use std::mem;
use std::net::SocketAddr;

use super::active_game::ActiveGame;
use super::games::round_with;
use super::messages::{Effect, Notice, Update};
use super::mode::Mode;
use super::state::Controller;
use crate::link::{LinkCommand, LinkEvent, LinkState, News, Session};
use crate::play::{
    Act, Endpoint, Invitation, LinkRole, Offer, Opening, Opponent, Record, Round, Seat, Setup, Turn,
};
use crate::store::{StoreRequest, Stored};

/// Where the player waits until the two machines have found each other.
pub(crate) struct Lobby {
    pub(crate) session: Session,
    /// The game that they will go on with, unless it is to be a new one.
    pub(crate) saved: Option<Stored>,
}

impl Controller {
    pub(crate) fn session(&self) -> Option<&Session> {
        match &self.mode {
            Mode::Lobby(lobby) => Some(&lobby.session),
            mode => mode.game()?.session.as_ref(),
        }
    }

    pub(crate) fn accept_link_event(&mut self, event: LinkEvent) {
        if let Some((session, round)) = self.session_and_round()
            && let Some(mut begun) = session.handle(event, round)
        {
            // A guest can come back to a game that is in their History already.
            let id = |record: &Record| (record.seed, record.seat);
            let is_it = |stored: &Stored| {
                stored.record.is_over() && id(&stored.record) == id(begun.record())
            };
            if begun.is_over() && self.listing.games.iter().any(is_it) {
                begun.take_unsaved();
            }
            self.open_with_session(begun, None);
        }
        self.derive_effects();
    }

    pub(super) fn host(&mut self, address: Option<SocketAddr>) {
        self.open_lobby(Session::host(address, self.settings.names.own.clone()), None);
    }

    /// The games are listed, since the invitation may be that of a saved one.
    pub(super) fn join(&mut self, invitation: Invitation) {
        let own = self.settings.names.own.clone();
        self.open_lobby(Session::open(Endpoint::Guest(invitation), own), None);
        self.ask_store(StoreRequest::List);
    }

    pub(super) fn open_link_of(&mut self, stored: Stored, endpoint: Endpoint) {
        let mut session = Session::open(endpoint, self.settings.names.own.clone());
        session.keep_calling();
        self.open_lobby(session, Some(stored));
    }

    pub(super) fn try_link_again(&mut self) {
        if let Some((session, _)) = self.session_and_round() {
            session.try_again();
        }
    }

    /// The friend may have the result already and never come, so leaving the lobby stops the tries.
    pub(super) fn give_up_sending_any_result(&mut self) {
        if let Mode::Lobby(lobby) = &mut self.mode
            && let Some(stored) = lobby.saved.take_if(|stored| stored.record.is_over())
        {
            let settled = Record { link: None, ..stored.record.clone() };
            self.left_game = None;
            self.ask_store(StoreRequest::SwitchTo(Some(stored)));
            self.ask_store(StoreRequest::Save(settled));
        }
    }

    /// Once the games have been listed.
    pub(super) fn find_game_of_invitation(&mut self) {
        let Mode::Lobby(lobby) = &mut self.mode else { return };
        let Some(Endpoint::Guest(invitation)) = lobby.session.endpoint() else { return };
        let is_it = |stored: &&Stored| {
            let endpoint = stored.record.link.as_ref().map(|link| &link.endpoint);
            matches!(endpoint, Some(Endpoint::Guest(saved)) if saved.code == invitation.code)
        };
        if let Some(stored) = self.listing.games.iter().find(is_it) {
            lobby.saved.get_or_insert_with(|| stored.clone());
            lobby.session.keep_calling();
        }
    }

    /// Opens the game that the link calls for, and shares it once it has its opening.
    pub(super) fn follow_session(&mut self) {
        if let Some((session, _)) = self.session_and_round() {
            let news = session.take_news();
            self.updates.extend(news.into_iter().map(Update::from));
        }
        if let Mode::Lobby(lobby) = &mut self.mode
            && lobby.session.is_connected()
        {
            match (lobby.saved.take(), lobby.session.role()) {
                (Some(stored), _) => {
                    self.open_with_session(Round::resume(stored.record.clone()), Some(stored));
                }
                (None, LinkRole::Host) => self.start_first_game(),
                (None, LinkRole::Guest) => {}
            }
        }
        self.start_any_rematch();
        if let Some((session, Some(round))) = self.session_and_round()
            && round.turn() != Turn::Opening
            && session.game().is_none()
        {
            session.share(round);
        }
    }

    /// The link closes with whatever mode had it, so no way out can leave the port open.
    pub(super) fn link_effects(&mut self) -> Vec<Effect> {
        let session = self.session_and_round().map(|(session, _)| session);
        let is_open =
            session.as_ref().is_some_and(|it| !matches!(it.state(), LinkState::Closed(_)));
        let mut commands = session.map(Session::take_commands).unwrap_or_default();
        if mem::replace(&mut self.is_link_open, is_open) && !is_open {
            commands.push(LinkCommand::Close);
        }
        commands.into_iter().map(Effect::Link).collect()
    }

    fn open_lobby(&mut self, session: Session, saved: Option<Stored>) {
        self.switch_to(Mode::Lobby(Box::new(Lobby { session, saved })));
        self.updates.push(Update::LobbyOpened);
    }

    fn start_first_game(&mut self) {
        let setup = Setup { opponent: Opponent::Human, ..self.settings.setup };
        let record = self.next_record(setup, setup.variant().start());
        self.start_as_host(record, setup.opening);
    }

    fn start_any_rematch(&mut self) {
        let session = self.session().filter(|session| session.role() == LinkRole::Host);
        let agreed = session.and_then(Session::game).filter(|game| game.is_agreed(Offer::Rematch));
        let Some(terms) = agreed.map(|game| game.terms().clone()) else { return };
        let opening = match terms.dealt.moves() {
            _ if terms.has_swap2 => Opening::Swap2,
            [] => Opening::Empty,
            _ => Opening::Fair,
        };
        let record = terms.rematch(self.series.next_seed()).first_record(LinkRole::Host);
        self.start_as_host(record, opening);
    }

    fn start_as_host(&mut self, record: Record, opening: Opening) {
        let Some((session, _)) = self.session_and_round() else { return };
        session.stop_sharing();
        let (names, seat) = (session.names().of(record.players), Seat::Remote(LinkRole::Host));
        self.open_with_session(round_with(Record { names, seat, ..record }, opening), None);
    }

    fn open_with_session(&mut self, round: Round, file: Option<Stored>) {
        let session = self.mode.take_session();
        self.open(ActiveGame::with_session(round, session), file);
    }

    fn session_and_round(&mut self) -> Option<(&mut Session, Option<&mut Round>)> {
        match &mut self.mode {
            Mode::Lobby(lobby) => Some((&mut lobby.session, None)),
            mode => {
                let game = mode.game_mut()?;
                Some((game.session.as_mut()?, Some(&mut game.round)))
            }
        }
    }
}

impl From<News> for Update {
    fn from(news: News) -> Self {
        match news {
            News::OwnAct(Act::Play(played)) => Self::PersonMoved(played),
            News::FriendsAct(Act::Play(played)) => Self::FriendMoved(played),
            News::OwnAct(act) | News::FriendsAct(act) => match act {
                Act::Choose(choice) => Self::ChosenInSwap2(choice),
                Act::CarryOut(Offer::Takeback(_)) => Self::Notice(Notice::TakenBack),
                _ => Self::Ended,
            },
            News::OwnOffer(offer) => Self::PlayerOffered(offer),
            News::FriendsOffer(offer) => Self::FriendOffered(offer),
            News::Declined(offer) => Self::Notice(Notice::Declined(offer)),
            News::LinkChanged => Self::LinkChanged,
        }
    }
}
