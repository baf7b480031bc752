//! The state of the full screen. Events change it, and it draws itself into a frame.

mod animation;
mod held_enter;
mod input;
mod keys_ahead;
mod navigation;
mod reply_pause;

use std::borrow::Cow;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Size;

use super::keys::Input;
use super::screens::{Context, Screen};
use super::widgets::{ClickMap, Colours, Look, Motion};
use crate::controller::{Answer, CLOCK_TICK, Controller, Effect, JobId, Launch, Mode, Notice};
use crate::game::{AnyGame, Mark};
use crate::link::LinkEvent;
use crate::store::StoreReply;
use animation::Animation;
use held_enter::HeldEnterFilter;
use keys_ahead::KeysAhead;
use reply_pause::ReplyPause;

pub(super) struct App {
    pub(super) controller: Controller,
    /// The visible one is last, and closing it shows the one before.
    pub(super) screens: Vec<Screen>,
    /// What came of the last request. The screen shows it until the next one.
    notice: Option<Notice>,
    /// What the player copied last.
    copied: Option<String>,
    effects: Vec<AppEffect>,

    window: Size,
    pub(super) colours: Colours,
    shows_numbers: bool,
    /// What a click does at each place in the last frame.
    pub(super) clicks: ClickMap,
    needs_drawing: bool,

    /// The time since the start. The app is told it, and never reads a clock.
    now: Duration,
    /// The time up to which a game's clock has been kept.
    last_tick: Duration,
    animation: Option<Animation>,
    reply_pause: ReplyPause,
    held_enter: HeldEnterFilter,
    keys_ahead: KeysAhead,
}

#[derive(Clone, Debug)]
pub(super) enum Event {
    Input(Input),
    Resize(Size),
    Answer(JobId, Answer),
    Store(Box<StoreReply>),
    Link(LinkEvent),
    /// It is now this long since the start.
    Tick(Duration),
    /// The same, but a game's clock is to ignore the time since the last tick.
    TimeSkipped(Duration),
}

/// Work that the app leaves to the event loop.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum AppEffect {
    Controller(Effect),
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

impl App {
    pub(super) fn new(launch: Launch, colours: Colours) -> Self {
        let mut app = Self {
            controller: Controller::new(launch),
            screens: Vec::new(),
            notice: None,
            copied: None,
            effects: Vec::new(),
            window: Size::ZERO,
            colours,
            shows_numbers: false,
            clicks: ClickMap::default(),
            needs_drawing: true,
            now: Duration::ZERO,
            last_tick: Duration::ZERO,
            animation: None,
            reply_pause: ReplyPause::default(),
            held_enter: HeldEnterFilter::default(),
            keys_ahead: KeysAhead::default(),
        };
        app.follow_controller();
        app
    }

    pub(super) fn update(&mut self, event: Event) {
        self.needs_drawing |= match &event {
            Event::Tick(_) => self.next_frame().is_some(),
            Event::TimeSkipped(_) => false,
            Event::Store(reply) => self.controller.is_news(reply),
            Event::Input(_) | Event::Resize(_) | Event::Answer(..) | Event::Link(_) => true,
        };
        match event {
            Event::Input(input) => self.receive(input),
            Event::Resize(size) => self.window = size,
            // A pause would be taken from the computer's time.
            Event::Answer(id, answer) if self.controller.is_clock_running() => {
                self.accept(Some((id, answer)))
            }
            Event::Answer(id, answer) => {
                let passed = self.reply_pause.hold(id, answer, self.now);
                self.accept(passed);
            }
            Event::Store(reply) => self.controller.accept_reply(*reply),
            Event::Link(event) => self.controller.accept_link_event(event),
            Event::Tick(now) => self.tick(now),
            // A friend on another machine is waiting all the same.
            Event::TimeSkipped(_) if self.controller.session().is_some() => {}
            Event::TimeSkipped(now) => self.last_tick = now,
        }
        self.follow_controller();
        self.take_keys_ahead();
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        self.clicks = self.draw_screen(frame);
        self.needs_drawing = false;
    }

