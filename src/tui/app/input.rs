//! The way from a key, a click or a paste to the screen that handles it.

use super::{App, AppEffect};
use crate::controller::{Notice, Request};
use crate::tui::keys::{Action, Input};
use crate::tui::screens::{Context, Destination, Response};

impl App {
    pub(super) fn receive(&mut self, input: Input) {
        let is_enter = matches!(input, Input::Key(key) if key.action() == Some(Action::Confirm));
        // What was put off comes first, so the same keys play the same game at any speed.
        self.end_reply_pause();
        if !is_enter {
            self.take_waiting_enter();
        }
        self.follow_controller();
        self.take_keys_ahead();

        if is_enter && !self.held_enter.lets_through(self.now, self.stops_a_held_enter()) {
            return;
        }
        if !self.awaits_answer() {
            return self.take(input);
        }
        let action = self.action_of(&input);
        if let Some(input) = self.keys_ahead.keep(input, action) {
            self.take(input);
        }
    }

    /// Acts on an Enter that was kept back in case the key was being held.
    pub(super) fn take_waiting_enter(&mut self) {
        if self.held_enter.release() {
            self.act(Action::Confirm);
        }
    }

    /// A name or a comment that is half typed is kept, whatever ends the program.
    pub(crate) fn finish_typing(&mut self) {
        let context = Context::new(&self.controller, self.window, self.look());
        let response = self.screens.last_mut().and_then(|it| it.handle(Action::Quit, &context));
        if let Some(Response::Request(request)) = response {
            self.controller.request(*request);
        }
    }

    /// Each key was meant to follow those before it, so they end at a result or a refusal.
    pub(super) fn take_keys_ahead(&mut self) {
        while !self.awaits_answer()
            && let Some(input) = self.keys_ahead.next()
        {
            if self.stops_a_held_enter() || matches!(self.notice, Some(Notice::Refused(..))) {
                return self.keys_ahead.forget();
            }
            self.take(input);
            self.follow_controller();
        }
    }

    fn take(&mut self, input: Input) {
        if self.screens.last_mut().is_some_and(|screen| screen.type_in(&input)) {
            self.notice.take_if(|notice| matches!(notice, Notice::BadInvitation(_)));
            return;
        }
        if let Some(action) = self.action_of(&input) {
            self.act(action);
        } else if let Input::Paste(text) = input {
            self.keys_ahead.forget();
            self.respond(Request::Paste(text).into());
        }
    }

    fn action_of(&self, input: &Input) -> Option<Action> {
        match input {
            Input::Key(key) => key.action(),
            Input::Click(position) => self.clicks.action_at(*position),
            Input::Paste(_) => None,
        }
    }

    /// A few actions mean the same everywhere. The rest are for the visible screen.
    pub(super) fn act(&mut self, action: Action) {
        let context = Context::new(&self.controller, self.window, self.look());
        let Some(screen) = self.screens.last_mut() else { return };
        let response = match action {
            Action::Suspend => return self.effects.push(AppEffect::Suspend),
            Action::Repaint => return self.effects.push(AppEffect::Repaint),
            Action::Quit => return self.effects.push(AppEffect::Quit),
            Action::ToggleNumbers => {
                (self.shows_numbers, self.notice) = (!self.shows_numbers, None);
                return;
            }
            Action::Copy => {
                // An invitation is not printed on leaving, where it might be kept in a log.
                if let Some(invitation) = screen.invitation(&context) {
                    self.effects.push(AppEffect::Copy(invitation.as_command()));
                    self.notice = Some(Notice::InvitationCopied);
                } else if let Some(line) = screen.line_to_copy(&context) {
                    self.effects.push(AppEffect::Copy(line.clone()));
                    (self.notice, self.copied) = (Some(Notice::Copied(line.clone())), Some(line));
                }
                return;
            }
            Action::Help if screen.is_help() => Some(Response::Close),
            Action::Help => {
                let help = screen.help(context.controller);
                Some(Response::Open(Destination::Page(help)))
            }
            _ => screen.handle(action, &context),
        };
        // An undo goes on being named while the cursor moves, but a complaint has been read.
        self.notice.take_if(|notice| {
            !matches!(notice, Notice::Undone(_) | Notice::Redone(_) | Notice::TakenBack)
        });
        if let Some(response) = response {
            self.respond(response);
        }
    }

    fn respond(&mut self, response: Response) {
        self.notice = None;
        match response {
            Response::Request(request) => self.controller.request(*request),
            Response::Act(action) => self.act(action),
            Response::Show(notice) => self.notice = Some(notice),
            Response::Open(destination) => {
                self.controller.dismiss_warning();
                self.open(destination);
            }
            Response::Close => self.close(),
        }
    }

    fn awaits_answer(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.awaits_answer(self.controller.mode()))
    }

    fn stops_a_held_enter(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.stops_a_held_enter(self.controller.mode()))
    }
}
