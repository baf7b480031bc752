//! Line mode's menu.

use std::io;

use super::command::Command;
use super::{Dialogue, Next};
use crate::engine::Level;
use crate::game::notation::fold;
use crate::input::Line;
use crate::play::{Notice, Round};
use crate::text::quoted;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Continue,
    MoveUp(Level),
    Exit,
}

impl Choice {
    fn number(self) -> &'static str {
        match self {
            Self::Play => "1",
            Self::Continue => "2",
            Self::MoveUp(_) => "3",
            Self::Exit => "0",
        }
    }
}

impl Dialogue<'_> {
    pub(super) fn menu(&mut self, mut last: Option<Round>) -> io::Result<Next> {
        let text = self.text;
        let mut choices = vec![(Choice::Play, text.menu.play.to_owned())];
        if self.keeper.library.latest_unfinished().is_some() {
            choices.insert(0, (Choice::Continue, text.menu.resume.to_owned()));
        }
        if let Some(level) = last.as_ref().and_then(|round| round.record().next_level()) {
            choices.push((Choice::MoveUp(level), (text.menu.play_level)((text.game.level)(level))));
        }
        choices.push((Choice::Exit, text.plain.exit.to_owned()));
        let numbers: Vec<&str> = choices.iter().map(|(choice, _)| choice.number()).collect();
        self.console.say("")?;
        for (number, (_, name)) in numbers.iter().zip(&choices) {
            self.console.say(&format!("{number}. {name}"))?;
        }

        loop {
            let typed = match self.console.ask(text.plain.choose)? {
                Line::Text(typed) => fold(&typed),
                Line::End => return Ok(Next::Leave),
                Line::TooLong => {
                    self.console.say(text.refused.line_too_long)?;
                    continue;
                }
            };
            let picked =
                numbers.iter().position(|&number| number == typed.trim_end_matches(['.', '。']));
            match (picked.map(|index| choices[index].0), Command::read(&typed, text), &mut last) {
                (Some(Choice::Play), ..) | (_, Some(Command::New), _) => return Ok(self.new_game()),
                (Some(Choice::MoveUp(level)), ..) => {
                    self.series.move_up_to(level);
                    return Ok(self.new_game());
                }
                (_, Some(Command::Review), Some(round)) => self.review(round)?,
                (Some(Choice::Continue), ..) => return self.resume(),
                (Some(Choice::Exit), ..) | (_, Some(Command::Quit), _) => return Ok(Next::Leave),
                (_, Some(Command::Help), _) => self.help()?,
                (_, Some(Command::Board), Some(round)) => self.describe(round.game())?,
                (_, Some(Command::Undo), Some(round)) => {
                    let notice = Notice::Undone(round.undo());
                    self.console.say(&text.notice(round.game().rules(), &notice))?;
                    return Ok(Next::Game(round.clone()));
                }
                _ => self
                    .console
                    .say(&(text.plain.wrong_choice)(&quoted(&typed), &numbers.join(text.comma)))?,
            }
        }
    }
}
