//! Runs the real event loop a turn at a time, on ratatui's `TestBackend` and a folder of its own.

use std::rc::Rc;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use tempfile::TempDir;

use super::test_host::{TIME, TestHost, answers_to};
use crate::controller::{Controller, Job, JobId, Launch, Request};
use crate::game::notation::write_list;
use crate::game::{AnyGame, Cell};
use crate::play::{Choice, Language, Record, Settings, Setup};
use crate::store::{SaveQueue, Store, StoreReply, StoreRequest};
use crate::testing::set_up;
use crate::text::width;
use crate::tui::app::{App, Event};
use crate::tui::event_loop::EventLoop;
use crate::tui::host::{Host, Message};
use crate::tui::keys::{Action, Direction, Input, Key};
use crate::tui::terminal::TerminalEvent;
use crate::tui::widgets::{CLIPPED, ClickMap, Colours};

/// Longer than any motion, and than any gap between the repeats of a held key.
const PAUSE_IN_MILLISECONDS: u64 = 2_000;

const A_MONDAY: &str = "2027-01-04";

pub(super) struct TestApp {
    pub(super) event_loop: EventLoop<TestBackend, TestHost>,
    pub(super) folder: Rc<TempDir>,
    /// While this is set, time passes only in `wait`. Otherwise a long pause follows each message.
    pub(super) is_timed: bool,
}

impl TestApp {
    pub(super) fn at_menu() -> Self {
        Self::launch(Request::OpenMenu, None, Rc::new(TempDir::new().unwrap()))
    }

    pub(super) fn playing(setup: Setup, moves: &str) -> Self {
        let request = Request::SetUp(set_up(setup.variant(), moves));
        Self::launch(request, Some(setup), Rc::new(TempDir::new().unwrap()))
    }

    pub(super) fn starting(setup: Setup) -> Self {
        Self::launch(Request::NewGame, Some(setup), Rc::new(TempDir::new().unwrap()))
    }

    /// A finished game as if it had been played here, so that it is stored and counted.
    pub(super) fn after_playing(setup: Setup, moves: &str) -> Self {
        let mut app = Self::playing(setup, moves);
        let record = app.controller().game().unwrap().round.record().clone();
        for reply in app.event_loop.saves.handle(StoreRequest::Save(record)) {
            app.hear_from_store(reply);
        }
        app
    }

    /// The program started again, on the same folder.
    pub(super) fn restarted(&self, first_request: Request) -> Self {
        Self::launch(first_request, None, Rc::clone(&self.folder))
    }

    fn launch(first_request: Request, setup: Option<Setup>, folder: Rc<TempDir>) -> Self {
        let mut store = Store::new(Some(folder.path().to_owned()));
        store.fixed_date = A_MONDAY.parse().ok();
        let saved = store.settings().unwrap();
        let launch = Launch {
            first_request,
            choices: Vec::new(),
            usual_opponent: Some(saved.setup.opponent),
            settings: Settings { setup: setup.unwrap_or(saved.setup), ..saved },
            seed: 1,
            thinking_time: TIME,
            warning: None,
        };
        let (app, backend) = (App::new(launch, Colours::All), TestBackend::new(80, 24));
        let mut event_loop = EventLoop::new(app, backend, TestHost::new(), store).unwrap();
        event_loop.start().unwrap();
        let mut app = Self { event_loop, folder, is_timed: false };
        // The store reads its games, and unless a puzzle has needed them, the puzzles' results.
        for _ in 0..1 + usize::from(app.controller().puzzle().is_none()) {
            app.finish_listing();
        }
        app
    }

    pub(super) fn controller(&self) -> &Controller {
        &self.event_loop.app.controller
    }

    pub(super) fn host(&mut self) -> &mut TestHost {
        &mut self.event_loop.host
    }

    pub(super) fn has_quit(&self) -> bool {
        !self.event_loop.is_running
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.event_loop.app.next_tick()
    }

    pub(super) fn store(&self) -> Store {
        Store::new(Some(self.folder.path().to_owned()))
    }

    /// Waits for the listing in the background.
    pub(super) fn finish_listing(&mut self) -> &mut Self {
        let done = self.host().message_from_a_thread();
        self.send(done);
        self
    }

    /// Saves a game as another copy of the program would.
    pub(super) fn save_elsewhere(&self, record: Record) {
        let mut saves = SaveQueue::new(self.store());
        saves.handle(StoreRequest::Save(record));
        assert!(matches!(saves.flush()[..], [StoreReply::Saved(Ok(()))]));
    }

    pub(super) fn send(&mut self, message: Message) {
        self.send_together(vec![message]);
    }

    /// The loop finds all of these waiting.
    pub(super) fn send_together(&mut self, messages: Vec<Message>) {
        self.host().messages = messages;
        self.event_loop.turn().unwrap();
        if !self.is_timed {
            self.wait(PAUSE_IN_MILLISECONDS);
        }
    }

