//! Line mode's main loop, and the words that it takes anywhere.

use std::io::{self, Write};

use anyhow::anyhow;

use super::conversation::Conversation;
use super::driver::Driver;
use super::keyboard::Keyboard;
use super::keyword::Keyword;
use crate::controller::{Difficulty, Launch, Mode, Request};
use crate::link::Sockets;
use crate::store::Store;
use crate::text::tr;

pub(crate) fn run(launch: Launch, store: Store, output: &mut dyn Write) -> anyhow::Result<()> {
    let text = launch.settings.language.unwrap_or_default().texts();
    let keyboard = Keyboard::new();
    let driver = Driver::start(launch, store, text, Sockets::new(keyboard.interrupter()))?;
    let mut conversation = Conversation { driver, text, keyboard, output, draws_the_grid: true };
    let outcome = conversation.talk();
    conversation.driver.controller.save_time_left();
    conversation.driver.save();
    conversation.driver.finish_listing();
    conversation.driver.print_unsaved_games();
    outcome
}

impl Conversation<'_> {
    fn talk(&mut self) -> anyhow::Result<()> {
        self.say(tr!(self.text, "title"))?;
        self.finish_work()?;
        let mut has_been_elsewhere = false;
        loop {
            has_been_elsewhere |= !matches!(self.driver.controller.mode(), Mode::Lobby(_));
            let flow = match self.driver.controller.mode() {
                Mode::Lobby(_) => match self.lobby_failure() {
                    None => self.wait_in_lobby()?,
                    // The command was to host or to join, so it has failed.
                    Some(failure) if !has_been_elsewhere => return Err(anyhow!(failure)),
                    Some(failure) => self.say(&failure).and_then(|()| self.main_menu())?,
                },
                Mode::Game(game) => self.play(&game.round.record().clone())?,
                Mode::Puzzle(_) => self.solve()?,
                Mode::Analysis { .. } => self.analyze()?,
                Mode::Menu | Mode::Continuing | Mode::Receiving(_) | Mode::Review { .. } => {
                    self.main_menu()?
                }
            };
            if flow.is_break() {
                return Ok(self.say(tr!(self.text, "plain-goodbye"))?);
            }
        }
    }

    pub(super) fn obey(&mut self, keyword: Keyword) -> io::Result<()> {
        match (keyword, self.record()) {
            (Keyword::Undo, _) => self.send(Request::Undo),
            (Keyword::Redo, _) => self.send(Request::Redo),
            (Keyword::Hint, _) => self.send(Request::Hint),
            (Keyword::Resign, _) => self.send(Request::Resign),
            (Keyword::Draw, _) => self.send(Request::OfferADraw),
            (Keyword::Accept, _) => self.send(Request::Accept),
            (Keyword::Decline, _) => self.send(Request::Decline),
            (Keyword::Host, _) => self.send(Request::Host(None)),
            (Keyword::Join, _) => self.ask_for_invitation(),
            (Keyword::New, _) => self.send(Request::NewGame),
            (Keyword::Review, _) => {
                self.send(Request::Review).and_then(|()| self.send(Request::GoBack))
            }
            (Keyword::Easier | Keyword::Harder, Some(_))
                if self.driver.controller.next_step().is_none() =>
            {
                self.say(tr!(self.text, "plain-no-other-level"))
            }
            (Keyword::Easier, _) => self.send(Request::ChangeDifficulty(Difficulty::Easier)),
            (Keyword::Harder, _) => self.send(Request::ChangeDifficulty(Difficulty::Harder)),
            (Keyword::Copy, _) => {
                let line = self.text.line_to_copy(&self.driver.controller);
                self.say(line.as_deref().unwrap_or(tr!(self.text, "plain-nothing-to-copy")))
            }
            (Keyword::Grid, _) => self.toggle_grid(),
            (Keyword::Analyze, _) => self.open_analysis(),
            (Keyword::Help, _) => self
                .say(&Keyword::help(self.driver.controller.settings().setup.variant(), self.text)),
            (Keyword::Board, Some(record)) => self.describe(record.game()),
            (Keyword::Board | Keyword::Menu | Keyword::Quit, _) => Ok(()),
        }
    }
}
