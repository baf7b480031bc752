//! The game screen: the board with its cursor, a move being typed, and the list that Esc opens.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::context::{Command, Context, Destination, Page};
use super::game_cursor::Cursor;
use super::game_panel::{labels, panel, status};
use super::surround::{self, LEAST_BODY, Shortcut, Surround};
use crate::controller::{ActiveGame, Controller, Notice, Request, Update};
use crate::game::notation::{LONGEST_LINE, read_move};
use crate::game::{AnyGame, Cell, Refusal, Variant};
use crate::text::{Phrases, escaped};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Board, BoardLayout, ChoiceList, ClickMap, centred, columns, look};

/// How much of a long typed move stays in view.
const TYPED_CHARACTERS_SHOWN: usize = 12;

pub(crate) struct GameScreen {
    cursor: Cursor,
    mode: Mode,
}

#[derive(Default)]
enum Mode {
    #[default]
    Board,
    Typing(String),
    /// The list of commands is open, with this one selected. It puts every command within reach
    /// of the arrows and Enter, which an input method leaves alone.
    Commands(usize),
}

impl GameScreen {
    pub(super) fn new(controller: &Controller) -> Self {
        let cursor = match controller.game() {
            Some(active) => match active.retry() {
                Some(retry) => Cursor::at(retry.played.start()),
                None => Cursor::at_start(active.round.game()),
            },
            None => Cursor::at(Variant::DEFAULT.grid().centre()),
        };
        Self { cursor, mode: Mode::Board }
    }

    /// Takes the cursor to the move that has just been played, taken back or advised, and from
    /// there to where the next move must start.
    pub(crate) fn follow(&mut self, update: &Update, controller: &Controller) {
        let Some(active) = controller.game() else { return };
        let named = match update {
            Update::PersonMoved(played) | Update::Notice(Notice::Redone(Some(played))) => {
                Some(played.target())
            }
            Update::Notice(Notice::Undone(Some(played))) => Some(played.start()),
            Update::HintReady => active.hint().map(|hint| hint.best.start()),
            Update::ComputerMoved(_) => None,
            _ => return,
        };
        self.cursor = Cursor::at(named.unwrap_or(self.cursor.cell));
        if active.round.is_humans_turn() {
            self.cursor.go_where_play_is(active.round.game());
        }
    }

    pub(crate) fn is_at_board(&self) -> bool {
        matches!(self.mode, Mode::Board)
    }

    pub(super) fn type_text(&mut self, text: &str) -> bool {
        let Mode::Typing(typed) = &mut self.mode else { return false };
        // One character past the limit is kept, so that the move is refused as too long.
        let room = (LONGEST_LINE + 1).saturating_sub(typed.len());
        typed.extend(text.chars().take(room).map(|c| if c.is_whitespace() { ' ' } else { c }));
        true
    }

    pub(super) fn erase(&mut self) -> bool {
        let Mode::Typing(typed) = &mut self.mode else { return false };
        if typed.pop().is_none() {
            self.mode = Mode::Board;
        }
        true
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let active = context.controller.game()?;
        match (std::mem::take(&mut self.mode), action) {
            (Mode::Commands(selected), _) => self.handle_in_list(action, selected, active, context),
            (Mode::Typing(typed), Action::Confirm) => self.play_typed(&typed, active.round.game()),
            (Mode::Typing(_), Action::Back) => None,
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
            Action::Back => self.mode = Mode::Commands(0),
            Action::MainMenu => return Some(Command::Open(Destination::Menu)),
            Action::Help => {
                return Some(Command::Open(Destination::Page(Page::Help(game.variant()))));
            }
            Action::ToggleNumbers => return Some(Command::ToggleNumbers),
            Action::Quit => return Some(Command::Quit),
            // Nobody should place a mark that they cannot see.
            _ if !is_visible => {}
            Action::Go(direction) => self.cursor.step(direction, game, context.look.bottom_up),
            Action::TypeCell => self.mode = Mode::Typing(String::new()),
            Action::Confirm if game.is_over() => return Some(Request::NewGame.into()),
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

    /// The list has been closed by now, and opens again if the action only moves within it.
    fn handle_in_list(
        &mut self,
        action: Action,
        selected: usize,
        active: &ActiveGame,
        context: &Context,
    ) -> Option<Command> {
        let commands = commands(active, context);
        let selected = selected.min(commands.len() - 1);
        let chosen = match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                self.mode = Mode::Commands(direction.cycle(selected, commands.len()));
                return None;
            }
            Action::Go(_) => {
                self.mode = Mode::Commands(selected);
                return None;
            }
            Action::Confirm => commands[selected].0,
            Action::Row(index) => commands.get(index)?.0,
            other => other,
        };
        (chosen != Action::Back).then(|| self.handle_at_board(chosen, active, context))?
    }

    fn choose(&mut self, cell: Cell, active: &ActiveGame) -> Option<Command> {
        let chosen = self.cursor.choose(cell, active.round.game());
        // The computer's pieces are not to be picked up while it thinks.
        self.cursor.held.take_if(|_| !active.round.is_humans_turn());
        Some(Request::Play(chosen?).into())
    }

