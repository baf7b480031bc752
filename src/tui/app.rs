//! All the state of the full screen, and the way from an event to the screen that handles it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::event::{Effect, Errand, Event};
use super::keys::{Action, Key};
use super::screens::game::Table;
use super::screens::history::History;
use super::screens::menu::Menu;
use super::screens::replay::Replay;
use super::screens::review::Study;
use super::screens::{self, Page, Screen};
use super::thinking::{Answer, Job, JobId};
use super::widgets::{Canvas, Look};
use crate::play::{Launch, Opening, Scores, Series};
use crate::store::{Listing, Settings, Stored};
use crate::text::{Language, Text, Warning};

pub(super) struct App {
    pub(super) size: Size,
    pub(super) language: Language,
    pub(super) look: Look,
    /// What is stored. Flags can override it for one run without changing it.
    pub(super) settings: Settings,
    /// The screens that are open over the menu, the visible one last.
    screens: Vec<Screen>,
    pub(super) series: Series,
    pub(super) menu: Menu,
    pub(super) table: Table,
    pub(super) history: History,
    pub(super) replay: Replay,
    pub(super) study: Study,
    /// How far a page of text is scrolled.
    pub(super) scroll: usize,
    pub(super) listing: Listing,
    pub(super) scores: Scores,
    pub(super) latest_unfinished: Option<Stored>,
    pub(super) warning: Option<Warning>,
    job: Option<Job>,
    job_id: JobId,
    effects: Vec<Effect>,
}

impl App {
    pub(super) fn new(launch: &Launch, settings: Settings, language: Language, look: Look) -> Self {
        // The first game must get the seed that was asked for, so this one comes from a copy.
        let series = Series::new(launch.setup, launch.seed);
        let table = Table::new(series.clone().next_round());
        Self {
            size: Size::ZERO,
            language,
            look,
            settings,
            screens: Vec::new(),
            menu: Menu::new(launch.setup),
            history: History::default(),
            replay: Replay::new(table.round.record().clone()),
            study: Study::new(table.round.record().clone()),
            series,
            table,
            scroll: 0,
            listing: Listing::default(),
            scores: Scores::default(),
            latest_unfinished: None,
            warning: None,
            job: None,
            job_id: JobId::default(),
            effects: Vec::new(),
        }
    }

    /// Goes to the first screen.
    pub(super) fn begin(&mut self, opening: Opening, latest: Option<Stored>) -> Vec<Effect> {
        self.latest_unfinished = latest;
        match opening {
            Opening::Menu => {}
            Opening::Position(game) => self.start_from(game),
            Opening::LatestUnfinished => self.continue_game(),
        }
        self.take_effects()
    }

    pub(super) fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.press(key),
            Event::Click(position) => {
                self.action_at(position).into_iter().for_each(|a| self.act(a))
            }
            Event::Resize(size) => self.size = size,
            Event::Answer(id, answer) if id == self.job_id => self.accept(answer),
            Event::Answer(..) => {}
            Event::Listed(listing) => self.take_listing(listing),
            Event::LatestUnfinished(game) => self.latest_unfinished = game,
            Event::Warning(warning) => self.warning = Some(warning),
        }
        self.take_effects()
    }

    pub(super) fn render(&self) -> Buffer {
        let mut canvas = Canvas::for_drawing(self.area());
        screens::draw(self, &mut canvas);
        canvas.finish(self.look)
    }

    pub(super) fn area(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.size))
    }

    pub(super) fn text(&self) -> &'static Text {
        self.language.text()
    }

    pub(super) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Menu)
    }

    pub(super) fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Menu => {
                self.screens.clear();
                self.menu = Menu::new(self.series.setup());
                self.errand(Errand::FindLatestUnfinished);
            }
            Screen::Game => self.screens = vec![screen],
            _ => self.screens.push(screen),
        }
        if matches!(screen, Screen::History | Screen::Page(Page::Scores)) {
            self.errand(Errand::List);
        }
        self.scroll = 0;
        // Failing to save goes on mattering. Any other warning has been seen by now.
        self.warning.take_if(|warning| !matches!(warning, Warning::NoHome | Warning::NotSaved(_)));
    }

    pub(super) fn close(&mut self) {
        self.screens.pop();
    }

    pub(super) fn errand(&mut self, errand: Errand) {
        self.effects.push(Effect::Store(errand));
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::MainMenu => self.open(Screen::Menu),
            Action::Help if self.screen() == Screen::Page(Page::Help) => self.close(),
            Action::Help => self.open(Screen::Page(Page::Help)),
            _ => screens::act(self, action),
        }
    }

    fn press(&mut self, key: Key) {
        let typed = self.screen() == Screen::Game && self.table.type_key(key);
        if let Some(action) = key.action().filter(|_| !typed) {
            self.act(action);
        }
    }

    /// Lays the screen out exactly as for drawing, to see what lies under the pointer.
    fn action_at(&self, position: Position) -> Option<Action> {
        let mut canvas = Canvas::for_pointing(self.area());
        screens::draw(self, &mut canvas);
        canvas.action_at(position)
    }

    fn accept(&mut self, answer: Answer) {
        match answer {
            Answer::Note(note) => self.study.review.add(note),
            _ => self.table.accept(answer),
        }
    }

    fn take_listing(&mut self, listing: Listing) {
        self.scores = listing.scores();
        if self.warning.is_none() {
            self.warning = listing.warnings.first().cloned();
        }
        self.history.keep_within(listing.games.len());
        self.listing = listing;
    }

    /// Saving and thinking follow from the state, so no handler can forget to ask for them.
    fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(record) = self.table.round.take_unsaved() {
            self.scores.count(&record);
            self.errand(Errand::Save(record));
        }
        let wanted = self.wanted_job();
        if wanted != self.job {
            self.job_id = self.job_id.next();
            self.job.clone_from(&wanted);
            self.effects
                .push(wanted.map_or(Effect::StopThinking, |job| Effect::Think(self.job_id, job)));
        }
        std::mem::take(&mut self.effects)
    }

    fn wanted_job(&mut self) -> Option<Job> {
        if self.screens.contains(&Screen::Review) {
            return self.study.wanted_job();
        }
        let task = self.table.next_task().filter(|_| self.screens.contains(&Screen::Game))?;
        let record = self.table.round.record();
        Some(Job { task, game: record.game.clone(), seed: record.seed })
    }
}
