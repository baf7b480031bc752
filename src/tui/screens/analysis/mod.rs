//! The analysis board: moving for both sides, beside the best few moves and the tree of all tried.

mod commands;
mod drawing;
mod panel;

use super::board_input::BoardInput;
use super::command_list::CommandList;
use super::context::{Context, Destination, Page, Response};
use crate::coach::Fours;
use crate::controller::{
    AnalysisBoard, AnalysisNotice, AnalysisRequest, Controller, Notice, Request, SetUpStep,
    Towards, Update,
};
use crate::play::Opponent;
use crate::text::comment_lines;
use crate::tui::keys::{Action, AnalysisAction, Direction, Input, Key};
use commands::commands;

pub(crate) struct AnalysisScreen {
    pub(super) input: BoardInput,
    activity: Activity,
}

#[derive(Default)]
enum Activity {
    #[default]
    Moving,
    InList(CommandList),
    /// To play on against. This one is selected.
    ChoosingOpponent(usize),
    Commenting(String),
    SettingUp,
}

impl From<AnalysisRequest> for Response {
    fn from(request: AnalysisRequest) -> Self {
        Request::OnAnalysisBoard(request).into()
    }
}

impl AnalysisScreen {
    pub(super) fn new(controller: &Controller) -> Self {
        let input = controller.analysis_board().map(|board| BoardInput::for_game(board.game()));
        Self { input: input.unwrap_or_default(), activity: Activity::Moving }
    }

    /// After a move it puts any piece down, and goes to where the next must start.
    pub(super) fn follow(&mut self, update: &Update, board: &AnalysisBoard) {
        if *update == Update::AnalysisMoved {
            self.input.put_back();
            self.input.go_where_play_is(board.game());
        }
    }

