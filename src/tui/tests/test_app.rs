//! Drives the app as the event loop does, but on one thread and with a folder of its own.

use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use crate::controller::{self, Job, JobId, Launch, Request, Thinker, ThinkingTime};
use crate::engine::SearchControl;
use crate::game::notation::write_list;
use crate::game::{AnyGame, Cell};
use crate::play::{Choice, Language, Record, Settings, Setup};
use crate::store::{SaveQueue, Store, StoreReply, StoreRequest};
use crate::testing::set_up;
use crate::text::width;
use crate::tui::app::{App, Effect, Event};
use crate::tui::keys::{Action, Direction, Input, Key};
use crate::tui::widgets::CLIPPED;

const TIME: ThinkingTime = ThinkingTime {
    time: Some(Duration::from_millis(20)),
    is_repeatable: true,
    threads: crate::engine::Threads::ONE,
};

/// Longer than any motion, and than any gap between the repeats of a held key.
const PAUSE_IN_MILLISECONDS: u64 = 2_000;

pub(super) struct TestApp {
    pub(super) inner: App,
    pub(super) folder: Rc<TempDir>,
    saves: SaveQueue,
    /// While this is set, jobs wait in `held` as if the engine were slow.
    pub(super) is_slow: bool,
    pub(super) held: Vec<(JobId, Job)>,
    /// While this is set, time passes only in `wait`. Otherwise a long pause follows each event.
    pub(super) is_timed: bool,
    now: Duration,
    pub(super) has_quit: bool,
}

impl TestApp {
    pub(super) fn at_menu() -> Self {
        Self::launch(Request::OpenMenu, None, Rc::new(TempDir::new().unwrap()))
    }

    pub(super) fn playing(setup: Setup, moves: &str) -> Self {
        let request = Request::SetUp(set_up(setup.variant(), moves));
        Self::launch(request, Some(setup), Rc::new(TempDir::new().unwrap()))
    }

    /// A finished game as if it had been played here, so that it is stored and counted.
    pub(super) fn after_playing(setup: Setup, moves: &str) -> Self {
        let mut app = Self::playing(setup, moves);
        let record = app.inner.controller.game().unwrap().round.record().clone();
        for reply in app.saves.handle(StoreRequest::Save(record)) {
            app.send(Event::Store(reply));
        }
        app
    }

    /// The program started again, on the same folder.
    pub(super) fn restarted(&self, first_request: Request) -> Self {
        Self::launch(first_request, None, Rc::clone(&self.folder))
    }

    fn launch(first_request: Request, setup: Option<Setup>, folder: Rc<TempDir>) -> Self {
        let store = Store::new(Some(folder.path().to_owned()));
        let saved = store.settings().unwrap();
        let launch = Launch {
            first_request,
            settings: Settings { setup: setup.unwrap_or(saved.setup), ..saved },
            usual_opponent: Some(saved.setup.opponent),
            seed: 1,
            thinking_time: TIME,
            warning: None,
        };
        let (inner, saves) = (App::new(launch, true), SaveQueue::new(store));
        let mut app = Self {
            inner,
            folder,
            saves,
            is_slow: false,
            held: Vec::new(),
            is_timed: false,
            now: Duration::ZERO,
            has_quit: false,
        };
        app.carry_out_effects();
        app.resize(80, 24);
        app
    }

    pub(super) fn store(&self) -> Store {
        Store::new(Some(self.folder.path().to_owned()))
    }

    /// Waits for the listing in the background.
    pub(super) fn finish_listing(&mut self) -> &mut Self {
        let reply = self.saves.finish_listing().unwrap();
        self.send(Event::Store(reply));
        self
    }

    /// Saves a game as another copy of the program would.
    pub(super) fn save_elsewhere(&self, record: Record) {
        let mut saves = SaveQueue::new(self.store());
        saves.handle(StoreRequest::Save(record));
        assert!(matches!(saves.flush()[..], [StoreReply::Saved(Ok(()))]));
    }

