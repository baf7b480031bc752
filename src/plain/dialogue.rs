//! Line mode's menu and its game: turns typed lines into requests.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::command::Command;
use super::conversation::{Conversation, MenuItem, Step};
use super::driver::Driver;
use crate::controller::{ActiveGame, Launch, Request};
use crate::game::GameKind;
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
    let mut mode =
        Conversation { driver: Driver::start(launch, store, text)?, text, input, output };
    let outcome = mode.talk();
    mode.driver.save();
    mode.driver.finish_listing();
    outcome
}

impl Conversation<'_> {
    fn talk(&mut self) -> io::Result<()> {
        self.say(tr!(self.text, "title"))?;
        self.catch_up()?;
        loop {
            let step = match self.record() {
                _ if self.driver.controller.analysis_board().is_some() => self.analyze()?,
                _ if self.driver.controller.puzzle().is_some() => self.solve()?,
                _ if self.driver.controller.is_at_menu() => self.menu(None)?,
                Some(record) if !record.is_over() => self.take_turn(&record)?,
                Some(record) => {
                    self.announce_result(&record)?;
                    self.menu(Some(&record))?
                }
                None => self.menu(None)?,
            };
            if step.is_break() {
                return self.say(tr!(self.text, "plain-goodbye"));
            }
        }
    }

    /// Asks until the game changes.
    fn take_turn(&mut self, record: &Record) -> Step {
        let game = record.game();
        let mark = game.to_move();
        let prompt = if record.players == Players::Humans {
            tr!(self.text, "plain-mark-to-move", mark)
        } else {
            tr!(self.text, "plain-your-move", mark)
        };
        self.show(game)?;
        while self.record_in_view().is_some_and(|now| now.game() == game && now.seed == record.seed)
        {
            let Some(typed) = self.ask(&prompt)? else { return Ok(Break(())) };
            match (Command::read(&typed), read_move(game, &typed)) {
                (Some(Command::Quit), _) => return Ok(Break(())),
                (Some(Command::Menu), _) => return self.send(Request::OpenMenu).map(Continue),
                (Some(command), _) => self.obey(command)?,
                (None, Ok(chosen)) => self.send(Request::Play(chosen))?,
                (None, Err(refusal)) => self.say(&self.text.refusal(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }

    /// Asks until a game opens. `last` is the game that has just ended.
    fn menu(&mut self, last: Option<&Record>) -> Step {
        self.send(Request::OpenMenu)?;
        let items = self.menu_items(last);
        if last.is_none() {
            let (text, setup) = (self.text, self.driver.controller.settings().setup);
            self.say(&tr!(
                text,
                "plain-next-game",
                description = text.variant(setup.variant()),
                opponent = text.opponent(setup.opponent)
            ))?;
        }
        self.list(&items)?;
        while self.driver.controller.is_at_menu() {
            if self.driver.controller.analysis_board().is_some() {
                match self.analyze()? {
                    Break(()) => return Ok(Break(())),
                    Continue(()) => continue,
                }
            }
            let Some(typed) = self.ask(tr!(self.text, "plain-choose"))? else {
                return Ok(Break(()));
            };
            match Command::read(&typed) {
                Some(Command::Quit) => return Ok(Break(())),
                Some(Command::New) => self.obey(Command::New)?,
                Some(Command::Help) => self.obey(Command::Help).and_then(|()| self.list(&items))?,
                Some(
                    command @ (Command::Undo | Command::Review | Command::Analyze | Command::Board),
                ) if last.is_some() => self.obey(command)?,
                _ => match self.chosen(&items, &typed)? {
                    Some(Some(Request::LoadProgress)) => return self.choose_a_puzzle(),
                    Some(Some(request)) => self.send(request)?,
                    Some(None) => return Ok(Break(())),
                    None => {}
                },
            }
        }
        Ok(Continue(()))
    }

    fn menu_items(&self, last: Option<&Record>) -> Vec<MenuItem> {
        let text = self.text;
        let mut items = vec![("1", tr!(text, "menu-play").to_owned(), Some(Request::NewGame))];
        if self.driver.controller.resumable().is_some() {
            items.push(("2", tr!(text, "menu-resume").to_owned(), Some(Request::Continue)));
        }
        if let Some(level) = last.and_then(Record::next_level) {
            items.push(("3", tr!(text, "menu-play-level", level), Some(Request::MoveUp)));
        }
        items.push(("4", tr!(text, "puzzle-menu-title").to_owned(), Some(Request::LoadProgress)));
        if last.is_some() && self.game().is_some_and(ActiveGame::offers_other_games) {
            for (number, kind) in [("5", GameKind::Vanishing), ("6", GameKind::Ultimate)] {
                let name = tr!(text, "puzzle-try-game", game = kind);
                items.push((number, name, Some(Request::TryGame(kind))));
            }
        }
        items.push(("0", tr!(text, "plain-exit").to_owned(), None));
        items
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match (command, self.record()) {
            (Command::Undo, _) => self.send(Request::Undo),
            (Command::Redo, _) => self.send(Request::Redo),
            (Command::Hint, _) => self.send(Request::Hint),
            (Command::New, _) => self.send(Request::NewGame),
            (Command::Review, _) => {
                self.send(Request::Review).and_then(|()| self.send(Request::CloseReview))
            }
            (Command::Analyze, _) => self.send(Request::Analyze),
            (Command::Help, _) => self
                .say(&Command::help(self.driver.controller.settings().setup.variant(), self.text)),
            (Command::Board, Some(record)) => self.describe(record.game()),
            (Command::Board | Command::Menu | Command::Quit, _) => Ok(()),
        }
    }

    /// `None` while the analysis board stands in front of the game.
    fn record_in_view(&self) -> Option<Record> {
        self.record().filter(|_| self.driver.controller.analysis_board().is_none())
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
        if self.game().is_some_and(ActiveGame::offers_other_games) {
            self.say(tr!(text, "puzzle-proven-draw"))?;
        }
        self.say(tr!(text, "plain-after-a-game"))
    }
}
