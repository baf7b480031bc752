//! Drives the app as the event loop does, but on one thread and with a folder of its own.

use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use crate::engine::Watch;
use crate::game::notation::write_list;
use crate::play::{Launch, Opening, Pace, Setup};
use crate::store::Library;
use crate::text::{Language, width};
use crate::tui::app::App;
use crate::tui::event::{Effect, Event};
use crate::tui::keeper::Keeper;
use crate::tui::keys::{Direction, Key};
use crate::tui::screens;
use crate::tui::thinking::{Job, JobId};
use crate::tui::widgets::{Canvas, Look};

const PACE: Pace = Pace { time: Some(Duration::from_millis(40)), is_repeatable: true };

pub(super) struct Rig {
    pub(super) app: App,
    pub(super) folder: Rc<TempDir>,
    keeper: Keeper,
    /// While this is set, jobs wait in `held` as if the engine were slow.
    pub(super) is_slow: bool,
    pub(super) held: Vec<(JobId, Job)>,
    pub(super) has_quit: bool,
}

impl Rig {
    pub(super) fn at_menu() -> Self {
        Self::launch(Opening::Menu, None, Rc::new(TempDir::new().unwrap()))
    }

    pub(super) fn playing(setup: Setup, moves: &str) -> Self {
        let opening = Opening::Position(crate::testing::game(setup.rules, moves));
        Self::launch(opening, Some(setup), Rc::new(TempDir::new().unwrap()))
    }

    /// The program started again, on the same folder.
    pub(super) fn restarted(&self, opening: Opening) -> Self {
        Self::launch(opening, None, Rc::clone(&self.folder))
    }

    fn launch(opening: Opening, setup: Option<Setup>, folder: Rc<TempDir>) -> Self {
        let library = Library::new(Some(folder.path().to_owned()));
        let settings = library.settings().unwrap();
        let launch =
            Launch { opening, setup: setup.unwrap_or(settings.setup), seed: 1, pace: PACE };
        let look = Look { ascii: settings.ascii, colour: true };
        let mut app =
            App::new(&launch, settings, settings.language.unwrap_or(Language::English), look);
        let effects = app.begin(launch.opening, library.latest_unfinished());
        let keeper = Keeper::new(library);
        let mut rig =
            Self { app, folder, keeper, is_slow: false, held: Vec::new(), has_quit: false };
        rig.carry_out(effects);
        rig.resize(80, 24);
        rig
    }

    pub(super) fn library(&self) -> Library {
        Library::new(Some(self.folder.path().to_owned()))
    }

    pub(super) fn send(&mut self, event: Event) {
        let effects = self.app.update(event);
        self.carry_out(effects);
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
            keys.into_iter().for_each(|key| self.send(Event::Key(key)));
        }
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
        self.send(Event::Click(Position::new(x as u16, y)));
        self
    }

    pub(super) fn answer(&mut self, id: JobId, job: &Job) {
        let mut answers = Vec::new();
        job.run(PACE, &Watch::default(), |answer| answers.push(Event::Answer(id, answer)));
        answers.into_iter().for_each(|answer| self.send(answer));
    }

    pub(super) fn moves(&self) -> String {
        write_list(self.app.table.round.game().moves())
    }

    pub(super) fn screen(&self) -> String {
        text_of(&self.app.render())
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

    pub(super) fn laid_out(&self) -> Canvas {
        let mut canvas = Canvas::for_pointing(self.app.area());
        screens::draw(&self.app, &mut canvas);
        canvas
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut replies = Vec::new();
        let mut jobs = Vec::new();
        for effect in effects {
            match effect {
                Effect::Think(id, job) if self.is_slow => self.held.push((id, job)),
                Effect::Think(id, job) => jobs.push((id, job)),
                Effect::Store(errand) => replies.extend(self.keeper.run(errand)),
                Effect::Quit => self.has_quit = true,
                Effect::StopThinking | Effect::Repaint | Effect::Suspend => {}
            }
        }
        replies.extend(self.keeper.flush());
        replies.into_iter().for_each(|event| self.send(event));
        jobs.iter().for_each(|(id, job)| self.answer(*id, job));
    }
}

/// A frame as a terminal shows it: a wide character covers the cell to its right.
pub(super) fn text_of(frame: &Buffer) -> String {
    let line = |y| {
        let mut line = String::new();
        for x in 0..frame.area.width {
            if width(&line) == usize::from(x) {
                line += frame[(x, y)].symbol();
            }
        }
        assert_eq!(width(&line), usize::from(frame.area.width), "a character is cut in half");
        line.trim_end().to_owned() + "\n"
    };
    (0..frame.area.height).map(line).collect()
}
