//! Waits for something to happen, updates the app, and draws it. An idle program never wakes.

use std::error::Error;

use anyhow::Result;
use ratatui::backend::Backend;
use ratatui::layout::Size;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::app::{App, AppEffect, Event};
use super::host::{Host, Message};
use super::keys::Input;
use super::terminal::TerminalEvent;
use crate::controller::Effect;
use crate::link::LinkCommand;
use crate::store::{SaveQueue, Store, StoreReply};

/// More than any display holds. A terminal that reports more is wrong.
const LARGEST_WINDOW: Size = Size::new(1000, 500);

/// The program runs it on crossterm and the real world, and the tests on ratatui's `TestBackend`
/// and a host of their own.
pub(super) struct EventLoop<B: Backend, H> {
    pub(super) app: App,
    pub(super) terminal: Terminal<B>,
    pub(super) host: H,
    pub(super) saves: SaveQueue,
    /// They wait for the next save.
    link_commands: Vec<LinkCommand>,
    pub(super) is_running: bool,
    /// What the terminal shows is not known, so the next frame has to be a whole one.
    needs_repaint: bool,
}

impl<B, H> EventLoop<B, H>
where
    B: Backend<Error: Error + Send + Sync + 'static>,
    H: Host,
{
    pub(super) fn new(app: App, backend: B, host: H, store: Store) -> Result<Self> {
        // The usual viewport would believe any size, and a wrong one could take all the memory.
        let viewport = Viewport::Fixed(window_size(&backend).into());
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport })?;
        let saves = SaveQueue::new(store);
        Ok(Self {
            app,
            terminal,
            host,
            saves,
            link_commands: Vec::new(),
            is_running: true,
            needs_repaint: false,
        })
    }

    /// Whatever ends it, the game is saved.
    pub(super) fn run(&mut self) -> Result<()> {
        let mut outcome = self.start();
        while outcome.is_ok() && self.is_running {
            outcome = self.turn();
        }
        outcome.and(self.finish())
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        self.app.finish_typing();
        self.app.controller.save_time_left();
        let outcome = self.carry_out_effects();
        self.save();
        outcome
    }

    /// Draws the first frame. Threads take time to start, so they come after it.
    pub(super) fn start(&mut self) -> Result<()> {
        self.carry_out_effects()?;
        self.app.update(Event::Resize(self.terminal.get_frame().area().as_size()));
        self.save_and_draw()?;
        self.host.watch_terminal()?;
        let sender = self.host.sender();
        self.saves.list_in_background(move || drop(sender.send(Message::StoreReady)))?;
        // A puzzle has had to wait for it already.
        if self.app.controller.puzzle().is_none() {
            self.saves.load_progress_in_background()?;
        }
        Ok(())
    }

    /// Sleeps until there are messages or the app wants a tick, handles them, and draws once.
    pub(super) fn turn(&mut self) -> Result<()> {
        // Only motion, a running clock and a failed save set a timer.
        let tick = self.app.next_tick().map(|at| at.saturating_sub(self.host.now()));
        let messages = self.host.wait(tick.into_iter().chain(self.saves.retry_after()).min());
        if self.app.controller.is_clock_running() && !self.host.has_terminal()? {
            self.skip_time();
        }
        self.app.update(Event::Tick(self.host.now()));
        self.carry_out_effects()?;
        for message in messages {
            self.receive(message)?;
            self.carry_out_effects()?;
            if !self.is_running {
                return Ok(());
            }
        }
        self.save_and_draw()
    }

    fn receive(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Terminal(TerminalEvent::Input(input)) => {
                // A click is looked up in the last frame, so that must show any keys before it.
                if matches!(input, Input::Click(_)) {
                    self.save_and_draw()?;
                }
                self.app.update(Event::Input(input));
            }
            Message::Terminal(TerminalEvent::Resized) => self.fit_to_window(),
            Message::Terminal(TerminalEvent::Continued) => {
                self.host.reset_terminal()?;
                self.fit_to_window();
            }
            Message::Terminal(TerminalEvent::Ended) => self.is_running = false,
            Message::Answer(id, answer) => self.app.update(Event::Answer(id, answer)),
            Message::LinkReady => {
                // What was meant for one connection must have gone before the next is let in.
                self.save();
                if let Some(event) = self.host.next_link_event() {
                    self.app.update(Event::Link(event));
                }
            }
            Message::StoreReady => {
                let replies = [self.saves.listing_if_ready(), self.saves.progress_if_ready()];
                self.pass_on(replies.into_iter().flatten());
            }
        }
        Ok(())
    }

    /// What an effect gives back can lead to more effects.
    fn carry_out_effects(&mut self) -> Result<()> {
        while let effects = self.app.take_effects()
            && !effects.is_empty()
        {
            effects.into_iter().try_for_each(|effect| self.carry_out(effect))?;
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: AppEffect) -> Result<()> {
        match effect {
            AppEffect::Controller(Effect::Think(id, job)) => {
                for answer in self.host.start_job(id, job)? {
                    self.app.update(Event::Answer(id, answer));
                }
            }
            AppEffect::Controller(Effect::StopThinking) => self.host.stop_job(),
            AppEffect::Controller(Effect::Store(request)) => {
                let replies = self.saves.handle(*request);
                self.pass_on(replies);
            }
            AppEffect::Controller(Effect::Link(command)) => self.link_commands.push(command),
            AppEffect::Copy(text) => self.host.copy(&text)?,
            AppEffect::Repaint => self.fit_to_window(),
            AppEffect::Suspend => {
                self.app.controller.save_time_left();
                self.carry_out_effects()?;
                self.save();
                self.host.suspend()?;
                self.skip_time();
                self.fit_to_window();
            }
            AppEffect::Quit => self.is_running = false,
        }
        Ok(())
    }

    fn fit_to_window(&mut self) {
        self.app.update(Event::Resize(window_size(self.terminal.backend())));
        self.needs_repaint = true;
    }

    /// A move is on the disk before it is on the screen. Other saves do not hold the frame up,
    /// except on Windows, where a closed window ends the program with no time to save.
    fn save_and_draw(&mut self) -> Result<()> {
        let has_move = self.saves.has_unsaved_move();
        if !cfg!(windows) && !has_move {
            self.draw()?;
        }
        self.save();
        if has_move {
            self.skip_time();
        }
        self.draw()
    }

    /// No clock is charged for time in which its player could not see the game.
    fn skip_time(&mut self) {
        self.app.update(Event::TimeSkipped(self.host.now()));
    }

    /// `Terminal::draw` writes a few bytes even for a frame that is the same, so it is not called
    /// unless the app has changed.
    fn draw(&mut self) -> Result<()> {
        if !self.app.needs_drawing() || !self.host.has_terminal()? {
            return Ok(());
        }
        if std::mem::take(&mut self.needs_repaint) {
            self.terminal.resize(self.app.window().into())?;
        }
        self.terminal.draw(|frame| self.app.draw(frame))?;
        Ok(())
    }

    fn save(&mut self) {
        let replies = self.saves.flush();
        self.link_commands.drain(..).for_each(|command| self.host.command_link(command));
        self.pass_on(replies);
    }

    fn pass_on(&mut self, replies: impl IntoIterator<Item = StoreReply>) {
        for reply in replies {
            self.app.update(Event::Store(Box::new(reply)));
        }
    }
}

fn window_size(backend: &impl Backend) -> Size {
    let Size { width, height } = backend.size().unwrap_or_default();
    Size::new(width.min(LARGEST_WINDOW.width), height.min(LARGEST_WINDOW.height))
}