    fn play_typed(&mut self, typed: &str, game: &AnyGame) -> Option<Command> {
        match read_move(game, typed) {
            Ok(_) if game.is_over() => {
                Some(Command::Show(Notice::Refused(game.variant(), Refusal::GameOver)))
            }
            Ok(chosen) => {
                self.cursor.go_to(chosen.target(), game);
                Some(Request::Play(chosen).into())
            }
            Err(_) if typed.trim().is_empty() => None,
            Err(refusal) => Some(Command::Show(Notice::Refused(game.variant(), refusal))),
        }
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
        let is_list_open = matches!(self.mode, Mode::Commands(_));
        let [title, subtitle] = &text.heading(variant);
        let surround = Surround {
            title,
            subtitle,
            shortcuts: &self.shortcuts(active, text),
            least_body: if is_list_open { LEAST_BODY } else { BoardLayout::least_size(variant) },
        };
        let body = surround.render(context, area, buffer, clicks)?;
        let layout = BoardLayout::new(variant, context.look, body);
        let beside = layout.as_ref().and_then(|layout| layout.panel);
        if let Mode::Commands(selected) = self.mode {
            let names: Vec<_> =
                commands(active, context).into_iter().map(|(_, name)| Some(name)).collect();
            let alone = centred(body, Size::new(LEAST_BODY.width, columns(names.len())));
            ChoiceList::new(names, selected).render(beside.unwrap_or(alone), buffer, clicks);
            // With no room beside the board, the list takes its place.
            beside?;
        } else if let Some(beside) = beside {
            panel(active, self.cursor, context, beside.as_size()).render(beside, buffer);
        }

        let layout = layout?;
        let board = Board {
            cursor: Some(self.cursor.cell).filter(|_| !game.is_over()),
            slides: self.cursor.slides(game),
            labels: labels(active, text),
            highlighted: active.hint().map(|hint| hint.highlighted.clone()).unwrap_or_default(),
            motion: context.motion,
            ..Board::new(game, context.look)
        };
        StatefulWidget::render(&board, layout.board, buffer, clicks);
        let (words, style) = match &self.mode {
            Mode::Typing(typed) => {
                let hidden = typed.chars().count().saturating_sub(TYPED_CHARACTERS_SHOWN);
                let tail: String = typed.chars().skip(hidden).collect();
                (format!("{}{}_", text.type_a_move(variant.kind()), escaped(&tail)), look::STRONG)
            }
            _ => status(active, self.cursor, context),
        };
        layout.render_status(&words, style, buffer);
        Some(())
    }

    fn shortcuts(&self, active: &ActiveGame, text: &Phrases) -> Vec<Shortcut> {
        let (words, round) = (&text.keys, &active.round);
        let is_over = round.game().is_over();
        let enter = match round.game().variant() {
            _ if is_over => words.again,
            Variant::Sliding => text.variants.pick_up,
            _ => words.place,
        };
        let all = match self.mode {
            Mode::Commands(_) => {
                return vec![
                    (&keys::ARROWS, words.choose),
                    (&keys::ENTER, words.confirm),
                    (&keys::ESC, words.back),
                ];
            }
            Mode::Typing(_) => {
                return vec![(&keys::ENTER, words.place), (&keys::ESC, words.cancel)];
            }
            Mode::Board if self.cursor.held.is_some() => {
                return vec![
                    (&keys::ARROWS, words.go),
                    (&keys::ENTER, text.variants.put_down),
                    (&keys::ESC, text.variants.put_back),
                ];
            }
            Mode::Board => [
                (&keys::ARROWS, words.go, !is_over),
                (&keys::ENTER, enter, true),
                (&keys::REVIEW, words.review, is_over),
                (&keys::MOVE_UP, words.harder, round.record().next_level().is_some()),
                (&keys::UNDO, words.undo, true),
                (&keys::REDO, words.redo, round.can_redo()),
                (&keys::HINT, words.hint, !is_over),
                (&keys::QUIT, words.quit, is_over),
                (&keys::HELP, words.help, true),
                (&keys::NEW_GAME, words.new, !is_over),
                (&keys::ESC, words.menu, true),
            ],
        };
        all.into_iter().filter(|&(.., applies)| applies).map(|(key, word, _)| (key, word)).collect()
    }
}

/// The commands that apply now, with their names.
fn commands(active: &ActiveGame, context: &Context) -> Vec<(Action, String)> {
    let (text, menu, round) = (context.text, &context.text.menu, &active.round);
    let numbers = if context.look.numbers { menu.hide_numbers } else { menu.show_numbers };
    let move_up =
        round.record().next_level().map(|level| (menu.play_level)((text.game.level)(level)));
    let evaluation =
        if active.evaluation().is_some() { menu.hide_evaluation } else { menu.show_evaluation };
    let all = [
        (Action::Back, menu.back_to_game, true),
        (Action::Request(&Request::Undo), menu.undo, round.can_undo()),
        (Action::Request(&Request::Redo), menu.redo, round.can_redo()),
        (Action::Request(&Request::Hint), menu.hint, round.is_humans_turn()),
        (Action::Request(&Request::ToggleEvaluation), evaluation, round.is_humans_turn()),
        (Action::Request(&Request::Review), menu.review, round.game().last_move().is_some()),
        (Action::ToggleNumbers, numbers, round.game().last_move().is_some()),
        (Action::Request(&Request::NewGame), menu.new_game, true),
        (
            Action::Request(&Request::MoveUp),
            move_up.as_deref().unwrap_or_default(),
            move_up.is_some(),
        ),
        (Action::Help, menu.help, true),
        (Action::MainMenu, menu.main_menu, true),
        (Action::Quit, menu.quit, true),
    ];
    let applying = all.into_iter().filter(|&(.., applies)| applies);
    applying.map(|(action, name, _)| (action, name.to_owned())).collect()
}
