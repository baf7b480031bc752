//! Waiting for a friend on another machine. A host sees the invitations here.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::context::{Context, Response};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY};
use crate::controller::{Lobby, Mode, Request};
use crate::link::LinkState;
use crate::play::{Invitation, LinkRole};
use crate::text::{tr, width};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{ChoiceList, ClickMap, POINTER, Paragraphs, centred, columns, look};

const MOST_ROWS_OF_INVITATIONS: usize = 5;

#[derive(Default)]
pub(crate) struct LobbyScreen {
    selected: usize,
}

impl LobbyScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let session = context.controller.session()?;
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                self.selected = direction.cycle(self.selected, session.invitations().len());
                None
            }
            Action::Row(row) => {
                self.selected = row;
                Some(Response::Act(Action::Copy))
            }
            Action::Confirm if session.invitations().is_empty() => Some(Request::TryAgain.into()),
            Action::Confirm => Some(Response::Act(Action::Copy)),
            Action::Back => Some(Response::Close),
            _ => None,
        }
    }

    pub(super) fn invitation<'a>(&self, context: &Context<'a>) -> Option<&'a Invitation> {
        context.controller.session()?.invitations().get(self.selected)
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, Mode::Lobby(lobby)) = (context.text, context.controller.mode()) else { return };
        let Lobby { session, saved } = &**lobby;
        let (is_host, invitations) = (session.role() == LinkRole::Host, session.invitations());
        let to_be_played = is_host.then(|| context.controller.settings().setup.variant());
        let variant = saved.as_ref().map(|saved| saved.record.game().variant()).or(to_be_played);
        let has_failed = matches!(session.state(), LinkState::Closed(_));
        let edges = HeaderAndFooter {
            title: if is_host { tr!(text, "menu-host") } else { tr!(text, "menu-join") },
            subtitle: &variant.map(|variant| text.variant(variant)).unwrap_or_default(),
            shortcuts: &keys::applying([
                (&keys::COPY, tr!(text, "key-copy"), !invitations.is_empty()),
                (&keys::ARROWS, tr!(text, "key-choose"), invitations.len() > 1),
                (&keys::ENTER, tr!(text, "key-try-again"), has_failed),
                (&keys::QUIT, tr!(text, "key-quit"), true),
                (&keys::ESC, tr!(text, "key-back"), true),
            ]),
            least_body: LEAST_BODY,
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let (state, reach) = (text.lobby_state(session), text.about_lobby(lobby));
        let style = if has_failed { look::BAD } else { look::STRONG };
        let Some(selected) = self.invitation(context) else {
            let all = Paragraphs::within(body).with(&state, style).with(reach, Style::new());
            return frame.render_widget(all, body);
        };

        let commands: Vec<String> = invitations.iter().map(Invitation::as_command).collect();
        let widest = commands.iter().map(String::len).max().unwrap_or(0);
        let rows = commands.len().min(MOST_ROWS_OF_INVITATIONS);
        let list_size = Size::new(columns(widest + 2 * width(POINTER)), columns(rows));
        let above = Paragraphs::within(body).with(text.about_invitation(lobby), Style::new());
        let rows_above = above.height() + 1;
        let all = above
            .with_blank_rows(rows)
            .with(text.whom_it_is_for(selected), Style::new())
            .with(&state, style)
            .with(reach, Style::new());
        // A small window shows one invitation at a time, and wraps it.
        if list_size.width > body.width || all.height() > body.height {
            let least = Paragraphs::within(body).with(&selected.as_command(), look::GOOD);
            return frame.render_widget(least.with(&state, style), body);
        }
        let y = centred(body, Size::new(body.width, all.height())).y + rows_above;
        frame.render_widget(all, body);
        let list = ChoiceList::new(commands.into_iter().map(Some).collect(), self.selected);
        frame.render_stateful_widget(list, Rect { y, ..centred(body, list_size) }, clicks);
    }
}
