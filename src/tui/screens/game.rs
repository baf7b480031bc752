//! The game screen: the board, a panel beside it, and the list that Esc opens.

use ratatui::Frame;

use super::board_input::BoardInput;
use super::command_list::{self, CommandList, Commands};
use super::context::{Context, Destination, Response};
use super::game_panel::{labels, panel, status};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY, Shortcut};
use crate::controller::{ActiveGame, Controller, Notice, Request, Update};
use crate::play::Turn;
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{Board, BoardLayout, ClickMap};

pub(crate) struct GameScreen {
    pub(super) input: BoardInput,
    list: Option<CommandList>,
}

impl GameScreen {
    /// In a retry, the cursor starts on the move that is to be bettered.
    pub(super) fn new(controller: &Controller) -> Self {
        let input_for =
            |active: &ActiveGame| match active.retry().and_then(|retry| retry.played.start()) {
                Some(cell) => BoardInput::at(cell),
                None => BoardInput::for_game(active.round.game()),
            };
        Self { input: controller.game().map(input_for).unwrap_or_default(), list: None }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let active = context.controller.game()?;
        if let Some(list) = self.list.take() {
            let response;
            (self.list, response) = list.handle(action, &commands(active, context));
            return response;
        }
        let game = active.round.game();
        let is_visible = context.has_room_for(game.variant());
        let request = match action {
            Action::Confirm if is_visible && self.is_on_result(active) => Request::NewGame,
            _ if self.input.takes(action) => {
                let advised = active.hint().map(|hint| hint.idea.played);
                let response = self.input.handle(action, game, advised, context);
                // The computer's pieces are not to be picked up while it thinks.
                if !active.round.is_humans_turn() {
                    self.input.put_back();
                }
                return response;
            }
            Action::Back => {
                self.list = Some(CommandList::default());
                return None;
            }
            Action::MainMenu => return Some(Response::Open(Destination::Menu)),
            _ if !is_visible => return None,
            Action::Undo => Request::Undo,
            Action::Redo => Request::Redo,
            Action::Hint => Request::Hint,
            Action::ToggleEvaluation => Request::ToggleEvaluation,
            Action::Review if !game.moves().is_empty() => Request::Review,
            Action::Analyze => Request::Analyze(context.controller.mode().analysis_start()?),
            Action::NewGame => Request::NewGame,
            Action::MoveUp => Request::MoveUp,
            Action::Accept(offer) => offer.request(),
            _ => return None,
        };
        Some(request.into())
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, Some(active)) = (context.text, context.controller.game()) else { return };
        let (game, variant) = (active.round.game(), active.round.game().variant());
        let [title, subtitle] = &text.heading(variant);
        let least_body =
            if self.list.is_some() { LEAST_BODY } else { BoardLayout::least_size(variant) };
        let shortcuts = &self.shortcuts(active, text);
        let edges = HeaderAndFooter { title, subtitle, shortcuts, least_body };
        let Some(body) = edges.draw(frame, context, clicks) else { return };

        let layout = BoardLayout::new(variant, context.look, body);
        match (&self.list, layout.as_ref().and_then(|layout| layout.panel)) {
            (Some(list), Some(area)) => {
                frame.render_stateful_widget(list.widget(commands(active, context)), area, clicks);
            }
            (Some(list), None) => {
                return list.draw_alone(frame, commands(active, context), body, clicks);
            }
            (None, Some(area)) => {
                frame.render_widget(panel(active, &self.input, context, area.as_size()), area);
            }
            (None, None) => {}
        }

