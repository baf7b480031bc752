//! The state of the full screen, and the way from an event to the screen that handles it.

use std::borrow::Cow;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::keys::{Action, Input, Key};
use super::keys_ahead::KeysAhead;
use super::screens::{Command, Context, Destination, Page, Screen};
use super::timing::Timing;
use super::widgets::{ClickMap, Look, Motion};
use crate::controller::{
    self, Answer, Controller, JobId, Launch, Notice, OpenPuzzle, PuzzleChange, Request, Update,
};
use crate::game::AnyGame;
use crate::store::StoreReply;

pub(super) struct App {
    pub(super) controller: Controller,
    pub(super) size: Size,
    pub(super) has_colour: bool,
    /// The visible one is last, and closing it shows the one before.
    screens: Vec<Screen>,
    /// What came of the last request. The screen shows it until the next one.
    notice: Option<Notice>,
    shows_numbers: bool,
    timing: Timing,
    keys_ahead: KeysAhead,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub(super) enum Event {
    Input(Input),
    Resize(Size),
    Answer(JobId, Answer),
    Store(StoreReply),
    /// It is now this long since the start.
    Tick(Duration),
}

/// Work that the app leaves to the event loop.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Effect {
    Controller(controller::Effect),
    Repaint,
    Suspend,
    Quit,
}

impl App {
    pub(super) fn new(launch: Launch, has_colour: bool) -> Self {
        let mut app = Self {
            controller: Controller::new(launch),
            size: Size::ZERO,
            has_colour,
            screens: Vec::new(),
            notice: None,
            shows_numbers: false,
            timing: Timing::default(),
            keys_ahead: KeysAhead::default(),
            effects: Vec::new(),
        };
        app.follow_controller();
        app
    }

    pub(super) fn update(&mut self, event: Event) {
        match event {
            Event::Input(input) => {
                // No key waits for the beat, so the same keys play the same game at any speed.
                let is_enter =
                    matches!(input, Input::Key(key) if key.action() == Some(Action::Confirm));
                self.catch_up(true, !is_enter);
                if !is_enter || self.timing.accept_enter(self.is_on_result()) {
                    self.take_or_keep(input);
                }
            }
            Event::Tick(now) => {
                self.timing.now = now;
                self.catch_up(false, false);
            }
            Event::Resize(size) => self.size = size,
            Event::Answer(id, answer) => {
                if let Some((id, answer)) = self.timing.delay(id, answer) {
                    self.controller.accept_answer(id, answer);
                }
            }
            Event::Store(reply) => self.controller.accept_reply(reply),
        }
        self.follow_controller();
        self.take_keys_ahead();
    }