    /// Lets time pass. The loop wakes as often as it has asked to.
    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.host().stop_time += Duration::from_millis(milliseconds);
        while self.host().now() < self.host().stop_time {
            self.event_loop.turn().unwrap();
        }
        self
    }

    pub(super) fn timed(mut self) -> Self {
        self.is_timed = true;
        self
    }

    pub(super) fn request(&mut self, request: Request) {
        self.event_loop.app.controller.request(request);
        self.redraw();
    }

    pub(super) fn hear_from_store(&mut self, reply: StoreReply) {
        self.event_loop.app.update(Event::Store(Box::new(reply)));
        self.redraw();
    }

    pub(super) fn set_language(&mut self, language: Language) {
        self.choose_without_saving(Choice::Language(language));
    }

    pub(super) fn set_ascii(&mut self) {
        self.choose_without_saving(Choice::Ascii(true));
    }

    /// A save would end a scene's warning about saving.
    fn choose_without_saving(&mut self, choice: Choice) {
        self.event_loop.app.controller.request(Request::Choose(choice));
        self.event_loop.app.take_effects();
        self.redraw();
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.event_loop.terminal.backend_mut().resize(width, height);
        self.redraw()
    }

    pub(super) fn redraw(&mut self) -> &mut Self {
        self.send(Message::Terminal(TerminalEvent::Resized));
        self
    }

    /// Presses keys that are named with spaces between. Any other word is typed letter by letter.
    pub(super) fn press(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            let keys = match word {
                "Up" => vec![Key::Arrow(Direction::Up)],
                "Down" => vec![Key::Arrow(Direction::Down)],
                "Left" => vec![Key::Arrow(Direction::Left)],
                "Right" => vec![Key::Arrow(Direction::Right)],
                "Enter" => vec![Key::Enter],
                "Esc" => vec![Key::Esc],
                "Space" => vec![Key::Char(' ')],
                "Backspace" => vec![Key::Backspace],
                letters => letters.chars().map(Key::Char).collect(),
            };
            for key in keys {
                self.send(input(Input::Key(key)));
            }
        }
        self
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.send(input(Input::Paste(text.to_owned())));
        self
    }

    /// Goes down a list to the row with these words.
    pub(super) fn select(&mut self, words: &str) -> &mut Self {
        for _ in 0..20 {
            if self.screen().contains(&format!("► {words}")) {
                return self;
            }
            self.press("Down");
        }
        panic!("no row {words:?} in\n{}", self.screen());
    }

    pub(super) fn choose(&mut self, words: &str) -> &mut Self {
        self.select(words).press("Enter")
    }

    pub(super) fn click_on(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((width(&line[..line.find(words)?]), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"));
        self.send(input(Input::Click(Position::new(x as u16, y))));
        self
    }

    pub(super) fn answer(&mut self, id: JobId, job: &Job) {
        for answer in answers_to(job) {
            self.send(Message::Answer(id, answer));
        }
    }

    pub(super) fn game(&self) -> Option<&AnyGame> {
        Some(self.controller().game()?.round.game())
    }

    pub(super) fn moves(&self) -> String {
        write_list(self.game().map_or(&[], AnyGame::moves))
    }

    /// The cell that the cursor is drawn on.
    pub(super) fn cursor(&self) -> Cell {
        let (frame, clicks) = (self.frame(), self.clicks());
        let mut corners =
            frame.area.positions().filter(|&at| ["┏", "["].contains(&frame[at].symbol()));
        match corners.find_map(|at| clicks.action_at(at)) {
            Some(Action::Place(cell)) => cell,
            _ => panic!("no cursor in\n{}", self.screen()),
        }
    }

    pub(super) fn clicks(&self) -> &ClickMap {
        &self.event_loop.app.clicks
    }

    /// `TestBackend` keeps what a wide character has covered, so this draws on a clean one. It also
    /// checks that the event loop has sent the same.
    pub(super) fn frame(&self) -> Buffer {
        let sent = self.event_loop.terminal.backend().buffer();
        let mut clean = Terminal::new(TestBackend::new(sent.area.width, sent.area.height)).unwrap();
        let drawn =
            clean.draw(|frame| drop(self.event_loop.app.draw_screen(frame))).unwrap().buffer;
        let mut cells = drawn.content.iter().zip(&sent.content);
        assert!(cells.all(|(drawn, sent)| drawn.symbol() == " " || drawn == sent), "a stale frame");
        drawn.clone()
    }

    pub(super) fn screen(&self) -> String {
        text_of(&self.frame())
    }

    /// The lines of text that do not fit in this frame.
    pub(super) fn clipped(&mut self) -> Vec<String> {
        CLIPPED.take();
        self.redraw();
        CLIPPED.take()
    }

    #[track_caller]
    pub(super) fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.screen().contains(words), "no {words:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub(super) fn hides(&mut self, words: &str) -> &mut Self {
        assert!(!self.screen().contains(words), "{words:?} is in\n{}", self.screen());
        self
    }
}

pub(super) fn input(input: Input) -> Message {
    Message::Terminal(TerminalEvent::Input(input))
}

/// A frame as a terminal shows it: a wide character covers the cell to its right.
pub(super) fn text_of(frame: &Buffer) -> String {
    let line = |y| {
        let (mut line, mut x) = (String::new(), 0);
        while x < frame.area.width {
            let symbol = frame[(x, y)].symbol();
            line += symbol;
            x += width(symbol).max(1) as u16;
        }
        assert_eq!(width(&line), usize::from(frame.area.width), "a character is cut in half");
        line.trim_end().to_owned() + "\n"
    };
    (0..frame.area.height).map(line).collect()
}
