//! Line mode's main loop and its game: turns typed lines into requests.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::conversation::{Conversation, Flow};
use super::driver::Driver;
use super::keyword::Keyword;
use crate::controller::{Difficulty, Launch, Mode, Request};
use crate::game::notation::read_move;
use crate::play::{Players, Record};
use crate::store::Store;
use crate::text::tr;

pub(crate) fn run(
    launch: Launch,
    store: Store,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let text = launch.settings.language.unwrap_or_default().texts();
    let mut conversation =
        Conversation { driver: Driver::start(launch, store, text)?, text, input, output };
    let outcome = conversation.talk();
    conversation.driver.save();
    conversation.driver.finish_listing();
    outcome
}

impl Conversation<'_> {
    fn talk(&mut self) -> io::Result<()> {
        self.say(tr!(self.text, "title"))?;
        self.finish_work()?;
        loop {
            let flow = match self.driver.controller.mode() {
                Mode::Game(game) => self.play(&game.round.record().clone())?,
                Mode::Puzzle(_) => self.solve()?,
                Mode::Analysis { .. } => self.analyze()?,
                Mode::Menu | Mode::Continuing | Mode::Review { .. } => self.main_menu()?,
            };
            if flow.is_break() {
                return self.say(tr!(self.text, "plain-goodbye"));
            }
        }
    }

    fn play(&mut self, record: &Record) -> Flow {
        if !record.is_over() {
            return self.take_turn(record);
        }
        self.announce_result(record)?;
        self.send(Request::FindUnfinished)?;
        self.menu()
    }

    /// Asks until the game changes.
    fn take_turn(&mut self, record: &Record) -> Flow {
        let game = record.game();
        let mark = game.to_move();
        let prompt = if record.players == Players::Humans {
            tr!(self.text, "plain-mark-to-move", mark)
        } else {
            tr!(self.text, "plain-your-move", mark)
        };
        self.show(game)?;
        while self.record().is_some_and(|now| now.game() == game && now.seed == record.seed) {
            let Some(typed) = self.ask(&prompt)? else { return Ok(Break(())) };
            match (Keyword::read(&typed), read_move(game, &typed)) {
                (Some(Keyword::Quit), _) => return Ok(Break(())),
                (Some(Keyword::Menu), _) => return self.send(Request::OpenMenu).map(Continue),
                (Some(keyword), _) => self.obey(keyword)?,
                (None, Ok(chosen)) => self.send(Request::Play(chosen))?,
                (None, Err(refusal)) => self.say(&self.text.bad_move(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }

    pub(super) fn obey(&mut self, keyword: Keyword) -> io::Result<()> {
        match (keyword, self.record()) {
            (Keyword::Undo, _) => self.send(Request::Undo),
            (Keyword::Redo, _) => self.send(Request::Redo),
            (Keyword::Hint, _) => self.send(Request::Hint),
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
            (Keyword::Analyze, _) => self.open_analysis(),
            (Keyword::Help, _) => self
                .say(&Keyword::help(self.driver.controller.settings().setup.variant(), self.text)),
            (Keyword::Board, Some(record)) => self.describe(record.game()),
            (Keyword::Board | Keyword::Menu | Keyword::Quit, _) => Ok(()),
        }
    }

    fn announce_result(&mut self, record: &Record) -> io::Result<()> {
        let text = self.text;
        self.show(record.game())?;
        let result = text.result(record).map(|result| tr!(text, "exclamation", words = &result));
        self.say(&text.prose(
            result.into_iter().chain(text.ending(record)).chain(text.winning_line(record.game())),
        ))?;
        self.driver.finish_listing();
        let tally = self.driver.controller.scores().tally_for(record);
        self.say(&text.tally(record.players.opponent(), tally))?;
        if let Some(top) = text.top_reached(record) {
            self.say(&top)?;
        }
        self.say(tr!(text, "plain-after-a-game"))
    }
}