    pub(super) fn type_in(&mut self, input: &Input) -> bool {
        let Activity::Commenting(comment) = &mut self.activity else {
            return self.input.type_in(input);
        };
        let added = match input {
            Input::Key(Key::Char(c)) => c.to_string(),
            Input::Paste(text) => text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " "),
            Input::Key(Key::Backspace) => {
                comment.pop();
                return true;
            }
            _ => return false,
        };
        comment.extend(added.chars().filter(|&c| c == '\n' || !c.is_control()));
        true
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let board = context.controller.analysis_board()?;
        match std::mem::take(&mut self.activity) {
            Activity::Moving => self.handle_while_moving(action, board, context),
            Activity::InList(list) => {
                let (list, response) = list.handle(action, &commands(board, context));
                self.activity = list.map_or(Activity::Moving, Activity::InList);
                response
            }
            Activity::ChoosingOpponent(selected) => self.choose_opponent(action, selected, board),
            // Esc gives it up, and anything else keeps it.
            Activity::Commenting(comment) => {
                (action != Action::Back).then(|| AnalysisRequest::Comment(comment).into())
            }
            Activity::SettingUp => self.set_up(action, board, context),
        }
    }

    fn handle_while_moving(
        &mut self,
        action: Action,
        board: &AnalysisBoard,
        context: &Context,
    ) -> Option<Response> {
        let (game, candidates) = (board.game(), &board.analysis().candidates);
        let shows_fours = matches!(board.fours(), Some(Fours::Found(_))) && !self.input.is_typing();
        match action {
            Action::Confirm if shows_fours => Some(AnalysisRequest::PlayOutLine.into()),
            // The cells under the numbered moves are not in view.
            Action::Place(_) | Action::Digit(_) if shows_fours => {
                Some(AnalysisRequest::LookForFours.into())
            }
            _ if self.input.takes(action) => self.input.handle(action, game, None, context),
            Action::Back if board.fours().is_some() => Some(AnalysisRequest::LookForFours.into()),
            Action::Back | Action::Analyze => Some(Response::Close),
            _ if !context.has_room_for(game.variant()) => None,
            Action::Undo | Action::Scroll(Direction::Up) => Some(Request::Undo.into()),
            Action::Redo | Action::Scroll(_) => Some(Request::Redo.into()),
            Action::Row(rank) => Some(Request::Play(candidates.get(rank)?.played).into()),
            Action::ToggleEvaluation => Some(AnalysisRequest::TogglePause.into()),
            Action::Hint => {
                self.input.point_at(candidates.first()?.played.start()?);
                None
            }
            Action::PlayOn if !game.is_over() => {
                let usual = context.controller.settings().setup.opponent;
                // If this game lacks the usual level, the next one up stands in.
                let offered = Opponent::offered_in(game.variant());
                self.begin(Activity::ChoosingOpponent(offered.iter().position(|&it| it >= usual)?))
            }
            Action::InAnalysis(action) => self.handle_own(action, board),
            _ => None,
        }
    }

    fn handle_own(&mut self, action: AnalysisAction, board: &AnalysisBoard) -> Option<Response> {
        let request = match action {
            AnalysisAction::GoTo(place) => AnalysisRequest::GoTo(place),
            AnalysisAction::GoToStart => AnalysisRequest::GoToStart,
            AnalysisAction::GoToEnd => AnalysisRequest::GoToEnd,
            AnalysisAction::PreviousBranch => AnalysisRequest::SwitchBranch(Towards::Previous),
            AnalysisAction::NextBranch => AnalysisRequest::SwitchBranch(Towards::Next),
            AnalysisAction::MakeMain => AnalysisRequest::MakeMain,
            AnalysisAction::Delete => AnalysisRequest::Delete,
            AnalysisAction::Restore => AnalysisRequest::Restore,
            AnalysisAction::PlayOutLine => AnalysisRequest::PlayOutLine,
            AnalysisAction::LookForFours => AnalysisRequest::LookForFours,
            AnalysisAction::Comment => {
                let old = board.tree.comment(board.game().moves().len()).unwrap_or_default();
                return self.begin(Activity::Commenting(old.to_owned()));
            }
            AnalysisAction::ReadComment => {
                let lines: Vec<String> =
                    comment_lines(&board.tree, board.game().moves().len()).collect();
                return (!lines.is_empty())
                    .then_some(Response::Open(Destination::Page(Page::Comment(lines))));
            }
            AnalysisAction::SetUp if board.can_be_set_up() => {
                return self.begin(Activity::SettingUp);
            }
            AnalysisAction::SetUp => {
                return Some(Response::Show(Notice::Analysis(AnalysisNotice::OnlyInClassic)));
            }
            AnalysisAction::ListAll => return self.begin(Activity::InList(CommandList::default())),
            AnalysisAction::ChangeTurn => return None,
        };
        Some(request.into())
    }

    fn begin(&mut self, activity: Activity) -> Option<Response> {
        self.input.put_back();
        self.activity = activity;
        None
    }

    fn choose_opponent(
        &mut self,
        action: Action,
        selected: usize,
        board: &AnalysisBoard,
    ) -> Option<Response> {
        let offered = Opponent::offered_in(board.game().variant());
        let play_on = |index: usize| Some(Request::PlayOn(*offered.get(index)?).into());
        self.begin(Activity::ChoosingOpponent(match action {
            Action::Confirm => return play_on(selected),
            Action::Row(index) => return play_on(index),
            Action::Go(direction) | Action::Scroll(direction) => {
                direction.cycle(selected, offered.len())
            }
            Action::Back => return None,
            _ => selected,
        }))
    }

    /// Any way of giving a move names a cell here. A key that has nothing to do with setting up ends it.
    fn set_up(
        &mut self,
        action: Action,
        board: &AnalysisBoard,
        context: &Context,
    ) -> Option<Response> {
        let step = match action {
            _ if self.input.takes(action) => {
                self.activity = Activity::SettingUp;
                match self.input.handle(action, board.game(), None, context)? {
                    Response::Request(request) => match *request {
                        Request::Play(chosen) => SetUpStep::Cycle(chosen.target()?),
                        _ => return None,
                    },
                    refusal => return Some(refusal),
                }
            }
            Action::InAnalysis(AnalysisAction::ChangeTurn) => {
                SetUpStep::Turn(board.game().to_move().other())
            }
            Action::InAnalysis(AnalysisAction::Delete) => SetUpStep::ClearAll,
            Action::Back | Action::InAnalysis(AnalysisAction::SetUp) => return None,
            _ => return self.handle_while_moving(action, board, context),
        };
        self.activity = Activity::SettingUp;
        Some(AnalysisRequest::SetUp(step).into())
    }
}
