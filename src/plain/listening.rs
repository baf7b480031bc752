//! Asking for a line, while a clock runs and a friend on another machine may have something to say.

use std::io;
use std::time::{Duration, Instant};

use super::conversation::Conversation;
use super::script::comes_too_soon;
use crate::controller::CLOCK_TICK;
use crate::game::notation::{is_tagged, normalize};
use crate::input::InputLine;
use crate::play::{Invitation, InvitationError};
use crate::text::tr;

const LONGEST_WAIT_FOR_A_RECEIPT: Duration = Duration::from_secs(2);

pub(super) enum Reply {
    Typed(String),
    /// Something has happened and been told, so the question may no longer stand.
    Interrupted,
    End,
}

/// Whether it is a game by message or an invitation, which any prompt takes.
pub(super) fn is_for_pasting(typed: &str) -> bool {
    is_tagged(typed) || Invitation::find_in(typed) != Err(InvitationError::NoAddress)
}

impl Conversation<'_> {
    /// Prompts until a line comes that has something on it. `None` at the end of the input.
    pub(super) fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.ask_once(prompt)? {
                Reply::Typed(typed) => return Ok(Some(typed)),
                Reply::Interrupted => {}
                Reply::End => return Ok(None),
            }
        }
    }

    pub(super) fn ask_once(&mut self, prompt: &str) -> io::Result<Reply> {
        loop {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            let line = self.read_until_news()?;
            // Piped input is not echoed, so without this the answer would share the prompt's line.
            writeln!(self.output)?;
            match line {
                None => return self.finish_work().map(|()| Reply::Interrupted),
                Some(InputLine::Text(typed)) if normalize(&typed).is_empty() => {}
                Some(InputLine::Text(typed)) => return Ok(Reply::Typed(typed)),
                Some(InputLine::TooLong) => self.say(tr!(self.text, "refused-line-too-long"))?,
                Some(InputLine::End) => return Ok(Reply::End),
            }
        }
    }

    /// A `quit` that follows at once would otherwise leave the game to be continued.
    pub(super) fn wait_until_friend_has_result(&mut self) -> io::Result<()> {
        let began = Instant::now();
        while self
            .game()
            .is_some_and(|game| game.round.record().link.is_some() && !game.is_cut_off())
            && let Some(left) = LONGEST_WAIT_FOR_A_RECEIPT.checked_sub(began.elapsed())
        {
            self.keyboard.wait(Some(left))?;
            self.driver.take_link_event();
        }
        self.finish_work()
    }

    /// `None` if there is something to tell first.
    fn read_until_news(&mut self) -> io::Result<Option<InputLine>> {
        let (mut last_tick, mut is_keeping_a_line) = (Instant::now(), false);
        loop {
            let controller = &self.driver.controller;
            let line = match controller.is_clock_running().then_some(CLOCK_TICK) {
                None if controller.session().is_none() => self.keyboard.read()?,
                limit if is_keeping_a_line => self.keyboard.wait(limit).map(|()| None)?,
                limit => self.keyboard.read_within(limit)?,
            };
            let now = Instant::now();
            self.driver.controller.tick(now - std::mem::replace(&mut last_tick, now));
            self.driver.save();
            match line {
                // The flag fell first.
                Some(_) if self.driver.controller.has_updates() => {}
                Some(line)
                    if self.keyboard.is_a_script()
                        && comes_too_soon(&line, &self.driver.controller) =>
                {
                    self.keyboard.put_back(line);
                    is_keeping_a_line = true;
                }
                Some(line) => return Ok(Some(line)),
                None => self.driver.take_link_event(),
            }
            if self.driver.controller.has_updates() {
                return Ok(None);
            }
        }
    }
}
