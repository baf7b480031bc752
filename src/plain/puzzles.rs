//! Puzzles in line mode.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use super::conversation::{Conversation, Flow};
use super::keyword::Keyword;
use super::menu::{MenuChoice, MenuItem};
use crate::controller::{OpenPuzzle, PuzzleKind, Request};
use crate::game::notation::read_move;
use crate::puzzle::{Feedback, Solving};
use crate::text::tr;

impl Conversation<'_> {
    /// Asks which kind of puzzle is wanted.
    pub(super) fn choose_a_puzzle(&mut self) -> Flow {
        self.send(Request::LoadProgress)?;
        let (text, controller) = (self.text, &self.driver.controller);
        let variant = controller.settings().puzzle_variant();
        self.say(&text.list(&text.progress(&controller.puzzles().progress, variant)))?;
        let kinds = [PuzzleKind::New(variant, None), PuzzleKind::Today, PuzzleKind::FromGames];
        let item = |kind| MenuItem::new(text.kind_of_puzzle(kind), Request::Puzzle(kind));
        let mut items = Vec::from(kinds.map(item));
        items.push(MenuItem::new(tr!(text, "menu-main-menu"), Request::OpenMenu));
        self.list(&items)?;
        loop {
            let Some(typed) = self.ask(tr!(text, "plain-choose"))? else { return Ok(Break(())) };
            if Keyword::read(&typed) == Some(Keyword::Quit) {
                return Ok(Break(()));
            }
            if let Some(MenuChoice::Send(request)) = self.chosen(&items, &typed)? {
                return self.send(*request).map(Continue);
            }
        }
    }

    /// Shows the open puzzle, and asks until its board has changed.
    pub(super) fn solve(&mut self) -> Flow {
        let text = self.text;
        let Some(solving) = self.solving() else { return self.leave_without_a_puzzle() };
        let (game, shown, is_won) = (solving.position.clone(), solving.shown(), solving.is_won());
        let (status, is_refuted) = (text.puzzle_status(solving), solving.is_refuted());
        self.show(&shown)?;
        self.say(&status)?;
        if is_refuted {
            return self.send(Request::Undo).map(Continue);
        }
        if is_won {
            self.say(&text.list(&text.progress_beside(&self.driver.controller, game.variant())))?;
            if self.driver.controller.puzzle().and_then(OpenPuzzle::day).is_some() {
                self.obey(Keyword::Copy)?;
            }
            self.say(tr!(text, "puzzle-after-a-puzzle"))?;
        }
        let prompt = if is_won {
            tr!(text, "plain-choose").to_owned()
        } else {
            tr!(text, "plain-your-move", mark = game.to_move())
        };
        while self.solving().is_some_and(|solving| solving.shown() == shown) {
            let Some(typed) = self.ask(&prompt)? else { return Ok(Break(())) };
            match (Keyword::read(&typed), read_move(&game, &typed)) {
                (Some(Keyword::Quit), _) => return Ok(Break(())),
                (Some(Keyword::New), _) => return self.send(Request::NextPuzzle).map(Continue),
                (Some(Keyword::Menu), _) => self.send(Request::OpenMenu)?,
                (Some(Keyword::Analyze), _) if is_won => {
                    return self.open_analysis().map(Continue);
                }
                (Some(keyword @ (Keyword::Easier | Keyword::Harder)), _) => {
                    return self.obey(keyword).map(Continue);
                }
                (Some(keyword @ (Keyword::Copy | Keyword::Grid)), _) => self.obey(keyword)?,
                (Some(Keyword::Board), _) => self.describe(&game)?,
                _ if is_won => self.say(tr!(text, "puzzle-after-a-puzzle"))?,
                (Some(Keyword::Hint), _) => self.give_a_hint()?,
                (Some(_), _) => self.say(
                    &[&text.how_to_play(game.variant()), tr!(text, "puzzle-how-to-solve")]
                        .join("\n"),
                )?,
                (None, Ok(chosen)) => {
                    self.send(Request::Play(chosen))?;
                    if let Some(Feedback::Slower(slower)) =
                        self.solving().and_then(|solving| solving.feedback)
                    {
                        self.say(&tr!(text, "puzzle-slower", tried = slower))?;
                    }
                }
                (None, Err(refusal)) => self.say(&text.bad_move(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }

    fn give_a_hint(&mut self) -> io::Result<()> {
        self.send(Request::Hint)?;
        let (text, Some(solving)) = (self.text, self.solving()) else { return Ok(()) };
        let Some(hint) = &solving.hint else { return Ok(()) };
        let cells = text.marks_to_look_at(&solving.position, &solving.hinted_cells());
        self.say(&text.prose([text.puzzle_hint(hint)].into_iter().chain(cells)))
    }

    fn leave_without_a_puzzle(&mut self) -> Flow {
        if let Some(open) = self.driver.controller.puzzle() {
            self.say(self.text.no_puzzle(open))?;
        }
        self.send(Request::OpenMenu).map(Continue)
    }

    fn solving(&self) -> Option<&Solving> {
        self.driver.controller.puzzle().and_then(OpenPuzzle::solving)
    }
}
