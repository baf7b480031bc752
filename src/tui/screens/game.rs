//! The game screen: the board, a panel beside it, the list that Esc opens, and any question.

use ratatui::Frame;

use super::board_input::BoardInput;
use super::command_list::{self, CommandList};
use super::context::{Context, Destination, Response};
use super::game_commands::{commands, shortcuts};
use super::game_panel::{labels, panel};
use super::game_status::status;
use super::header_and_footer::{self, HeaderAndFooter, LEAST_BODY, Shortcut};
use super::menu_items::Menu;
use super::question::{Confirmation, Question};
use crate::controller::{ActiveGame, Controller, Notice, Request, Update};
use crate::play::Turn;
use crate::text::Texts;
use crate::tui::keys::Action;
use crate::tui::widgets::{Board, BoardLayout, ClickMap};

pub(crate) struct GameScreen {
    pub(super) input: BoardInput,
    list: Option<CommandList>,
    confirming: Option<Confirmation>,
    /// The answer that is selected, while there is a question.
    answer: usize,
}

impl GameScreen {
    /// In a retry, the cursor starts on the move that is to be bettered.
    pub(super) fn new(controller: &Controller) -> Self {
        let input_for =
            |active: &ActiveGame| match active.retry().and_then(|retry| retry.played.start()) {
                Some(cell) => BoardInput::at(cell),
                None => BoardInput::for_game(active.round.game()),
            };
        let input = controller.game().map(input_for).unwrap_or_default();
        Self { input, list: None, confirming: None, answer: 0 }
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
        if let Some(question) = Question::of(active, self.confirming, context.text) {
            // Esc says no to what can be refused, and otherwise opens the list.
            match action {
                Action::Back if self.asks_yes_or_no(active) => {
                    self.answer = 0;
                    return self.confirming.take().is_none().then(|| Request::Decline.into());
                }
                Action::Go(direction) | Action::Scroll(direction) => {
                    self.answer = direction.cycle(self.answer, question.answers.len());
                    return None;
                }
                Action::Confirm if is_visible => return self.give_answer(question, self.answer),
                Action::Row(row) => return self.give_answer(question, row),
                _ if self.input.takes(action) => return None,
                _ => (self.confirming, self.answer) = (None, 0),
            }
        }
        let request = match action {
            Action::Confirm if is_visible && active.round.is_over() && !self.input.is_typing() => {
                if active.is_cut_off() {
                    return Some(Response::Act(Action::MainMenu));
                }
                Request::NewGame
            }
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
            Action::MainMenu => return Some(Response::Open(Destination::Menu(Menu::Main))),
            _ if !is_visible => return None,
            Action::Undo => Request::Undo,
            Action::Redo => Request::Redo,
            Action::Hint => Request::Hint,
            Action::ToggleEvaluation => Request::ToggleEvaluation,
            Action::Review if !game.moves().is_empty() => Request::Review,
            Action::Analyze => Request::Analyze(context.controller.mode().analysis_start()?),
            Action::New => Request::NewGame,
            Action::Resign => return self.ask_to_confirm(Confirmation::Resign),
            // The other person's answer is confirmation enough.
            Action::OfferADraw if active.round.players().are_people() => Request::OfferADraw,
            Action::OfferADraw => return self.ask_to_confirm(Confirmation::OfferADraw),
            Action::ChangeDifficulty(difficulty) => Request::ChangeDifficulty(difficulty),
            _ => return None,
        };
        Some(request.into())
    }

    fn asks_yes_or_no(&self, active: &ActiveGame) -> bool {
        self.confirming.is_some()
            || active.draw_offer().is_some()
            || active.friends_offer().is_some()
    }

    fn ask_to_confirm(&mut self, confirmation: Confirmation) -> Option<Response> {
        (self.confirming, self.answer) = (Some(confirmation), 0);
        None
    }

    fn give_answer(&mut self, question: Question, row: usize) -> Option<Response> {
        (self.confirming, self.answer) = (None, 0);
        question.answers.into_iter().nth(row)?.1.map(Response::from)
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, Some(active)) = (context.text, context.controller.game()) else { return };
        let (game, variant) = (active.round.game(), active.round.game().variant());
        let least_body =
            if self.list.is_some() { LEAST_BODY } else { BoardLayout::least_size(variant) };
        let layout = header_and_footer::areas(context, least_body)
            .and_then(|[_, body, _]| BoardLayout::new(variant, context.look, body));
        let side = layout.as_ref().and_then(|layout| layout.panel);
        let mut question = Question::of(active, self.confirming, text);
        let is_asking = question.is_some();