    pub(super) fn draw_screen(&self, frame: &mut Frame) -> ClickMap {
        let mut clicks = ClickMap::default();
        let mut context = Context {
            notice: self.notice.as_ref(),
            motion: self.motion().unwrap_or(Motion::AT_REST),
            ..Context::new(&self.controller, self.window, self.look())
        };
        if let Some(screen) = self.screens.last() {
            if let Some(variant) = screen.variant(&self.controller) {
                context.text = context.text.for_board_of(variant);
            }
            screen.draw(frame, &context, &mut clicks);
        }
        context.look.apply(frame.buffer_mut());
        clicks
    }

    /// Whether anything has happened since the last frame.
    pub(super) fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    pub(super) fn window(&self) -> Size {
        self.window
    }

    /// When the app next wants an [`Event::Tick`]. `None` means never, and the program can sleep.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let clock = self.controller.is_clock_running().then(|| self.now + CLOCK_TICK);
        self.next_frame().into_iter().chain(clock).min()
    }

    fn next_frame(&self) -> Option<Duration> {
        let frame = self.animation.as_ref().and_then(|animation| animation.next_frame(self.now));
        [frame, self.reply_pause.due(), self.held_enter.due()].into_iter().flatten().min()
    }

    pub(super) fn take_effects(&mut self) -> Vec<AppEffect> {
        let asked = self.controller.take_effects().into_iter().map(AppEffect::Controller);
        asked.chain(self.effects.drain(..)).collect()
    }

    /// What is printed on leaving, since not every terminal lets a program copy.
    pub(super) fn lines_on_exit(&self) -> Vec<String> {
        let text = self.controller.settings().language.unwrap_or_default().texts();
        let result = self.controller.puzzles().to_share.map(|result| text.daily_result(result));
        let mut lines: Vec<String> = self.copied.iter().cloned().chain(result).collect();
        lines.dedup();
        lines
    }

    /// Does what has been put off until now.
    fn tick(&mut self, now: Duration) {
        let readings = self.clock_readings();
        self.controller.tick(now.saturating_sub(self.last_tick));
        (self.now, self.last_tick) = (now, now);
        self.needs_drawing |= self.clock_readings() != readings;
        // An Enter that was meant for a last move must not go on past the result.
        if readings.is_some() && !self.controller.is_clock_running() {
            self.held_enter.ignore_for_a_moment(now);
        }
        if self.reply_pause.due().is_some_and(|due| due <= now) {
            self.end_reply_pause();
        }
        if self.held_enter.due().is_some_and(|due| due <= now) {
            self.take_waiting_enter();
        }
    }

    /// `None` unless a clock is running.
    fn clock_readings(&self) -> Option<[String; 2]> {
        let game = self.controller.game().filter(|_| self.controller.is_clock_running())?;
        game.round.record().clock.map(|clock| Mark::BOTH.map(|mark| clock.reading(mark)))
    }

    fn end_reply_pause(&mut self) {
        let reply = self.reply_pause.release();
        self.accept(reply);
    }

    fn accept(&mut self, answer: Option<(JobId, Answer)>) {
        if let Some((id, answer)) = answer {
            self.controller.accept_answer(id, answer);
        }
    }

    fn look(&self) -> Look {
        let ascii = self.controller.settings().ascii;
        Look { ascii, colours: self.colours, numbers: self.shows_numbers }
    }

    fn motion(&self) -> Option<Motion> {
        self.animation.as_ref()?.motion_of(&*self.animated_game()?, self.now)
    }

    /// Only a game and a puzzle show their moves in motion.
    fn animated_game(&self) -> Option<Cow<'_, AnyGame>> {
        match self.controller.mode() {
            Mode::Game(game) => Some(Cow::Borrowed(game.round.game())),
            Mode::Puzzle(open) => Some(Cow::Owned(open.solving()?.shown())),
            _ => None,
        }
    }
}