        let Some(layout) = layout else { return };
        let board = Board {
            cursor: (!active.round.is_over()).then(|| self.input.cursor()),
            labels: labels(active, text),
            highlighted: active.hint().map(|hint| hint.idea.other_cells()).unwrap_or_default(),
            motion: context.motion,
            ..self.input.board(game, context.look)
        };
        frame.render_stateful_widget(&board, layout.board, clicks);
        let prompt = self.input.prompt(variant, text);
        let status = prompt.unwrap_or_else(|| status(active, &self.input, context));
        frame.render_widget(status, layout.status);
    }

    /// Takes the cursor to the move that has just been played, taken back or advised, and from
    /// there to where the next move must start.
    pub(super) fn follow(&mut self, update: &Update, active: &ActiveGame) {
        let named = match update {
            Update::PersonMoved(played) | Update::Notice(Notice::Redone(Some(played))) => {
                played.target()
            }
            Update::Notice(Notice::Undone(Some(played))) => played.start(),
            Update::HintReady => active.hint().and_then(|hint| hint.idea.played.start()),
            Update::OpeningDealt | Update::ComputerMoved(_) => None,
            Update::DrawExplained => {
                self.list = Some(CommandList::default());
                return;
            }
            _ => return,
        };
        self.input.point_at(named.unwrap_or(self.input.cursor()));
        if active.round.is_humans_turn() {
            self.input.go_where_play_is(active.round.game());
        }
    }

    /// Whether Enter would start the next game.
    pub(super) fn is_on_result(&self, active: &ActiveGame) -> bool {
        let is_on_play_again =
            |list: &CommandList| active.is_explaining_draw() && list.selected == 0;
        active.round.is_over()
            && !self.input.is_typing()
            && self.list.as_ref().is_none_or(is_on_play_again)
    }

    pub(super) fn awaits_answer(&self, ActiveGame { round, .. }: &ActiveGame) -> bool {
        let is_at_board = self.list.is_none() && !self.input.is_typing();
        let has_small_boards = round.game().small_boards().is_some();
        is_at_board
            && (round.turn() == Turn::Opening || (has_small_boards && round.awaits_computer()))
    }

    fn shortcuts(&self, active: &ActiveGame, text: Texts) -> Vec<Shortcut> {
        if self.list.is_some() {
            return command_list::shortcuts(text);
        }
        if let Some(shortcuts) = self.input.shortcuts(text) {
            return shortcuts;
        }
        let round = &active.round;
        let is_over = round.is_over();
        let enter = if is_over {
            tr!(text, "key-again")
        } else {
            text.begin_a_move(round.game().variant())
        };
        keys::applying([
            (&keys::ARROWS, tr!(text, "key-go"), !is_over),
            (&keys::ENTER, enter, true),
            (&keys::REVIEW, tr!(text, "key-review"), is_over),
            (&keys::MOVE_UP, tr!(text, "key-harder"), round.record().next_level().is_some()),
            (&keys::UNDO, tr!(text, "key-undo"), round.can_undo()),
            (&keys::REDO, tr!(text, "key-redo"), round.can_redo()),
            (&keys::HINT, tr!(text, "key-hint"), !is_over),
            (&keys::QUIT, tr!(text, "key-quit"), is_over),
            (&keys::HELP, tr!(text, "key-help"), true),
            (&keys::NEW_GAME, tr!(text, "key-new"), !is_over && round.game().last_move().is_some()),
            (&keys::ESC, tr!(text, "key-menu"), true),
        ])
    }
}

/// The commands that apply now, with their names.
fn commands(active: &ActiveGame, context: &Context) -> Commands {
    let text = context.text;
    let round = &active.round;
    let move_up = round.record().next_level().map(|level| tr!(text, "menu-play-level", level));
    let evaluation = if active.evaluation().is_some() {
        tr!(text, "menu-hide-evaluation")
    } else {
        tr!(text, "menu-show-evaluation")
    };
    let is_offering = active.is_explaining_draw();
    let play_again = [(Action::NewGame, tr!(text, "puzzle-play-again"), is_offering)];
    let offers = active.offers().iter().map(|&offer| (Action::Accept(offer), text.offer(offer)));
    let usual = command_list::applying([
        (Action::Back, tr!(text, "menu-back-to-game"), true),
        (Action::Undo, tr!(text, "menu-undo"), round.can_undo()),
        (Action::Redo, tr!(text, "menu-redo"), round.can_redo()),
        (Action::Hint, tr!(text, "menu-hint"), round.is_humans_turn()),
        (Action::ToggleEvaluation, evaluation, round.is_humans_turn()),
        (Action::Review, tr!(text, "menu-review"), round.game().last_move().is_some()),
        (Action::Analyze, tr!(text, "lesson-analysis"), true),
        (
            Action::ToggleNumbers,
            command_list::numbering(context),
            round.game().last_move().is_some(),
        ),
        (Action::NewGame, tr!(text, "menu-new-game"), !is_offering),
        (Action::MoveUp, move_up.as_deref().unwrap_or_default(), move_up.is_some()),
        (Action::Help, tr!(text, "menu-help"), true),
        (Action::MainMenu, tr!(text, "menu-main-menu"), true),
        (Action::Quit, tr!(text, "menu-quit"), true),
    ]);
    command_list::applying(play_again).into_iter().chain(offers).chain(usual).collect()
}
