//! Line mode's menu.

use std::io;

use super::command::Command;
use super::{Dialogue, Line, Next};
use crate::game::notation::{Named, fold};
use crate::play::{Notice, Round};
use crate::text::quoted;

#[derive(Clone, Copy)]
enum Choice {
    Play = 1,
    Continue = 2,
    Exit = 0,
}

impl Dialogue<'_> {
    pub(super) fn menu(&mut self, mut last: Option<Round>) -> io::Result<Next> {
        let text = self.text;
        let mut choices = vec![(Choice::Play, text.menu.play.to_owned())];
        if self.keeper.library.latest_unfinished().is_some() {
            choices.insert(0, (Choice::Continue, text.menu.resume.to_owned()));
        }
        choices.push((Choice::Exit, text.plain.exit.to_owned()));
        let numbers: Vec<String> =
            choices.iter().map(|&(choice, _)| (choice as u8).to_string()).collect();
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
                numbers.iter().position(|number| number == typed.trim_end_matches(['.', '。']));
            match (picked.map(|index| choices[index].0), Command::from_name(&typed), &mut last) {
                (Some(Choice::Play), ..) | (_, Some(Command::New), _) => return Ok(self.new_game()),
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