        let has_panel = side.is_some() && self.list.is_none() && !is_asking;
        let [title, subtitle] = &heading(active, has_panel, text);
        let shortcuts = &self.shortcuts(active, context);
        let edges = HeaderAndFooter { title, subtitle, shortcuts, least_body };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        match (&self.list, side) {
            (Some(list), Some(area)) => {
                frame.render_stateful_widget(list.widget(commands(active, context)), area, clicks);
            }
            (Some(list), None) => {
                return list.draw_alone(frame, commands(active, context), body, clicks);
            }
            (None, Some(area)) => match question.take() {
                Some(question) => question.draw(frame, self.answer, area, clicks),
                None => {
                    frame.render_widget(panel(active, &self.input, context, area.as_size()), area)
                }
            },
            (None, None) => {}
        }

        let Some(layout) = layout else { return };
        let board = Board {
            cursor: (!active.round.is_over() && !is_asking).then(|| self.input.cursor()),
            labels: labels(active, text),
            highlighted: active.hint().map(|hint| hint.idea.other_cells()).unwrap_or_default(),
            motion: context.motion,
            ..self.input.board(game, context.look)
        };
        frame.render_stateful_widget(&board, layout.board, clicks);
        let question = question.filter(|_| side.is_none()).map(|it| it.in_one_line(self.answer));
        let prompt = question.or_else(|| self.input.prompt(variant, text));
        let status = prompt.unwrap_or_else(|| status(active, &self.input, context, has_panel));
        frame.render_widget(status, layout.status);
    }

    /// Takes the cursor to the move that has just been played, taken back or advised, and from
    /// there to where the next move must start.
    pub(super) fn follow(&mut self, update: &Update, active: &ActiveGame) {
        // The game can end while a list or a question is open.
        if active.round.is_over() {
            self.confirming = None;
        }
        if *update == Update::Ended {
            self.list = None;
            self.input.put_back();
        }
        // A friend's question comes unasked, and starts on its first answer.
        if let Update::FriendOffered(_) | Update::FriendMoved(_) = update
            && self.confirming.is_none()
        {
            self.answer = 0;
        }
        let named = match update {
            Update::PersonMoved(played) | Update::Notice(Notice::Redone(Some(played))) => {
                played.target()
            }
            Update::Notice(Notice::Undone(Some(played))) => played.start(),
            Update::StonesPlaced(stones) => stones.last().and_then(|stone| stone.target()),
            Update::HintReady => active.hint().and_then(|hint| hint.idea.played.start()),
            Update::OpeningDealt
            | Update::ComputerMoved(_)
            | Update::FriendMoved(_)
            | Update::Notice(Notice::TakenBack) => None,
            _ => return,
        };
        self.input.point_at(named.unwrap_or(self.input.cursor()));
        if active.round.is_humans_turn() {
            self.input.go_where_play_is(active.round.game());
        }
    }

    /// Whether Enter would start the next game, take a colour or answer a friend.
    pub(super) fn stops_a_held_enter(&self, active: &ActiveGame) -> bool {
        let is_at_a_choice = !active.round.choices().is_empty() || active.friends_offer().is_some();
        (active.round.is_over() || is_at_a_choice) && !self.input.is_typing() && self.list.is_none()
    }

    pub(super) fn awaits_answer(&self, ActiveGame { round, .. }: &ActiveGame) -> bool {
        let is_at_board = self.list.is_none() && !self.input.is_typing();
        let has_small_boards = round.game().small_boards().is_some();
        is_at_board
            && (round.turn() == Turn::Opening || (has_small_boards && round.awaits_computer()))
    }

    fn shortcuts(&self, active: &ActiveGame, context: &Context) -> Vec<Shortcut> {
        if self.list.is_some() || self.asks_yes_or_no(active) {
            return command_list::shortcuts(context.text);
        }
        self.input.shortcuts(context.text).unwrap_or_else(|| shortcuts(active, context))
    }
}

/// The clocks must always be in view, so they come here if the panel cannot show them.
fn heading(active: &ActiveGame, has_panel: bool, text: Texts) -> [String; 2] {
    let [title, subtitle] = text.heading(active.round.game().variant());
    let clock = active.round.record().clock.filter(|_| !has_panel);
    [title, clock.map_or(subtitle, |clock| text.clocks(clock))]
}
