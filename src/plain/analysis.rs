//! The analysis board in line mode.

use std::ops::ControlFlow::{Break, Continue};

use super::command::Command;
use super::conversation::{Conversation, Step};
use crate::controller::Request;
use crate::game::notation::{Named, read_move};
use crate::play::Opponent;
use crate::text::{comment_lines, tr};

impl Conversation<'_> {
    /// Shows the best moves, and asks until the position changes or the board is left.
    pub(super) fn analyze(&mut self) -> Step {
        let (text, Some(board)) = (self.text, self.driver.controller.analysis_board()) else {
            return Ok(Continue(()));
        };
        let (game, candidates) = (board.game().clone(), board.analysis.candidates.clone());
        let comment: Vec<String> = comment_lines(&board.tree, game.moves().len()).collect();
        self.show(&game)?;
        comment.iter().try_for_each(|line| self.say(line))?;
        if game.may_be_drawn_by_a_pass() {
            self.say(tr!(text, "ending-second-pass-draws"))?;
        }
        self.say(&text.turn_or_result(&game))?;
        for (rank, candidate) in (1..).zip(&candidates) {
            let line = (!candidate.replies.is_empty())
                .then(|| tr!(text, "coach-line", moves = text.list(&candidate.replies)));
            self.say(
                format!("{rank}. {}  {}", text.candidate(candidate), line.unwrap_or_default())
                    .trim_end(),
            )?;
        }
        while self.driver.controller.analysis_board().is_some_and(|board| *board.game() == game) {
            let Some(typed) = self.ask(&format!("{}> ", tr!(text, "lesson-analysis")))? else {
                return Ok(Break(()));
            };
            match (Command::read(&typed), Opponent::from_name(&typed), read_move(&game, &typed)) {
                (Some(Command::Quit), ..) => return Ok(Break(())),
                (Some(Command::Analyze), ..) => self.send(Request::CloseAnalysis)?,
                (Some(Command::Undo), ..) => self.send(Request::Undo)?,
                (Some(Command::Redo), ..) => self.send(Request::Redo)?,
                (Some(Command::Board), ..) => self.describe(&game)?,
                (Some(_), ..) => self.say(tr!(text, "lesson-how-to-analyze"))?,
                (_, Some(opponent), _) => self.send(Request::PlayOn(opponent))?,
                (.., Ok(chosen)) => self.send(Request::Play(chosen))?,
                (.., Err(refusal)) => self.say(&text.refusal(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }
}
