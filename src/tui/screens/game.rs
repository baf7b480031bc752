//! The game screen: the board with its cursor, a move being typed, and the list that Esc opens.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::command_list::{self, CommandList, Commands};
use super::context::{Command, Context, Destination, Page};
use super::game_cursor::Cursor;
use super::game_panel::{labels, panel, status};
use super::surround::{self, LEAST_BODY, Shortcut, Surround};
use super::typed_move::TypedMove;
use crate::controller::{ActiveGame, Controller, Notice, Request, Update, Wanted};
use crate::game::{Cell, GameKind, Variant};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, look};

pub(crate) struct GameScreen {
    cursor: Cursor,
    pub(super) typed: Option<TypedMove>,
    list: CommandList,
}

impl GameScreen {
    pub(super) fn new(controller: &Controller) -> Self {
        let cursor = match controller.game() {
            Some(active) => match active.retry().and_then(|retry| retry.played.start()) {
                Some(cell) => Cursor::at(cell),
                None => Cursor::at_start(active.round.game()),
            },
            None => Cursor::at(Variant::DEFAULT.grid().centre()),
        };
        Self { cursor, typed: None, list: CommandList::default() }
    }

    /// Takes the cursor to the move that has just been played, taken back or advised, and from
    /// there to where the next move must start.
    pub(crate) fn follow(&mut self, update: &Update, controller: &Controller) {
        let Some(active) = controller.game() else { return };
        let named = match update {
            Update::PersonMoved(played) | Update::Notice(Notice::Redone(Some(played))) => {
                played.target()
            }
            Update::Notice(Notice::Undone(Some(played))) => played.start(),
            Update::HintReady => active.hint().and_then(|hint| hint.best.start()),
            Update::OpeningDealt | Update::ComputerMoved(_) => None,
            Update::DrawExplained => return self.list.open(),
            _ => return,
        };
        self.cursor = Cursor::at(named.unwrap_or(self.cursor.cell));
        if active.round.is_humans_turn() {
            self.cursor.go_where_play_is(active.round.game());
        }
    }

    pub(crate) fn is_at_board(&self) -> bool {
        self.typed.is_none() && !self.list.is_open()
    }

    /// Whether Enter would start the next game.
    pub(crate) fn is_on_result(&self, active: &ActiveGame) -> bool {
        let is_first_offer = active.offers_other_games() && self.list.selected == Some(0);
        active.round.is_over() && self.typed.is_none() && (!self.list.is_open() || is_first_offer)
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let active = context.controller.game()?;
        if self.list.is_open() {
            let chosen = self.list.handle(action, &commands(active, context))?;
            return self.handle_at_board(chosen, active, context);
        }
        match (self.typed.take(), action) {
            (Some(typed), Action::Confirm) => self.cursor.play_typed(&typed, active.round.game()),
            (Some(_), Action::Back) => None,
            _ => self.handle_at_board(action, active, context),
        }
    }

    fn handle_at_board(
        &mut self,
        action: Action,
        active: &ActiveGame,
        context: &Context,
    ) -> Option<Command> {
        let game = active.round.game();
        let is_visible = surround::fits(context.window, BoardLayout::least_size(game.variant()));
        match action {
            Action::Back if self.cursor.held.is_some() => self.cursor.held = None,
            Action::Back => self.list.open(),
            Action::MainMenu => return Some(Command::Open(Destination::Menu)),
            Action::Help => {
                return Some(Command::Open(Destination::Page(Page::Help(game.variant()))));
            }
            Action::ToggleNumbers => return Some(Command::ToggleNumbers),
            Action::Quit => return Some(Command::Quit),
            // Nobody should place a mark that they cannot see.
            _ if !is_visible => {}
            Action::Go(direction) => self.cursor.step(direction, game),
            Action::TypeCell => self.typed = Some(TypedMove::default()),
            Action::Confirm if active.round.is_over() => return Some(Request::NewGame.into()),
            Action::Confirm => return self.choose(self.cursor.cell, active),
            Action::Place(cell) => return self.choose(cell, active),
            Action::Digit(digit) => {
                return self.choose(game.cell_for_digit(digit, Some(self.cursor.cell))?, active);
            }
            Action::Request(Request::Review) if game.moves().is_empty() => {}
            Action::Request(request) => return Some(request.clone().into()),
            _ => {}
        }
        None
    }

