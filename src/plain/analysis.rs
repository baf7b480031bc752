//! The analysis board in line mode.

use std::io;
use std::ops::ControlFlow::{Break, Continue};

use super::analysis_words::AnalysisCommand;
use super::conversation::{Conversation, Flow};
use super::keyword::Keyword;
use super::listening::Reply;
use crate::coach::Fours;
use crate::controller::{AnalysisBoard, AnalysisRequest, Request};
use crate::game::notation::{Named, is_tagged, read_move};
use crate::play::Opponent;
use crate::text::{BRANCH_SIGN, Texts, comment_lines, tr, tree_rows};

const TREE_COLUMNS: usize = 78;
const MOST_TREE_ROWS: usize = 60;

impl Conversation<'_> {
    pub(super) fn open_analysis(&mut self) -> io::Result<()> {
        match self.driver.controller.mode().analysis_start() {
            Some(start) => self.send(Request::Analyze(start)),
            None => Ok(()),
        }
    }

    /// Shows the best moves, and asks until the position changes or the board is left.
    pub(super) fn analyze(&mut self) -> Flow {
        let Some(game) = self.driver.controller.analysis_board().map(|it| it.game().clone()) else {
            return Ok(Continue(()));
        };
        let text = self.text;
        self.show(&game)?;
        self.say_of_board(about_position)?;
        self.say_of_board(best_moves)?;
        while self.driver.controller.analysis_board().is_some_and(|board| *board.game() == game) {
            let typed = match self.ask_once(&format!("{}> ", tr!(text, "analysis-title")))? {
                Reply::Typed(typed) => typed,
                Reply::Interrupted => continue,
                Reply::End => return Ok(Break(())),
            };
            if let Some(command) = AnalysisCommand::read(&typed) {
                match command {
                    AnalysisCommand::ShowTree => self.say_of_board(tree)?,
                    AnalysisCommand::ShowComment => self.say_of_board(|board, _| comment(board))?,
                    AnalysisCommand::Request(request) => self.ask_of_board(request)?,
                    AnalysisCommand::Refused(refusal) => {
                        self.say(&text.bad_move(game.variant(), &refusal))?
                    }
                }
                continue;
            }
            match (Keyword::read(&typed), Opponent::from_name(&typed), read_move(&game, &typed)) {
                (Some(Keyword::Quit), ..) => return Ok(Break(())),
                (Some(Keyword::Analyze), ..) => self.send(Request::GoBack)?,
                (
                    Some(keyword @ (Keyword::Undo | Keyword::Redo | Keyword::Copy | Keyword::Grid)),
                    ..,
                ) => self.obey(keyword)?,
                (Some(Keyword::Board), ..) => self.describe(&game)?,
                (Some(_), ..) => {
                    self.say(tr!(text, "analysis-how-to-analyze"))?;
                    self.say(&AnalysisCommand::help(text))?;
                }
                (_, Some(opponent), _) => self.send(Request::PlayOn(opponent))?,
                (.., Ok(chosen)) => self.send(Request::Play(chosen))?,
                _ if is_tagged(&typed) => self.send(Request::Paste(typed))?,
                (.., Err(refusal)) => self.say(&text.bad_move(game.variant(), &refusal))?,
            }
        }
        Ok(Continue(()))
    }

    fn ask_of_board(&mut self, request: AnalysisRequest) -> io::Result<()> {
        let looks_for_fours = Request::OnAnalysisBoard(AnalysisRequest::LookForFours);
        // A second `fours` would only put away what the first has found.
        if request == AnalysisRequest::LookForFours
            && self.driver.controller.analysis_board().is_some_and(|board| board.fours().is_some())
        {
            self.driver.controller.request(looks_for_fours);
        }
        self.send(Request::OnAnalysisBoard(request.clone()))?;
        match request {
            AnalysisRequest::LookForFours => self.say_of_board(fours),
            AnalysisRequest::ThinkLonger => self.say_of_board(best_moves),
            AnalysisRequest::Comment(_) => self.say_of_board(|board, _| comment(board)),
            _ => Ok(()),
        }
    }

    fn say_of_board(
        &mut self,
        lines_of: impl Fn(&AnalysisBoard, Texts) -> Vec<String>,
    ) -> io::Result<()> {
        let lines = self.driver.controller.analysis_board().map(|board| lines_of(board, self.text));
        lines.unwrap_or_default().iter().try_for_each(|line| self.say(line))
    }
}

fn comment(board: &AnalysisBoard) -> Vec<String> {
    comment_lines(&board.tree, board.game().moves().len()).collect()
}

fn about_position(board: &AnalysisBoard, text: Texts) -> Vec<String> {
    let (game, mut lines) = (board.game(), comment(board));
    let tried: Vec<_> =
        board.tree.branches().iter().map(|&place| board.tree.nodes()[place].played).collect();
    if !tried.is_empty() {
        lines.push(tr!(text, "plain-branches", moves = text.list(&tried)));
    }
    if game.may_be_drawn_by_a_pass() {
        lines.push(tr!(text, "ending-second-pass-draws").to_owned());
    }
    lines.push(text.turn_or_result(game));
    lines
}

fn best_moves(board: &AnalysisBoard, text: Texts) -> Vec<String> {
    let ranked = (1..).zip(&board.analysis().candidates).map(|(rank, candidate)| {
        let line = (!candidate.replies.is_empty())
            .then(|| tr!(text, "coach-line", moves = text.list(&candidate.replies)));
        format!("{rank}. {}  {}", text.candidate(candidate), line.unwrap_or_default())
            .trim_end()
            .to_owned()
    });
    ranked.chain(text.proven(board).or(text.depth(board))).collect()
}

fn fours(board: &AnalysisBoard, text: Texts) -> Vec<String> {
    let Some(fours) = board.fours() else { return Vec::new() };
    let how =
        matches!(fours, Fours::Found(_)).then(|| tr!(text, "plain-how-to-keep-fours").to_owned());
    [text.fours_in_full(board.game(), fours)].into_iter().chain(how).collect()
}

fn tree(board: &AnalysisBoard, text: Texts) -> Vec<String> {
    if board.tree.nodes().is_empty() {
        return vec![tr!(text, "study-no-moves").to_owned()];
    }
    let rows = tree_rows(&board.tree, TREE_COLUMNS, MOST_TREE_ROWS).rows.into_iter();
    rows.map(|row| {
        let moves: String = row.moves.into_iter().map(|entry| entry.words).collect();
        row.indent.replace(BRANCH_SIGN, "&").replace('│', "|") + &moves + row.end
    })
    .collect()
}
