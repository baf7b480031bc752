//! What is said in a game with a friend on another machine.

use std::io::ErrorKind;

use super::{Texts, tr};
use crate::controller::Lobby;
use crate::game::Move;
use crate::link::{Cause, LinkState, MessageFault, Session};
use crate::play::{Code, Endpoint, Invitation, InvitationError, LinkRole, Offer, Record};

impl Texts {
    pub(crate) fn friend(self, record: &Record) -> String {
        self.player(record, record.players.own.other())
    }

    pub(crate) fn friend_plays(self, record: &Record, played: Move) -> String {
        tr!(self, "link-friend-plays", player = self.friend(record), played)
    }

    pub(crate) fn friends_turn(self, record: &Record) -> String {
        match record.swap2_step() {
            Some(step) => self.swap2_task(record, step),
            None => tr!(self, "link-waiting-for", player = self.friend(record)),
        }
    }

    pub(crate) fn friends_offer(self, record: &Record, offer: Offer) -> String {
        let player = self.friend(record);
        match offer {
            Offer::Draw => tr!(self, "link-offers-a-draw", player),
            Offer::Takeback(_) => tr!(self, "link-asks-for-a-takeback", player),
            Offer::Rematch | Offer::Resignation(_) => tr!(self, "link-offers-a-rematch", player),
        }
    }

    pub(crate) fn own_offer(self, offer: Offer) -> &'static str {
        match offer {
            Offer::Draw => tr!(self, "link-draw-offered"),
            Offer::Takeback(_) => tr!(self, "link-takeback-asked"),
            Offer::Resignation(_) => tr!(self, "link-resigning"),
            Offer::Rematch => tr!(self, "link-rematch-offered"),
        }
    }

    pub(super) fn offer_declined(self, offer: Offer) -> &'static str {
        match offer {
            Offer::Draw => tr!(self, "draw-declined"),
            Offer::Takeback(_) => tr!(self, "link-takeback-declined"),
            Offer::Rematch | Offer::Resignation(_) => tr!(self, "link-rematch-declined"),
        }
    }

    pub(crate) fn bad_invitation(self, error: InvitationError) -> String {
        match error {
            InvitationError::NoAddress => tr!(self, "link-not-an-invitation").to_owned(),
            InvitationError::BadCode => {
                tr!(self, "link-bad-code", count = Code::LENGTH, letters = Code::LETTERS)
            }
        }
    }

    pub(crate) fn about_invitation(self, lobby: &Lobby) -> &'static str {
        match &lobby.saved {
            Some(_) => tr!(self, "link-same-invitation"),
            None => tr!(self, "link-send-this"),
        }
    }

    pub(crate) fn whom_it_is_for(self, invitation: &Invitation) -> &'static str {
        match invitation.is_for_this_machine() {
            true => tr!(self, "link-for-this-machine"),
            false => tr!(self, "link-for-this-network"),
        }
    }

    /// The last paragraph of a lobby.
    pub(crate) fn about_lobby(self, lobby: &Lobby) -> &'static str {
        match &lobby.saved {
            Some(saved) if saved.record.is_over() => tr!(self, "link-only-for-the-result"),
            Some(_) if lobby.session.role() == LinkRole::Guest => {
                tr!(self, "link-host-must-continue")
            }
            _ if matches!(lobby.session.state(), LinkState::Closed(Cause::CannotListen(_))) => "",
            _ => tr!(self, "link-about-reach"),
        }
    }

    /// Before the game: what has gone wrong, if anything, and what the program is doing.
    pub(crate) fn lobby_state(self, session: &Session) -> String {
        let doing = match (session.state(), session.endpoint()) {
            (LinkState::Closed(_), _) => None,
            (LinkState::Connected, _) => Some(tr!(self, "link-connected").to_owned()),
            (LinkState::Waiting(_), Some(Endpoint::Guest(invitation))) => {
                Some(tr!(self, "link-calling", address = invitation.address.as_str()))
            }
            (LinkState::Waiting(_), _) => Some(tr!(self, "link-waiting").to_owned()),
        };
        self.prose(self.why_there_is_no_link(session).into_iter().chain(doing))
    }

    /// In a game: the cause, and then what follows from it. There are none while the link is up.
    pub(crate) fn link_trouble(self, session: &Session, record: &Record) -> Vec<String> {
        let Some(cause) = self.why_there_is_no_link(session) else { return Vec::new() };
        let next = match (session.state(), session.role()) {
            _ if record.is_settled() => return vec![cause],
            (LinkState::Closed(_), _) => tr!(self, "link-continue-calls-again"),
            (_, LinkRole::Guest) => tr!(self, "link-calling-again"),
            (_, LinkRole::Host) => tr!(self, "link-waiting-for-return"),
        };
        let stopped = match record.clock {
            _ if record.is_over() => Some(tr!(self, "link-result-not-confirmed")),
            Some(_) => Some(tr!(self, "link-clocks-stopped")),
            None => None,
        };
        [cause, next.to_owned()].into_iter().chain(stopped.map(String::from)).collect()
    }

    fn why_there_is_no_link(self, session: &Session) -> Option<String> {
        let (LinkState::Waiting(Some(cause)) | LinkState::Closed(cause)) = session.state() else {
            return None;
        };
        let words = match cause {
            Cause::CannotListen(ErrorKind::AddrInUse) => tr!(self, "link-port-in-use"),
            Cause::CannotListen(ErrorKind::AddrNotAvailable) => tr!(self, "link-not-our-address"),
            Cause::CannotListen(_) => tr!(self, "link-cannot-listen"),
            Cause::UnknownHost => tr!(self, "link-unknown-host"),
            Cause::Refused => tr!(self, "link-refused"),
            Cause::Unreachable => tr!(self, "link-unreachable"),
            Cause::NotAccepted => tr!(self, "link-not-accepted"),
            Cause::Taken => tr!(self, "link-taken"),
            Cause::Lost => tr!(self, "link-lost"),
            Cause::Left => tr!(self, "link-left"),
            Cause::FriendsFault(fault) => {
                return Some(tr!(self, "link-friends-fault", cause = self.fault(fault)));
            }
            Cause::OwnFault(fault) => {
                return Some(tr!(self, "link-own-fault", cause = self.fault(fault)));
            }
        };
        Some(words.to_owned())
    }

    fn fault(self, fault: MessageFault) -> &'static str {
        match fault {
            MessageFault::TooLong => tr!(self, "fault-too-long"),
            MessageFault::Unreadable => tr!(self, "fault-unreadable"),
            MessageFault::OtherVersion => tr!(self, "fault-other-version"),
            MessageFault::OtherGame => tr!(self, "fault-other-game"),
            MessageFault::IllegalMove => tr!(self, "fault-illegal-move"),
            MessageFault::OutOfTurn => tr!(self, "fault-out-of-turn"),
            MessageFault::NotAgreed => tr!(self, "fault-not-agreed"),
            MessageFault::GainedTime => tr!(self, "fault-gained-time"),
        }
    }
}
