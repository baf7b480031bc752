//! Line mode's menu and its game: turns typed lines into requests.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::command::Command;
use super::conversation::{Conversation, Step};
use super::driver::Driver;
use crate::controller::{Launch, Request};
use crate::game::notation::{normalize, read_move};
use crate::play::{Players, Record};
use crate::store::Store;
use crate::text::quoted;

pub(crate) fn run(
    launch: Launch,
    store: Store,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let text = launch.settings.language.unwrap_or_default().phrases();
    let mut mode =
        Conversation { driver: Driver::start(launch, store, text)?, text, input, output };
    let outcome = mode.talk();
    mode.driver.save();
    mode.driver.finish_listing();
    outcome
}

impl Conversation<'_> {
    fn talk(&mut self) -> io::Result<()> {
        self.say(self.text.title)?;
        self.catch_up()?;
        loop {
            let step = match self.record() {
                _ if self.driver.controller.analysis_board().is_some() => self.analyze()?,
                Some(record) if !record.game.is_over() => self.take_turn(&record)?,
                Some(record) => {
                    self.announce_result(&record)?;
                    self.menu(Some(&record))?
                }
                None => self.menu(None)?,
            };
            if step.is_break() {
                return self.say(self.text.plain.goodbye);
            }
        }
    }

    /// Asks until the game changes.
    fn take_turn(&mut self, record: &Record) -> Step {
        let (game, plain) = (&record.game, &self.text.plain);
        let prompt =
            if record.players == Players::Humans { plain.mark_to_move } else { plain.your_move };
        self.show(game)?;
        while self.record_in_view().is_some_and(|now| now.game == *game && now.seed == record.seed)
        {
            let Some(typed) = self.ask(&prompt(game.to_move()))? else { return Ok(Break(())) };
            match (Command::read(&typed), read_move(game, &typed)) {
                (Some(Command::Quit), _) => return Ok(Break(())),
                (Some(command), _) => self.obey(command)?,
                (None, Ok(chosen)) => self.send(Request::Play(chosen))?,
                (None, Err(refusal)) => self.say(&self.text.refusal(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }

    /// Asks until a game opens. `last` is the game that has just ended.
    fn menu(&mut self, last: Option<&Record>) -> Step {
        let text = self.text;
        self.send(Request::OpenMenu)?;
        let mut items = vec![("1", text.menu.play.to_owned(), Some(Request::NewGame))];
        if self.driver.controller.resumable().is_some() {
            items.push(("2", text.menu.resume.to_owned(), Some(Request::Continue)));
        }
        if let Some(level) = last.and_then(Record::next_level) {
            items.push((
                "3",
                (text.menu.play_level)((text.game.level)(level)),
                Some(Request::MoveUp),
            ));
        }
        items.push(("0", text.plain.exit.to_owned(), None));
        self.say("")?;
        for (number, name, _) in &items {
            self.say(&format!("{number}. {name}"))?;
        }

        while self.record_in_view().as_ref() == last {
            let Some(typed) = self.ask(text.plain.choose)? else { return Ok(Break(())) };
            let typed = normalize(&typed);
            let item =
                items.iter().find(|(number, ..)| *number == typed.trim_end_matches(['.', '。']));
            match (item, Command::read(&typed)) {
                (Some((.., Some(request))), _) => self.send(request.clone())?,
                (Some(_), _) | (_, Some(Command::Quit)) => return Ok(Break(())),
                (_, Some(command @ (Command::New | Command::Help))) => self.obey(command)?,
                (
                    _,
                    Some(
                        command @ (Command::Undo
                        | Command::Review
                        | Command::Analyze
                        | Command::Board),
                    ),
                ) if last.is_some() => {
                    self.obey(command)?;
                }
                _ => {
                    let numbers: Vec<&str> = items.iter().map(|&(number, ..)| number).collect();
                    self.say(&(text.plain.wrong_choice)(
                        &quoted(&typed),
                        &numbers.join(text.comma),
                    ))?;
                }
            }
        }
        Ok(Continue(()))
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
            (Command::Board, Some(record)) => self.describe(&record.game),
            (Command::Board | Command::Quit, _) => Ok(()),
        }
    }

    /// `None` while the analysis board stands in front of the game.
    fn record_in_view(&self) -> Option<Record> {
        self.record().filter(|_| self.driver.controller.analysis_board().is_none())
    }

    fn announce_result(&mut self, record: &Record) -> io::Result<()> {
        let text = self.text;
        self.show(&record.game)?;
        let result = text.result(record).map(|result| (text.exclaim)(&result));
        self.say(&text.prose(result.into_iter().chain(text.winning_line(&record.game))))?;
        self.driver.finish_listing();
        let tally = self.driver.controller.scores().tally_for(record);
        self.say(&text.tally(record.players.opponent(), tally))?;
        self.say(text.plain.after_a_game)
    }
}
