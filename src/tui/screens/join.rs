//! Typing an invitation, for a friend who reads it out. One that is pasted needs no screen.

use ratatui::Frame;
use ratatui::style::Style;

use super::context::{Context, Response};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY};
use crate::controller::{Notice, Request};
use crate::play::Invitation;
use crate::text::{escaped, tr};
use crate::tui::keys::{self, Action, Input, Key};
use crate::tui::widgets::{ClickMap, Paragraphs, look};

const MOST_CHARACTERS: usize = 320;

#[derive(Default)]
pub(crate) struct JoinScreen {
    typed: String,
}

impl JoinScreen {
    /// A whole invitation that is pasted is not taken, so that it joins at once.
    pub(super) fn type_in(&mut self, input: &Input) -> bool {
        match input {
            Input::Key(Key::Char(c)) => self.typed.push(*c),
            Input::Key(Key::Backspace) => drop(self.typed.pop()),
            Input::Paste(text) if Invitation::find_in(text).is_err() => self.typed += text.trim(),
            _ => return false,
        }
        self.typed = self.typed.chars().take(MOST_CHARACTERS).collect();
        true
    }

    pub(super) fn handle(&self, action: Action) -> Option<Response> {
        match action {
            Action::Confirm => Some(match Invitation::find_in(&self.typed) {
                Ok(invitation) => Request::Join(invitation).into(),
                Err(error) => Response::Show(Notice::BadInvitation(error)),
            }),
            Action::Back => Some(Response::Close),
            _ => None,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let text = context.text;
        let edges = HeaderAndFooter {
            title: tr!(text, "menu-join"),
            subtitle: "",
            shortcuts: &[
                (&keys::ENTER, tr!(text, "key-join")),
                (&keys::ESC, tr!(text, "key-back")),
            ],
            least_body: LEAST_BODY,
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let paragraphs = Paragraphs::within(body)
            .with(tr!(text, "about-join"), Style::new())
            .with(&format!("> {}_", escaped(&self.typed)), look::STRONG)
            .with(tr!(text, "link-about-reach"), Style::new());
        frame.render_widget(paragraphs, body);
    }
}
