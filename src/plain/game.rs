//! A game in line mode: asking for each move, and saying how it ended.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use super::conversation::{Conversation, Flow};
use super::keyword::Keyword;
use super::listening::{Reply, is_for_pasting};
use crate::controller::{ActiveGame, Request};
use crate::game::notation::{Named, normalize, read_move};
use crate::game::{Mark, Swap2Choice, Swap2Step};
use crate::play::{Language, Record, Turn};
use crate::store::as_one_line;
use crate::text::{Texts, shown_name, tr};

impl Conversation<'_> {
    pub(super) fn play(&mut self, record: &Record) -> Flow {
        if !record.is_over() {
            return self.take_turn(record);
        }
        self.announce_result(record)?;
        self.wait_until_friend_has_result()?;
        self.send(Request::FindUnfinished)?;
        self.menu()
    }

    /// Asks until the game changes.
    fn take_turn(&mut self, record: &Record) -> Flow {
        let game = record.game();
        self.show(game)?;
        match self.game().map(|active| active.round.turn()) {
            Some(Turn::Swap2(step, _)) => self.explain(record, step)?,
            Some(Turn::Friend) if record.is_by_message() => {
                self.offer_line_to_send(record, tr!(self.text, "plain-send-this"))?
            }
            _ => {}
        }
        let choices = self.game().map_or(&[][..], |active| active.round.choices());
        let is_same_turn = |now: &Record| {
            (now.game(), now.seed, now.swap2) == (game, record.seed, record.swap2) && !now.is_over()
        };
        while let Some(now) = self.record().filter(is_same_turn) {
            let typed = match self.ask_once(&self.prompt(&now))? {
                Reply::Typed(typed) => typed,
                Reply::Interrupted => continue,
                Reply::End => return Ok(Break(())),
            };
            let choice = read_choice(&typed).filter(|choice| choices.contains(choice));
            match (Keyword::read(&typed), choice, read_move(game, &typed)) {
                (Some(Keyword::Quit), ..) => return Ok(Break(())),
                (Some(Keyword::Menu), ..) => return self.send(Request::OpenMenu).map(Continue),
                (Some(keyword), ..) => self.obey(keyword)?,
                (_, Some(choice), _) => self.send(Request::ChooseInSwap2(choice))?,
                _ if is_for_pasting(&typed) => {
                    return self.send(Request::Paste(typed)).map(Continue);
                }
                _ if !choices.is_empty() => self.say(&self.how_to_choose(choices))?,
                (.., Ok(chosen)) => self.send(Request::Play(chosen))?,
                (.., Err(refusal)) => self.say(&self.text.bad_move(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }

    fn prompt(&self, record: &Record) -> String {
        let (text, mark) = (self.text, record.game().to_move());
        let is_friends_turn = self.game().is_some_and(|active| active.round.turn() == Turn::Friend);
        let prompt = match (record.swap2_step(), record.name(mark)) {
            _ if self.game().is_some_and(ActiveGame::is_cut_off) => {
                tr!(text, "plain-no-link").to_owned()
            }
            _ if is_friends_turn && record.is_remote() => text.friends_turn(record) + " ",
            _ if is_friends_turn => tr!(text, "plain-friends-line").to_owned(),
            (Some(step), _) if step.choices().is_empty() => tr!(text, "plain-stone-of", mark),
            (Some(_), _) => tr!(text, "plain-choose").to_owned(),
            _ if !record.players.are_people() || record.is_remote() => {
                tr!(text, "plain-your-move", mark)
            }
            (None, Some(name)) => tr!(text, "plain-name-to-move", name = shown_name(name), mark),
            (None, None) => tr!(text, "plain-mark-to-move", mark),
        };
        let time =
            record.clock.map(|clock| tr!(text, "clock-time-left", times = text.clocks(clock)));
        text.prose(time.into_iter().chain([prompt]))
    }

    /// The reason for a step is given once, as it begins.
    fn explain(&mut self, record: &Record, step: Swap2Step) -> io::Result<()> {
        let is_a_choice = !step.choices().is_empty();
        if is_a_choice || record.game().moves().len() == record.opening {
            self.say(&self.text.about_swap2(step))?;
        }
        self.say(&self.text.swap2_task(record, step))?;
        if is_a_choice { self.say(&self.how_to_choose(step.choices())) } else { Ok(()) }
    }

    fn how_to_choose(&self, choices: &[Swap2Choice]) -> String {
        let two =
            choices.contains(&Swap2Choice::PlaceTwo).then(|| tr!(self.text, "plain-or-type-two"));
        self.text
            .prose([tr!(self.text, "plain-type-a-colour")].into_iter().chain(two).map(String::from))
    }

    fn offer_line_to_send(&mut self, record: &Record, words: &str) -> io::Result<()> {
        self.say(words)?;
        self.say(&as_one_line(record))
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
        self.say(&text.tally(&record.rivals(), tally))?;
        if let Some(top) = text.top_reached(record) {
            self.say(&top)?;
        }
        if record.is_by_message() {
            self.offer_line_to_send(record, tr!(text, "plain-send-the-result"))?;
        }
        match self.driver.controller.session() {
            Some(_) => self.say(tr!(text, "plain-after-a-remote-game")),
            None => self.say(tr!(text, "plain-after-a-game")),
        }
    }
}

/// Takes the words of any language.
fn read_choice(typed: &str) -> Option<Swap2Choice> {
    let typed = normalize(typed);
    let words_in = |text: Texts| {
        [
            (Swap2Choice::Take(Mark::X), tr!(text, "plain-words-for-black")),
            (Swap2Choice::Take(Mark::O), tr!(text, "plain-words-for-white")),
            (Swap2Choice::PlaceTwo, tr!(text, "plain-words-for-two")),
        ]
    };
    let mut all = Language::ALL.iter().flat_map(|language| words_in(language.texts()));
    all.find(|(_, words)| words.split(' ').any(|word| word == typed)).map(|(choice, _)| choice)
}