    fn choose(&mut self, cell: Cell, active: &ActiveGame) -> Option<Command> {
        let chosen = self.cursor.choose(cell, active.round.game());
        // The computer's pieces are not to be picked up while it thinks.
        self.cursor.held.take_if(|_| !active.round.is_humans_turn());
        if let Some(hint) = active.hint() {
            self.cursor.point_along(hint.best);
        }
        Some(Request::Play(chosen?).into())
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, active) = (context.text, context.controller.game()?);
        let (game, variant) = (active.round.game(), active.round.game().variant());

        let [title, subtitle] = &text.heading(variant);
        let surround = Surround {
            title,
            subtitle,
            shortcuts: &self.shortcuts(active, text),
            least_body: if self.list.is_open() {
                LEAST_BODY
            } else {
                BoardLayout::least_size(variant)
            },
        };
        let body = surround.render(context, area, buffer, clicks)?;
        let layout = BoardLayout::new(variant, context.look, body);
        let beside = layout.as_ref().and_then(|layout| layout.panel);
        if self.list.is_open() {
            self.list.render(commands(active, context), beside, body, buffer, clicks);
            beside?;
        } else if let Some(beside) = beside {
            panel(active, self.cursor, context, beside.as_size()).render(beside, buffer);
        }

        let layout = layout?;
        let board = Board {
            cursor: Some(self.cursor.cell).filter(|_| !active.round.is_over()),
            slides: self.cursor.slides(game),
            labels: labels(active, text),
            highlighted: active.hint().map(|hint| hint.highlighted.clone()).unwrap_or_default(),
            motion: context.motion,
            ..Board::new(game, context.look)
        };
        StatefulWidget::render(&board, layout.board, buffer, clicks);
        let (words, style) = match &self.typed {
            Some(typed) => (typed.prompt(variant.kind(), text), look::STRONG),
            None => status(active, self.cursor, context),
        };
        layout.render_status(&words, style, buffer);
        Some(())
    }

    fn shortcuts(&self, active: &ActiveGame, text: Texts) -> Vec<Shortcut> {
        let round = &active.round;
        let is_over = round.is_over();
        let enter = if is_over {
            tr!(text, "key-again")
        } else {
            text.begin_a_move(round.game().variant())
        };
        if let Some(shortcuts) = surround::shortcuts_while_busy(
            self.list.is_open(),
            self.typed.is_some(),
            self.cursor,
            text,
        ) {
            return shortcuts;
        }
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
    let numbers = if context.look.numbers {
        tr!(text, "menu-hide-numbers")
    } else {
        tr!(text, "menu-show-numbers")
    };
    let move_up = round.record().next_level().map(|level| tr!(text, "menu-play-level", level));
    let evaluation = if active.evaluation().is_some() {
        tr!(text, "menu-hide-evaluation")
    } else {
        tr!(text, "menu-show-evaluation")
    };
    let is_offering = active.offers_other_games();
    let [vanishing, ultimate] = [GameKind::Vanishing, GameKind::Ultimate]
        .map(|kind| tr!(text, "puzzle-try-game", game = kind));
    command_list::applying([
        (Action::Request(&Request::NewGame), tr!(text, "puzzle-play-again"), is_offering),
        (Action::Request(&Request::TryGame(GameKind::Vanishing)), &vanishing, is_offering),
        (Action::Request(&Request::TryGame(GameKind::Ultimate)), &ultimate, is_offering),
        (Action::Request(&Request::Puzzle(Wanted::Today)), tr!(text, "puzzle-today"), is_offering),
        (Action::Back, tr!(text, "menu-back-to-game"), true),
        (Action::Request(&Request::Undo), tr!(text, "menu-undo"), round.can_undo()),
        (Action::Request(&Request::Redo), tr!(text, "menu-redo"), round.can_redo()),
        (Action::Request(&Request::Hint), tr!(text, "menu-hint"), round.is_humans_turn()),
        (Action::Request(&Request::ToggleEvaluation), evaluation, round.is_humans_turn()),
        (
            Action::Request(&Request::Review),
            tr!(text, "menu-review"),
            round.game().last_move().is_some(),
        ),
        (Action::Request(&Request::Analyze), tr!(text, "lesson-analysis"), true),
        (Action::ToggleNumbers, numbers, round.game().last_move().is_some()),
        (Action::Request(&Request::NewGame), tr!(text, "menu-new-game"), !is_offering),
        (
            Action::Request(&Request::MoveUp),
            move_up.as_deref().unwrap_or_default(),
            move_up.is_some(),
        ),
        (Action::Help, tr!(text, "menu-help"), true),
        (Action::MainMenu, tr!(text, "menu-main-menu"), true),
        (Action::Quit, tr!(text, "menu-quit"), true),
    ])
}
