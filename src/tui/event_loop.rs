//! Waits for something to happen, updates the app, and draws it. An idle program never wakes.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::app::{App, Effect, Event};
use super::terminal::{Report, TerminalGuard};
use super::worker::Worker;
use crate::controller::{self, Answer, JobId, Launch};
use crate::store::{SaveQueue, Store, StoreReply};

/// A long burst of keys is shown in steps, and not only once it has all been read.
const MOST_MESSAGES_A_FRAME: usize = 512;

/// What the other threads tell this one.
enum Message {
    Terminal(Report),
    Answer(JobId, Answer),
    ListingDone,
}

struct EventLoop {
    app: App,
    terminal: TerminalGuard,
    saves: SaveQueue,
    worker: Worker,
    start: Instant,
    is_running: bool,
}

/// Runs the full screen until the player quits, a signal comes or the terminal goes.
pub(crate) fn run(launch: Launch, store: Store) -> io::Result<()> {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (sender, receiver) = mpsc::channel();
    let answers = sender.clone();
    let report = move |id, answer| drop(answers.send(Message::Answer(id, answer)));
    let mut event_loop = EventLoop {
        worker: Worker::new(launch.thinking_time, report),
        app: App::new(launch, has_colour),
        terminal: TerminalGuard::take()?,
        saves: SaveQueue::new(store),
        start: Instant::now(),
        is_running: true,
    };
    let outcome = event_loop.run(sender, &receiver);
    event_loop.saves.flush();
    event_loop.terminal.hand_back(outcome)
}

impl EventLoop {
    fn run(&mut self, sender: Sender<Message>, messages: &Receiver<Message>) -> io::Result<()> {
        self.carry_out_effects()?;
        self.fit_to_terminal()?;
        self.save_and_draw()?;

        // Threads take time to start, so they wait until the player has something to look at.
        let reports = sender.clone();
        self.terminal.watch(move |report| drop(reports.send(Message::Terminal(report))))?;
        self.saves.list_in_background(move || drop(sender.send(Message::ListingDone)))?;

        loop {
            // Only motion and a failed save set a timer.
            let tick = self.app.next_tick().map(|at| at.saturating_sub(self.start.elapsed()));
            let timeout = tick.into_iter().chain(self.saves.retry_after()).min();
            let first = match messages.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
                Ok(message) => Some(message),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            self.app.update(Event::Tick(self.start.elapsed()));
            self.carry_out_effects()?;
            for message in first.into_iter().chain(messages.try_iter()).take(MOST_MESSAGES_A_FRAME)
            {
                self.receive(message)?;
                if !self.is_running {
                    return Ok(());
                }
            }
            self.save_and_draw()?;
        }
    }

    fn receive(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Terminal(Report::Input(input)) => self.app.update(Event::Input(input)),
            Message::Terminal(Report::Resized) => self.fit_to_terminal()?,
            Message::Terminal(Report::Continued) => {
                self.terminal.take_again()?;
                self.fit_to_terminal()?;
            }
            Message::Terminal(Report::Ended) => self.is_running = false,
            Message::Answer(id, answer) => self.app.update(Event::Answer(id, answer)),
            Message::ListingDone => {
                let reply = self.saves.listing_if_ready();
                self.pass_on(reply);
            }
        }
        self.carry_out_effects()
    }

    /// What an effect gives back can lead to more effects.
    fn carry_out_effects(&mut self) -> io::Result<()> {
        while let effects = self.app.take_effects()
            && !effects.is_empty()
        {
            effects.into_iter().try_for_each(|effect| self.carry_out(effect))?;
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Controller(controller::Effect::Think(id, job)) => {
                for answer in self.worker.start(id, job)? {
                    self.app.update(Event::Answer(id, answer));
                }
            }
            Effect::Controller(controller::Effect::StopThinking) => self.worker.stop(),
            Effect::Controller(controller::Effect::Store(request)) => {
                let replies = self.saves.handle(*request);
                self.pass_on(replies);
            }
            Effect::Repaint => self.fit_to_terminal()?,
            Effect::Suspend => {
                self.save();
                self.terminal.suspend()?;
                self.fit_to_terminal()?;
            }
            Effect::Quit => self.is_running = false,
        }
        Ok(())
    }

    fn fit_to_terminal(&mut self) -> io::Result<()> {
        self.app.update(Event::Resize(self.terminal.reset()?));
        Ok(())
    }

    /// A move is on the disk before it is on the screen. Other saves come after the frame.
    fn save_and_draw(&mut self) -> io::Result<()> {
        let is_drawn_first = !self.saves.has_unsaved_move();
        if is_drawn_first {
            self.terminal.show(self.app.draw().0)?;
        }
        if self.save() || !is_drawn_first {
            self.terminal.show(self.app.draw().0)?;
        }
        Ok(())
    }

    /// Says whether that changed the warning on the screen.
    fn save(&mut self) -> bool {
        let before = self.app.controller.warning().cloned();
        let replies = self.saves.flush();
        self.pass_on(replies);
        self.app.controller.warning() != before.as_ref()
    }

    fn pass_on(&mut self, replies: impl IntoIterator<Item = StoreReply>) {
        for reply in replies {
            self.app.update(Event::Store(reply));
        }
    }
}
