//! Turns typed lines into requests, and the controller's updates into sentences.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use super::command::Command;
use super::diagram::{description, diagram};
use super::driver::Driver;
use crate::controller::{ActiveGame, Launch, Request, Update};
use crate::game::notation::{normalize, read_move};
use crate::game::{AnyGame, GameKind, Mark};
use crate::input::{Line, read_line};
use crate::play::{Players, Record};
use crate::store::Store;
use crate::text::{Phrases, quoted, with_plain_x};

struct LineMode<'a> {
    driver: Driver,
    text: &'static Phrases,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
}

/// `Break` means that the player has left.
type Step = io::Result<ControlFlow<()>>;

pub(crate) fn run(
    launch: Launch,
    store: Store,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let text = launch.settings.language.unwrap_or_default().phrases();
    let mut mode = LineMode { driver: Driver::start(launch, store, text)?, text, input, output };
    let outcome = mode.talk();
    mode.driver.save();
    mode.driver.finish_listing();
    outcome
}

impl LineMode<'_> {
    fn talk(&mut self) -> io::Result<()> {
        self.say(self.text.title)?;
        self.catch_up()?;
        loop {
            let step = match self.record() {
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
        while self.record().is_some_and(|now| now.game == *game && now.seed == record.seed) {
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

        while self.record().as_ref() == last {
            let Some(typed) = self.ask(text.plain.choose)? else { return Ok(Break(())) };
            let typed = normalize(&typed);
            let item =
                items.iter().find(|(number, ..)| *number == typed.trim_end_matches(['.', '。']));
            match (item, Command::read(&typed)) {
                (Some((.., Some(request))), _) => self.send(request.clone())?,
                (Some(_), _) | (_, Some(Command::Quit)) => return Ok(Break(())),
                (_, Some(command @ (Command::New | Command::Help))) => self.obey(command)?,
                (_, Some(command @ (Command::Undo | Command::Review | Command::Board)))
                    if last.is_some() =>
                {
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
            (Command::Review, _) => self.review(),
            (Command::Help, _) => {
                let kind = self.driver.controller.settings().setup.kind;
                self.say(&Command::help(kind, self.text))
            }
            (Command::Board, Some(record)) => self.say(&description(
                &record.game,
                self.driver.controller.settings().bottom_up,
                self.text,
            )),
            (Command::Board | Command::Quit, _) => Ok(()),
        }
    }

    fn review(&mut self) -> io::Result<()> {
        self.send(Request::Review)?;
        if let Some(open) = self.driver.controller.review() {
            self.say(&self.text.review(&open.review, open.review.game.status()).join("\n"))?;
        }
        self.send(Request::CloseReview)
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

    fn show(&mut self, game: &AnyGame) -> io::Result<()> {
        self.say(&diagram(game, self.driver.controller.settings().bottom_up))?;
        game.remarks().into_iter().try_for_each(|remark| self.say(&self.text.remark(remark)))
    }

    fn send(&mut self, request: Request) -> io::Result<()> {
        self.driver.controller.request(request);
        self.catch_up()
    }

    /// Saves, tells and thinks, in that order, until it is the player's turn to speak.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            let job = self.driver.save();
            for update in self.driver.controller.take_updates() {
                if let Some(words) = self.words_for(&update) {
                    self.say(&words)?;
                }
            }
            let Some((id, job)) = job else { return Ok(()) };
            if job.is_review() && !job.is_instant() {
                self.say(self.text.coach.thinking)?;
            }
            self.driver.think(id, &job);
        }
    }

    fn words_for(&self, update: &Update) -> Option<String> {
        let text = self.text;
        match update {
            Update::GameOpened => {
                let record = self.record()?;
                let [x, o] = Mark::BOTH.map(|mark| text.player(record.players, mark));
                let introduction =
                    (text.plain.introduction)(&text.variant(record.game.variant()), &x, &o);
                // Everyone knows the classic game.
                let (variant, kind) = (record.game.variant(), record.game.variant().kind());
                let is_known = kind == GameKind::Classic && variant.grid().is_freestyle();
                let rules = (!is_known).then(|| text.how_to_play(variant));
                let lines =
                    [Some(introduction.as_str()), rules.as_deref(), Some(text.how_to_move(kind))];
                Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
            }
            Update::ComputerMoved(_) => text.computers_move(self.game()?.round.game()),
            Update::HintReady => self.game()?.hint().map(|hint| text.hint(hint)),
            Update::Notice(notice) => Some(text.notice(notice)),
            Update::PersonMoved(_) | Update::ReviewOpened => None,
        }
    }

    fn game(&self) -> Option<&ActiveGame> {
        self.driver.controller.game()
    }

    fn record(&self) -> Option<Record> {
        self.game().map(|game| game.round.record().clone())
    }

    fn say(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.output, "{}", with_plain_x(words))
    }

    /// Prompts until a line comes that has something on it. `None` at the end of the input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let line = read_line(self.input)?;
            // Piped input is not echoed, so without this the answer would share the prompt's line.
            writeln!(self.output)?;
            match line {
                Line::Text(typed) if normalize(&typed).is_empty() => {}
                Line::Text(typed) => return Ok(Some(typed)),
                Line::TooLong => self.say(self.text.refused.line_too_long)?,
                Line::End => return Ok(None),
            }
        }
    }
}