    /// When the app next wants an [`Event::Tick`], if it ever does.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.timing.next_tick()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let asked = self.controller.take_effects().into_iter().map(Effect::Controller);
        asked.chain(self.effects.drain(..)).collect()
    }

    /// A frame, and what a click does at each place in it.
    pub(super) fn draw(&self) -> (Buffer, ClickMap) {
        let area = Rect::from((Position::ORIGIN, self.size));
        let (mut buffer, mut clicks) = (Buffer::empty(area), ClickMap::default());
        self.render(area, &mut buffer, &mut clicks);
        (buffer, clicks)
    }

    /// Does what has been put off, if its time has come or it is to wait no longer.
    fn catch_up(&mut self, ends_beat: bool, ends_doubt: bool) {
        if let Some((id, answer)) = self.timing.take_early_move(ends_beat) {
            self.controller.accept_answer(id, answer);
        }
        if self.timing.take_doubtful_enter(ends_doubt) {
            self.act(Action::Confirm);
        }
        self.follow_controller();
        self.take_keys_ahead();
    }

    fn take_or_keep(&mut self, input: Input) {
        if !self.awaits_answer() {
            return self.take_input(input);
        }
        let action = match input {
            Input::Key(key) => key.action(),
            Input::Click(position) => self.draw().1.action_at(position),
            Input::Paste(_) => None,
        };
        if let Some(input) = self.keys_ahead.keep(input, action) {
            self.take_input(input);
        }
    }

    /// Each key was meant to follow those before it, so they end at a result or a refusal.
    fn take_keys_ahead(&mut self) {
        while !self.awaits_answer()
            && let Some(input) = self.keys_ahead.next()
        {
            if self.is_on_result() || matches!(self.notice, Some(Notice::Refused(..))) {
                return self.keys_ahead.forget();
            }
            self.take_input(input);
            self.follow_controller();
        }
    }

    fn awaits_answer(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.awaits_answer(&self.controller))
    }

    fn take_input(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press(key),
            Input::Click(position) => {
                if let Some(action) = self.draw().1.action_at(position) {
                    self.act(action);
                }
            }
            Input::Paste(text) => self.paste(text),
        }
    }

    fn is_on_result(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_on_result(&self.controller))
    }

    /// The board of the open puzzle, or else of the game in play.
    fn game(&self) -> Option<Cow<'_, AnyGame>> {
        match self.controller.puzzle() {
            Some(open) => Some(Cow::Owned(open.solving()?.shown())),
            None => Some(Cow::Borrowed(self.controller.game()?.round.game())),
        }
    }

    fn look(&self) -> Look {
        Look {
            ascii: self.controller.settings().ascii,
            colour: self.has_colour,
            numbers: self.shows_numbers,
        }
    }

    fn press(&mut self, key: Key) {
        let is_typed = self.screens.last_mut().is_some_and(|screen| screen.type_key(key));
        if let Some(action) = key.action().filter(|_| !is_typed) {
            self.act(action);
        }
    }

    fn paste(&mut self, text: String) {
        if !self.screens.last_mut().is_some_and(|screen| screen.type_text(&text)) {
            self.keys_ahead.forget();
            self.run(Command::Request(Request::Paste(text)));
        }
    }

    fn act(&mut self, action: Action) {
        let context = Context::new(&self.controller, self.size, self.look());
        let command = match (action, self.screens.last_mut()) {
            (Action::Suspend, _) => return self.effects.push(Effect::Suspend),
            (Action::Repaint, _) => return self.effects.push(Effect::Repaint),
            (Action::Quit, _) | (_, None) => Some(Command::Quit),
            (Action::ToggleNumbers, _) => Some(Command::ToggleNumbers),
            (Action::Help, Some(screen)) if screen.is_help() => Some(Command::Close),
            (Action::Help, Some(screen)) => Some(Command::Open(Destination::Page(Page::Help(
                screen.variant(context.controller),
            )))),
            (_, Some(screen)) => screen.handle(action, &context),
        };
        // An undo goes on being named while the cursor moves, but a complaint has been read.
        self.notice.take_if(|notice| !matches!(notice, Notice::Undone(_) | Notice::Redone(_)));
        if let Some(command) = command {
            self.run(command);
        }
    }

    fn run(&mut self, command: Command) {
        self.notice = None;
        match command {
            Command::Request(request) => self.controller.request(request),
            Command::Show(notice) => self.notice = Some(notice),
            Command::Open(destination) => {
                self.controller.dismiss_warning();
                self.open(destination);
            }
            Command::Close => match self.screens.pop() {
                Some(Screen::Review(_)) => self.controller.request(Request::CloseReview),
                Some(Screen::Puzzle(_)) => {
                    self.open(Destination::Menu);
                    self.open(Destination::PuzzleMenu);
                }
                // The program can start on the analysis board, with nothing behind it.
                Some(Screen::Analysis(_)) if self.screens.is_empty() => {
                    self.open(Destination::Menu)
                }
                Some(Screen::Analysis(_)) => self.controller.request(Request::CloseAnalysis),
                _ => {}
            },
            Command::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn open(&mut self, destination: Destination) {
        match destination {
            Destination::Menu => {
                self.screens.clear();
                self.controller.request(Request::OpenMenu);
            }
            Destination::History => self.controller.request(Request::ListGames),
            Destination::Page(Page::Scores) => self.controller.request(Request::CountScores),
            Destination::PuzzleMenu => self.controller.request(Request::LoadProgress),
            Destination::Game | Destination::Puzzle => self.screens.clear(),
            _ => {}
        }
        self.screens.push(Screen::new(destination, &self.controller));
    }

    /// Opens the screens that the controller's updates call for, and passes on the rest.
    fn follow_controller(&mut self) {
        for update in self.controller.take_updates() {
            match &update {
                Update::GameOpened => {
                    // A warning from the start has not been seen yet.
                    if self.size != Size::ZERO {
                        self.controller.dismiss_warning();
                    }
                    self.open(Destination::Game);
                }
                Update::ReviewOpened => self.open(Destination::Review),
                Update::AnalysisOpened => {
                    self.screens.truncate(
                        self.screens
                            .iter()
                            .take_while(|screen| !matches!(screen, Screen::Analysis(_)))
                            .count(),
                    );
                    self.open(Destination::Analysis);
                }
                Update::AnalysisMoved => {
                    if let (Some(Screen::Analysis(screen)), Some(board)) =
                        (self.screens.last_mut(), self.controller.analysis_board())
                    {
                        screen.follow(board.game());
                    }
                }
                Update::PuzzleWanted => self.open(Destination::Puzzle),
                Update::Puzzle(change) => {
                    if *change == PuzzleChange::TakenBack {
                        self.keys_ahead.forget();
                    }
                    let solving = self.controller.puzzle().and_then(OpenPuzzle::solving);
                    if let (Some(Screen::Puzzle(screen)), Some(solving)) =
                        (self.screens.first_mut(), solving)
                    {
                        screen.follow(*change, solving);
                    }
                }
                Update::OpeningDealt | Update::DrawExplained => {}
                Update::Notice(notice) => self.notice = Some(notice.clone()),
                // A move can be pasted while the help is open over the game.
                Update::PersonMoved(_) => self.screens.truncate(1),
                // What was assumed of a paste must outlast the computer's reply to it.
                Update::ComputerMoved(_) | Update::HintReady => {
                    self.notice.take_if(|notice| !matches!(notice, Notice::Pasted { .. }));
                }
            }
            self.start_motion(&update);
            if let Some(Screen::Game(screen)) = self.screens.first_mut() {
                screen.follow(&update, &self.controller);
            }
        }
        if self.screens.is_empty() {
            self.screens.push(Screen::new(Destination::Menu, &self.controller));
        }
    }

    fn start_motion(&mut self, update: &Update) {
        let is_computers = match update {
            _ if self.controller.settings().still => return,
            Update::GameOpened | Update::OpeningDealt => return self.timing.start_beat(),
            Update::PersonMoved(_) | Update::Puzzle(PuzzleChange::Moved) => false,
            Update::ComputerMoved(_) | Update::Puzzle(PuzzleChange::Answered) => true,
            _ => return,
        };
        if let Some(game) = self.game().map(Cow::into_owned) {
            self.timing.animate(game, is_computers);
        }
        if !is_computers {
            self.timing.start_beat();
        }
    }
}

impl StatefulWidget for &App {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let context = Context {
            notice: self.notice.as_ref(),
            motion: self
                .game()
                .and_then(|game| self.timing.motion_of(&game))
                .unwrap_or(Motion::AT_REST),
            ..Context::new(&self.controller, area.as_size(), self.look())
        };
        if let Some(screen) = self.screens.last() {
            screen.render(&context, area, buffer, clicks);
        }
        context.look.apply(buffer);
    }
}
