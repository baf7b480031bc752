//! Waits for something to happen, updates the app, and draws it. There is no timer.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::app::App;
use super::event::{Effect, Event};
use super::keeper::Keeper;
use super::terminal::{Report, Terminal};
use super::widgets::Look;
use super::worker::Worker;
use crate::play::Launch;
use crate::store::{Library, Listing, Settings};
use crate::text::{Language, Warning};

/// A long paste is shown in steps, and not only once it has all been read.
const MOST_MESSAGES_A_FRAME: usize = 512;

/// What the other threads tell this one.
enum Message {
    Terminal(Report),
    Worker(Event),
    FirstListing(Listing),
}

struct EventLoop {
    app: App,
    terminal: Terminal,
    keeper: Keeper,
    worker: Worker,
    running: bool,
}

/// Runs the full screen until the player quits, a signal comes or the terminal goes.
pub(crate) fn run(
    launch: Launch,
    library: Library,
    settings: Result<Settings, Warning>,
    language: Language,
    ascii: bool,
) -> io::Result<()> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app =
        App::new(&launch, settings.clone().unwrap_or_default(), language, Look { ascii, colour });
    let effects = app.begin(launch.opening, library.latest_unfinished());
    app.warning = settings.err();

    let (sender, receiver) = mpsc::channel();
    let answers = sender.clone();
    let worker = Worker::new(launch.pace, move |event| drop(answers.send(Message::Worker(event))));
    let keeper = Keeper::new(library);
    let mut this = EventLoop { app, terminal: Terminal::take()?, keeper, worker, running: true };
    this.carry_out(effects)?;
    this.fit_to_terminal()?;
    this.draw()?;

    // Threads take time to start, so they wait until the player has something to look at.
    this.start_threads(sender)?;
    let outcome = this.serve(&receiver);
    this.keeper.flush();
    this.terminal.hand_back(outcome)
}

impl EventLoop {
    fn start_threads(&mut self, sender: Sender<Message>) -> io::Result<()> {
        let reports = sender.clone();
        self.terminal.watch(move |report| drop(reports.send(Message::Terminal(report))))?;
        let list = self.keeper.first_listing();
        thread::Builder::new().spawn(move || drop(sender.send(Message::FirstListing(list()))))?;
        Ok(())
    }

    fn serve(&mut self, messages: &Receiver<Message>) -> io::Result<()> {
        while let Ok(first) = messages.recv() {
            for message in
                [first].into_iter().chain(messages.try_iter()).take(MOST_MESSAGES_A_FRAME)
            {
                self.receive(message)?;
                if !self.running {
                    return Ok(());
                }
            }
            self.draw()?;
        }
        Ok(())
    }

    fn receive(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Terminal(Report::Input(event)) | Message::Worker(event) => {
                self.update([event])
            }
            Message::Terminal(Report::Resized) => self.fit_to_terminal(),
            Message::Terminal(Report::Continued) => {
                self.terminal.take_again()?;
                self.fit_to_terminal()
            }
            Message::Terminal(Report::Ended) => self.carry_out(vec![Effect::Quit]),
            Message::FirstListing(listing) => {
                let event = self.keeper.accept_first(listing);
                self.update(event)
            }
        }
    }

    fn update(&mut self, events: impl IntoIterator<Item = Event>) -> io::Result<()> {
        events.into_iter().try_for_each(|event| {
            let effects = self.app.update(event);
            self.carry_out(effects)
        })
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<()> {
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Think(id, job) => replies.extend(self.worker.start(id, job)?),
                Effect::StopThinking => self.worker.stop(),
                Effect::Store(errand) => replies.extend(self.keeper.run(errand)),
                Effect::Repaint => self.fit_to_terminal()?,
                Effect::Suspend => {
                    replies.extend(self.keeper.flush());
                    self.terminal.suspend()?;
                    self.fit_to_terminal()?;
                }
                Effect::Quit => self.running = false,
            }
        }
        self.update(replies)
    }

    fn fit_to_terminal(&mut self) -> io::Result<()> {
        let size = self.terminal.start_afresh()?;
        self.update([Event::Resize(size)])
    }

    /// Every move on the screen is already on the disk. Other saves come after the frame.
    fn draw(&mut self) -> io::Result<()> {
        let is_early = self.keeper.has_saved_every_move();
        if is_early {
            self.terminal.show(self.app.render())?;
        }
        let warnings = self.keeper.flush();
        if is_early && warnings.is_empty() {
            return Ok(());
        }
        self.update(warnings)?;
        self.terminal.show(self.app.render())
    }
}
