//! Line mode's numbered menus.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use super::conversation::{Conversation, Flow};
use super::keyword::Keyword;
use super::listening::{Reply, is_for_pasting};
use crate::controller::{Difficulty, Mode, Request};
use crate::game::notation::normalize;
use crate::play::Record;
use crate::text::{quoted, tr};

/// A row of a menu.
pub(super) struct MenuItem {
    name: String,
    choice: MenuChoice,
}

#[derive(Clone)]
pub(super) enum MenuChoice {
    Send(Box<Request>),
    Puzzles,
    Exit,
}

impl MenuItem {
    pub(super) fn new(name: &str, choice: impl Into<MenuChoice>) -> Self {
        Self { name: name.to_owned(), choice: choice.into() }
    }
}

/// From 1 up, but the last row is the way out, which is always 0.
fn numbered(items: &[MenuItem]) -> impl Iterator<Item = (usize, &MenuItem)> {
    (1..items.len()).chain([0]).zip(items)
}

impl From<Request> for MenuChoice {
    fn from(request: Request) -> Self {
        Self::Send(Box::new(request))
    }
}

impl Conversation<'_> {
    pub(super) fn main_menu(&mut self) -> Flow {
        self.send(Request::OpenMenu)?;
        let (text, setup) = (self.text, self.driver.controller.settings().setup);
        let (description, opponent) =
            (text.variant(setup.variant()), text.opponent(setup.opponent));
        self.say(&tr!(text, "plain-next-game", description, opponent))?;
        // These have no numbers, so that a script's spare digit cannot open a port.
        self.say(tr!(text, "plain-host-or-join"))?;
        self.menu()
    }

    /// Asks until a game or a puzzle opens. It also follows a game that has just ended, which can
    /// then still be undone, reviewed or analysed.
    pub(super) fn menu(&mut self) -> Flow {
        // A friend's machine can still change a clock or a link, and that makes no other game.
        let essence = |record: &Record| (record.seed, record.game().clone(), record.conclusion());
        let (ended, items) = (self.record().as_ref().map(essence), self.menu_items());
        self.list(&items)?;
        loop {
            match self.driver.controller.mode() {
                Mode::Menu if ended.is_none() => {}
                Mode::Game(game) if Some(essence(game.round.record())) == ended => {}
                Mode::Analysis { .. } => match self.analyze()? {
                    Break(()) => return Ok(Break(())),
                    Continue(()) => continue,
                },
                _ => return Ok(Continue(())),
            }
            let typed = match self.ask_once(tr!(self.text, "plain-choose"))? {
                Reply::Typed(typed) => typed,
                Reply::Interrupted => continue,
                Reply::End => return Ok(Break(())),
            };
            match Keyword::read(&typed) {
                Some(Keyword::Quit) => return Ok(Break(())),
                Some(keyword @ (Keyword::New | Keyword::Host | Keyword::Join | Keyword::Grid)) => {
                    self.obey(keyword)?
                }
                Some(Keyword::Help) => self.obey(Keyword::Help).and_then(|()| self.list(&items))?,
                Some(
                    keyword @ (Keyword::Undo
                    | Keyword::Review
                    | Keyword::Analyze
                    | Keyword::Board
                    | Keyword::Copy
                    | Keyword::Accept
                    | Keyword::Decline
                    | Keyword::Harder),
                ) if self.game().is_some() => self.obey(keyword)?,
                Some(Keyword::Menu) if self.game().is_some() => self.send(Request::OpenMenu)?,
                _ if is_for_pasting(&typed) => self.send(Request::Paste(typed))?,
                _ => match self.chosen(&items, &typed)? {
                    Some(MenuChoice::Send(request)) => self.send(*request)?,
                    Some(MenuChoice::Puzzles) => return self.choose_a_puzzle(),
                    Some(MenuChoice::Exit) => return Ok(Break(())),
                    None => {}
                },
            }
        }
    }

    fn menu_items(&self) -> Vec<MenuItem> {
        let (text, controller) = (self.text, &self.driver.controller);
        if controller.session().is_some() {
            return vec![
                MenuItem::new(tr!(text, "menu-rematch"), Request::NewGame),
                MenuItem::new(tr!(text, "menu-main-menu"), Request::OpenMenu),
                MenuItem::new(tr!(text, "plain-exit"), MenuChoice::Exit),
            ];
        }
        let mut items = vec![MenuItem::new(tr!(text, "menu-play"), Request::NewGame)];
        if controller.resumable().is_some() {
            items.push(MenuItem::new(tr!(text, "menu-resume"), Request::Continue));
        }
        if let Some(step) = self.game().and(controller.next_step()) {
            items.push(MenuItem::new(
                &text.next_step(step),
                Request::ChangeDifficulty(Difficulty::Harder),
            ));
        }
        items.push(MenuItem::new(tr!(text, "puzzle-menu-title"), MenuChoice::Puzzles));
        items.push(MenuItem::new(tr!(text, "menu-by-message"), Request::NewGameByMessage));
        items.push(MenuItem::new(tr!(text, "plain-exit"), MenuChoice::Exit));
        items
    }

    pub(super) fn list(&mut self, items: &[MenuItem]) -> io::Result<()> {
        self.say("")?;
        numbered(items).try_for_each(|(number, item)| self.say(&format!("{number}. {}", item.name)))
    }

    /// What the row with the typed number asks for. If there is no such row, it says so.
    pub(super) fn chosen(
        &mut self,
        items: &[MenuItem],
        typed: &str,
    ) -> io::Result<Option<MenuChoice>> {
        let typed = normalize(typed);
        let item = numbered(items)
            .find(|(number, _)| number.to_string() == typed.trim_end_matches(['.', '。']));
        if item.is_none() {
            let numbers: Vec<String> =
                numbered(items).map(|(number, _)| number.to_string()).collect();
            self.say(&tr!(
                self.text,
                "plain-wrong-choice",
                typed = quoted(&typed),
                choices = numbers.join(tr!(self.text, "list-separator"))
            ))?;
        }
        Ok(item.map(|(_, item)| item.choice.clone()))
    }
}
