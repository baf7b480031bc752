//! One game in line mode.

use std::io;

use super::command::Command;
use super::diagram::diagram;
use super::{Dialogue, Next};
use crate::engine::{Engine, Level, Meter, Watch};
use crate::game::notation::{Named, Refusal, read_move};
use crate::game::{Cell, Game, Mark};
use crate::input::Line;
use crate::play::{Notice, Players, Round, Turn};
use crate::text::table;

impl Dialogue<'_> {
    pub(super) fn game(&mut self, mut round: Round) -> io::Result<Next> {
        self.introduce(&round)?;
        self.keeper.save(&mut round);
        loop {
            match round.turn() {
                Turn::Computer(level) => self.computers_turn(&mut round, level)?,
                Turn::Human(mark) => {
                    self.console.say(&diagram(round.game()))?;
                    if let Some(next) = self.players_turn(&mut round, mark)? {
                        return Ok(next);
                    }
                }
                Turn::Over => {
                    self.conclude(&round)?;
                    return Ok(Next::Menu(Some(round)));
                }
            }
        }
    }

    pub(super) fn help(&mut self) -> io::Result<()> {
        self.console.say(self.text.keys.goal)?;
        self.console.say(self.text.plain.how_to_move)?;
        let row = |command: &Command| {
            vec![command.name().to_owned(), command.about(self.text).to_owned()]
        };
        let rows: Vec<_> = Command::ALL.iter().map(row).collect();
        table(&rows, 2).iter().try_for_each(|line| self.console.say(line))
    }

    /// The board, and then the same in words.
    pub(super) fn describe(&mut self, game: &Game) -> io::Result<()> {
        self.console.say(&diagram(game))?;
        for mark in Mark::BOTH {
            let held: Vec<Cell> =
                game.rules().cells().filter(|&cell| game.mark_at(cell) == Some(mark)).collect();
            self.console.say(&match held[..] {
                [] => (self.text.plain.holds_nothing)(mark),
                _ => (self.text.plain.holds)(mark, &self.text.cells(&held)),
            })?;
        }
        Ok(())
    }

    fn introduce(&mut self, round: &Round) -> io::Result<()> {
        let text = self.text;
        let [x, o] = Mark::BOTH.map(|mark| text.player(round.players(), mark));
        self.console.say(&(text.plain.introduction)(&text.rules(round.game().rules()), &x, &o))?;
        self.console.say(text.plain.how_to_move)
    }

    fn computers_turn(&mut self, round: &mut Round, level: Level) -> io::Result<()> {
        let (game, watch) = (round.game(), &Watch::default());
        let meter = &mut Meter::start(self.pace.for_move(), watch);
        let chosen = Engine::new(game.rules()).choose(game, level, round.record().seed, meter);
        let cell =
            chosen.filter(|&cell| round.play(cell).is_ok()).ok_or(io::ErrorKind::InvalidData)?;
        self.keeper.save(round);
        self.console.say(&(self.text.game.computer_plays)(cell))
    }

    /// Asks until the position changes. Returns where to go if the player leaves the game.
    fn players_turn(&mut self, round: &mut Round, mark: Mark) -> io::Result<Option<Next>> {
        let (text, before) = (self.text, round.game().clone());
        let prompt = if round.players() == Players::Humans {
            text.plain.mark_to_move
        } else {
            text.plain.your_move
        };
        while *round.game() == before {
            let notice = match self.console.ask(&prompt(mark))? {
                Line::End => return Ok(Some(Next::Leave)),
                Line::TooLong => Some(Notice::Refused(Refusal::TooLong)),
                Line::Text(typed) => match Command::read(&typed, text) {
                    Some(Command::Quit) => return Ok(Some(Next::Leave)),
                    Some(Command::New) => return Ok(Some(self.new_game())),
                    Some(Command::Undo) => Some(Notice::Undone(round.undo())),
                    Some(Command::Redo) => Some(Notice::Redone(round.redo())),
                    Some(Command::Hint) => self.hint(round).map(|()| None)?,
                    Some(Command::Review) => self.review(round).map(|()| None)?,
                    Some(Command::Board) => self.describe(round.game()).map(|()| None)?,
                    Some(Command::Help) => self.help().map(|()| None)?,
                    None => read_move(&typed)
                        .and_then(|cell| round.play(cell))
                        .err()
                        .map(Notice::Refused),
                },
            };
            self.keeper.save(round);
            if let Some(notice) = notice {
                self.console.say(&text.notice(before.rules(), &notice))?;
            }
        }
        Ok(None)
    }

    fn conclude(&mut self, round: &Round) -> io::Result<()> {
        let (text, record) = (self.text, round.record());
        self.console.say(&diagram(&record.game))?;
        let line = record.game.winning_cells();
        let result = text.result(record).map(|result| (text.exclaim)(&result));
        let line = (!line.is_empty()).then(|| (text.plain.winning_line)(&text.cells(&line)));
        self.console.say(&text.prose(result.into_iter().chain(line)))?;
        let tally = self.keeper.scores().tally_for(record);
        self.console.say(&text.tally(record.players.opponent(), tally))?;
        self.console.say(text.plain.after_a_game)
    }
}