    pub(super) fn send(&mut self, event: Event) {
        self.inner.update(event);
        self.carry_out_effects();
        if !self.is_timed {
            self.wait(PAUSE_IN_MILLISECONDS);
        }
    }

    /// Lets time pass, with each tick that the app asks for.
    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while self.now < end {
            self.now = self.inner.next_tick().map_or(end, |tick| tick.min(end));
            self.inner.update(Event::Tick(self.now));
            self.carry_out_effects();
        }
        self
    }

    pub(super) fn timed(mut self) -> Self {
        self.is_timed = true;
        self
    }

    pub(super) fn request(&mut self, request: Request) {
        self.inner.controller.request(request);
        self.send(Event::Resize(self.inner.size));
    }

    pub(super) fn set_language(&mut self, language: Language) {
        // Nothing is saved, so that a scene's warning about saving stays.
        self.inner.controller.request(Request::Choose(Choice::Language(language)));
        self.inner.take_effects();
    }

    pub(super) fn set_ascii(&mut self) {
        self.inner.controller.request(Request::Choose(Choice::Ascii(true)));
        self.inner.take_effects();
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)));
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
                self.send(Event::Input(Input::Key(key)));
            }
        }
        self
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Input(Input::Paste(text.to_owned())));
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
        self.send(Event::Input(Input::Click(Position::new(x as u16, y))));
        self
    }

    pub(super) fn answer(&mut self, id: JobId, job: &Job) {
        // Ultimate's network is slow in a debug build.
        let is_ultimate = self.game().is_some_and(|game| game.small_boards().is_some());
        let time = TIME.time.map(|time| if is_ultimate { time / 20 } else { time });
        Thinker::new(ThinkingTime { time, ..TIME })
            .run(job, &SearchControl::default(), |answer| self.send(Event::Answer(id, answer)));
    }

    pub(super) fn game(&self) -> Option<&AnyGame> {
        Some(self.inner.controller.game()?.round.game())
    }

    pub(super) fn moves(&self) -> String {
        write_list(self.game().map_or(&[], AnyGame::moves))
    }

    /// The cell that the cursor is drawn on.
    pub(super) fn cursor(&self) -> Cell {
        let (frame, clicks) = self.inner.draw();
        let mut corners =
            frame.area.positions().filter(|&at| ["┏", "["].contains(&frame[at].symbol()));
        match corners.find_map(|at| clicks.action_at(at)) {
            Some(Action::Place(cell)) => cell,
            _ => panic!("no cursor in\n{}", self.screen()),
        }
    }

    pub(super) fn frame(&self) -> Buffer {
        self.inner.draw().0
    }

    pub(super) fn screen(&self) -> String {
        text_of(&self.frame())
    }

    /// The lines of text that do not fit in this frame.
    pub(super) fn clipped(&self) -> Vec<String> {
        CLIPPED.take();
        self.frame();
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

    fn carry_out_effects(&mut self) {
        let (mut replies, mut jobs) = (Vec::new(), Vec::new());
        for effect in self.inner.take_effects() {
            match effect {
                Effect::Controller(controller::Effect::Think(id, job)) if self.is_slow => {
                    self.held.push((id, job))
                }
                Effect::Controller(controller::Effect::Think(id, job)) => jobs.push((id, job)),
                Effect::Controller(controller::Effect::Store(request)) => {
                    replies.extend(self.saves.handle(*request))
                }
                Effect::Quit => self.has_quit = true,
                _ => {}
            }
        }
        replies.extend(self.saves.flush());
        let may_lead_to_more = replies.iter().any(|reply| !matches!(reply, StoreReply::Saved(_)));
        for reply in replies {
            self.inner.update(Event::Store(reply));
        }
        if may_lead_to_more {
            self.carry_out_effects();
        }
        for (id, job) in jobs {
            self.answer(id, &job);
        }
    }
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
