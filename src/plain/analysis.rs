//! The analysis board in line mode.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use super::conversation::{Conversation, Flow};
use super::keyword::Keyword;
use super::listening::Reply;
use crate::controller::Request;
use crate::game::notation::{Named, read_move};
use crate::play::Opponent;
use crate::text::{comment_lines, tr};

impl Conversation<'_> {
    pub(super) fn open_analysis(&mut self) -> io::Result<()> {
        match self.driver.controller.mode().analysis_start() {
            Some(start) => self.send(Request::Analyze(start)),
            None => Ok(()),
        }
    }

    /// Shows the best moves, and asks until the position changes or the board is left.
    pub(super) fn analyze(&mut self) -> Flow {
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
            let typed = match self.ask_once(&format!("{}> ", tr!(text, "lesson-analysis")))? {
                Reply::Typed(typed) => typed,
                Reply::Interrupted => continue,
                Reply::End => return Ok(Break(())),
            };
            match (Keyword::read(&typed), Opponent::from_name(&typed), read_move(&game, &typed)) {
                (Some(Keyword::Quit), ..) => return Ok(Break(())),
                (Some(Keyword::Analyze), ..) => self.send(Request::GoBack)?,
                (Some(Keyword::Undo), ..) => self.send(Request::Undo)?,
                (Some(Keyword::Redo), ..) => self.send(Request::Redo)?,
                (Some(Keyword::Board), ..) => self.describe(&game)?,
                (Some(_), ..) => self.say(tr!(text, "lesson-how-to-analyze"))?,
                (_, Some(opponent), _) => self.send(Request::PlayOn(opponent))?,
                (.., Ok(chosen)) => self.send(Request::Play(chosen))?,
                (.., Err(refusal)) => self.say(&text.bad_move(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }
}
