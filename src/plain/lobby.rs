//! Waiting for a friend on another machine in line mode, and saying how the link stands.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use super::conversation::{Conversation, Flow};
use super::keyword::Keyword;
use super::listening::{Reply, is_for_pasting};
use crate::controller::{Mode, Request};
use crate::link::{LinkState, Session};
use crate::play::{Invitation, LinkRole};
use crate::text::tr;

impl Conversation<'_> {
    pub(super) fn wait_in_lobby(&mut self) -> Flow {
        // A host's port opens or fails at once, and that is told before any line is read.
        let is_opening = |it: &Session| it.role() == LinkRole::Host && it.invitations().is_empty();
        if self.driver.controller.session().is_some_and(is_opening) {
            self.keyboard.wait(None)?;
            self.driver.take_link_event();
            return self.finish_work().map(Continue);
        }
        match self.ask_once(tr!(self.text, "plain-lobby-prompt"))? {
            Reply::Typed(typed) => match Keyword::read(&typed) {
                Some(Keyword::Quit) => return Ok(Break(())),
                Some(Keyword::Menu) => self.send(Request::OpenMenu)?,
                Some(Keyword::Help) => self.obey(Keyword::Help)?,
                _ if is_for_pasting(&typed) => self.send(Request::Paste(typed))?,
                _ => self.say(tr!(self.text, "link-is-needed"))?,
            },
            Reply::Interrupted => {}
            Reply::End => return Ok(Break(())),
        }
        Ok(Continue(()))
    }

    pub(super) fn ask_for_invitation(&mut self) -> io::Result<()> {
        match self.ask(tr!(self.text, "plain-invitation"))?.as_deref().map(Invitation::find_in) {
            Some(Ok(invitation)) => self.send(Request::Join(invitation)),
            Some(Err(error)) => self.say(&self.text.bad_invitation(error)),
            None => Ok(()),
        }
    }

    /// Why hosting or joining has been given up, if it has.
    pub(super) fn lobby_failure(&self) -> Option<String> {
        let Mode::Lobby(lobby) = self.driver.controller.mode() else { return None };
        let lines = [&self.text.lobby_state(&lobby.session), self.text.about_lobby(lobby)];
        let has_failed = matches!(lobby.session.state(), LinkState::Closed(_));
        has_failed.then(|| lines.join("\n").trim_end().to_owned())
    }

    pub(super) fn link_news(&self) -> Option<String> {
        let (text, session) = (self.text, self.driver.controller.session()?);
        let Mode::Lobby(lobby) = self.driver.controller.mode() else {
            let record = self.driver.controller.game()?.round.record();
            return Some(match session.state() {
                LinkState::Connected => tr!(text, "link-connected").to_owned(),
                _ => text.prose(text.link_trouble(session, record)),
            });
        };
        match (session.state(), session.role(), session.invitations()) {
            (LinkState::Closed(_), ..) | (_, LinkRole::Host, []) => None,
            (LinkState::Waiting(None), LinkRole::Host, invitations) => {
                let commands = invitations.iter().map(Invitation::as_command);
                let after = [text.about_lobby(lobby).to_owned(), text.lobby_state(session)];
                let lines = [text.about_invitation(lobby).to_owned()].into_iter().chain(commands);
                Some(lines.chain(after).collect::<Vec<_>>().join("\n"))
            }
            (LinkState::Waiting(Some(_)), LinkRole::Guest, _) => {
                Some([&text.lobby_state(session), text.about_lobby(lobby)].join("\n"))
            }
            _ => Some(text.lobby_state(session)),
        }
    }
}
