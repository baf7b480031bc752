//! The puzzle screen: the position, the task, and what came of each try.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::command_list::{self, CommandList, Commands};
use super::context::{Command, Context, Destination, Page};
use super::game_cursor::Cursor;
use super::game_panel::add_sending;
use super::surround::{self, LEAST_BODY, Shortcut, Surround};
use super::typed_move::TypedMove;
use crate::controller::{Notice, OpenPuzzle, PuzzleChange, PuzzleState, Request, Wanted};
use crate::game::{Cell, Move, Variant};
use crate::puzzle::{Feedback, PuzzleHint, Solving};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, Label, Panel, look};

const ROWS_OF_MOVES: u16 = 4;

pub(crate) struct PuzzleScreen {
    cursor: Cursor,
    pub(super) typed: Option<TypedMove>,
    list: CommandList,
    aim: Aim,
}

/// Enter brings the next puzzle and also plays a move, so one press too many must not cost a streak.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// The cursor is where the puzzle put it.
    NotTaken,
    /// Enter has been pressed there once.
    InQuestion,
    Taken,
}

impl PuzzleScreen {
    pub(super) fn new() -> Self {
        Self {
            cursor: Cursor::at(Variant::DEFAULT.grid().centre()),
            typed: None,
            list: CommandList::default(),
            aim: Aim::NotTaken,
        }
    }

    /// The cursor starts in the middle, wherever the answer is. Only the second hint leads it there.
    pub(crate) fn follow(&mut self, change: PuzzleChange, solving: &Solving) {
        self.aim = if change == PuzzleChange::Set { Aim::NotTaken } else { Aim::Taken };
        self.cursor = match (change, solving.hint) {
            (PuzzleChange::Set, _) => Cursor::at_start(&solving.position),
            (PuzzleChange::Hinted, Some(PuzzleHint::Solution(solution))) => {
                Cursor::at(solution.start().unwrap_or(self.cursor.cell))
            }
            _ => Cursor::at(self.cursor.cell),
        };
        if matches!(change, PuzzleChange::Answered | PuzzleChange::TakenBack) {
            self.cursor.go_where_play_is(&solving.position);
        }
    }

    pub(crate) fn is_at_board(&self) -> bool {
        self.typed.is_none() && !self.list.is_open()
    }

    pub(crate) fn is_aimed(&self) -> bool {
        self.aim == Aim::Taken
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let open = context.controller.puzzle()?;
        let action = match self.list.is_open() {
            true => self.list.handle(action, &commands(open, context.text))?,
            false => action,
        };
        match (self.typed.take(), action, open.solving()) {
            (Some(typed), Action::Confirm, Some(solving)) => {
                return self.cursor.play_typed(&typed, &solving.position);
            }
            (Some(_), Action::Back, _) => {}
            (_, Action::Back, _) if self.cursor.held.is_some() => self.cursor.held = None,
            (_, Action::Back, Some(_)) => self.list.open(),
            (_, Action::Back | Action::MainMenu, _) => return Some(Command::Close),
            (_, Action::Confirm, None) if matches!(open.state, PuzzleState::NotFound) => {
                return Some(Command::Close);
            }
            (_, Action::Help, _) => {
                return Some(Command::Open(Destination::Page(Page::Help(open.variant()?))));
            }
            (_, Action::Quit, _) => return Some(Command::Quit),
            (_, Action::Request(Request::NewGame), _) => return Some(Request::NextPuzzle.into()),
            (_, _, Some(solving)) => return self.handle_at_board(action, solving, context),
            (_, _, None) => {}
        }
        None
    }

    fn handle_at_board(
        &mut self,
        action: Action,
        solving: &Solving,
        context: &Context,
    ) -> Option<Command> {
        let (game, aim) = (&solving.position, std::mem::replace(&mut self.aim, Aim::Taken));
        let would_play = || game.legal_moves().contains(&Move::Place(self.cursor.cell));
        match action {
            _ if !surround::fits(context.window, BoardLayout::least_size(game.variant())) => {}
            Action::Go(direction) => self.cursor.step(direction, game),
            Action::TypeCell => self.typed = Some(TypedMove::default()),
            Action::Confirm if solving.is_won() => return Some(Request::NextPuzzle.into()),
            Action::Confirm if solving.is_refuted() => return Some(Request::Undo.into()),
            Action::Confirm if aim == Aim::NotTaken && would_play() => self.aim = Aim::InQuestion,
            Action::Confirm => return self.choose(self.cursor.cell, solving),
            Action::Place(cell) => return self.choose(cell, solving),
            Action::Digit(digit) => {
                return self.choose(game.cell_for_digit(digit, Some(self.cursor.cell))?, solving);
            }
            Action::Request(request @ (Request::Hint | Request::Undo | Request::Analyze)) => {
                return Some(request.clone().into());
            }
            _ => {}
        }
        None
    }

    /// To pick a piece up clears a refutation away too.
    fn choose(&mut self, cell: Cell, solving: &Solving) -> Option<Command> {
        let chosen = self.cursor.choose(cell, &solving.position);
        if let Some(PuzzleHint::Solution(solution)) = solving.hint {
            self.cursor.point_along(solution);
        }
        chosen
            .map(Request::Play)
            .or(solving.is_refuted().then_some(Request::Undo))
            .map(Command::from)
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, open) = (context.text, context.controller.puzzle()?);
        let (variant, solving) = (open.variant().unwrap_or(Variant::DEFAULT), open.solving());
        let surround = Surround {
            title: if let Wanted::New(..) = open.wanted {
                tr!(text, "puzzle-title")
            } else {
                text.kind_of_puzzle(open.wanted)
            },
            subtitle: &open
                .variant()
                .map(|variant| text.variant_and_rule(variant))
                .unwrap_or_default(),
            shortcuts: &self.shortcuts(solving, text),
            least_body: if self.list.is_open() || solving.is_none() {
                LEAST_BODY
            } else {
                BoardLayout::least_size(variant)
            },
        };
        let body = surround.render(context, area, buffer, clicks)?;
        let Some(solving) = solving else {
            surround::render_message(text.no_puzzle(open), body, buffer);
            return None;
        };
        let (game, layout) = (&solving.shown(), BoardLayout::new(variant, context.look, body));
        let is_to_move = *game == solving.position && !solving.is_won();
        let beside = layout.as_ref().and_then(|layout| layout.panel);
        if self.list.is_open() {
            self.list.render(commands(open, text), beside, body, buffer, clicks);
            beside?;
        } else if let Some(beside) = beside {
            panel(solving, is_to_move.then_some(self.cursor), context, beside.as_size())
                .render(beside, buffer);
        }
        let layout = layout?;
        let advised = match solving.hint {
            Some(PuzzleHint::Solution(solution)) if is_to_move => {
                Some((solution, Label::advised()))
            }
            _ => None,
        };
        let board = Board {
            cursor: is_to_move.then_some(self.cursor.cell),
            slides: self.cursor.slides(game),
            labels: advised.into_iter().collect(),
            motion: context.motion,
            ..Board::new(game, context.look)
        };
        StatefulWidget::render(&board, layout.board, buffer, clicks);
        let (words, style) = self.status(solving, context);
        layout.render_status(&words, style, buffer);
        Some(())
    }

    fn status(&self, solving: &Solving, context: &Context) -> (String, Style) {
        let (text, words) = (context.text, context.text.puzzle_status(solving));
        match (&self.typed, context.notice, solving.feedback, solving.hint) {
            (Some(typed), ..) => {
                (typed.prompt(solving.position.variant().kind(), text), look::STRONG)
            }
            (_, Some(notice @ Notice::Refused(..)), ..) => (text.notice(notice), look::BAD),
            _ if self.aim == Aim::InQuestion => (
                tr!(text, "puzzle-press-again", played = Move::Place(self.cursor.cell)),
                look::STRONG,
            ),
            _ if solving.is_won() => (words, look::GOOD.bold()),
            (.., Some(Feedback::Wrong(..)), _) => (words, look::BAD),
            (.., None, Some(hint)) if solving.tried.is_none() => {
                (text.puzzle_hint(hint), look::GOOD)
            }
            _ => {
                let remark =
                    solving.position.remarks().first().copied().filter(|_| solving.tried.is_none());
                let sentences = [words].into_iter().chain(remark.map(|remark| text.remark(remark)));
                (text.prose(sentences), Style::new())
            }
        }
    }

    fn shortcuts(&self, solving: Option<&Solving>, text: Texts) -> Vec<Shortcut> {
        let Some(solving) = solving else { return vec![(&keys::ESC, tr!(text, "key-back"))] };
        if let Some(shortcuts) = surround::shortcuts_while_busy(
            self.list.is_open(),
            self.typed.is_some(),
            self.cursor,
            text,
        ) {
            return shortcuts;
        }
        let enter = match solving.position.variant() {
            _ if solving.is_won() => tr!(text, "puzzle-next"),
            _ if solving.is_refuted() => tr!(text, "puzzle-try-again"),
            variant => text.begin_a_move(variant),
        };
        let is_on = !solving.is_won();
        keys::applying([
            (&keys::ARROWS, tr!(text, "key-go"), is_on && !solving.is_refuted()),
            (&keys::ENTER, enter, true),
            (&keys::HINT, tr!(text, "key-hint"), is_on),
            (&keys::NEW_GAME, tr!(text, "puzzle-next"), is_on),
            (&keys::ANALYZE, tr!(text, "lesson-analyze"), !is_on),
            (&keys::HELP, tr!(text, "key-help"), true),
            (&keys::ESC, tr!(text, "key-menu"), true),
        ])
    }
}

fn commands(open: &OpenPuzzle, text: Texts) -> Commands {
    let is_won = open.solving().is_some_and(Solving::is_won);
    command_list::applying([
        (Action::Back, tr!(text, "puzzle-back-to-puzzle"), true),
        (Action::Request(&Request::Hint), tr!(text, "menu-hint"), !is_won),
        (Action::Request(&Request::Analyze), tr!(text, "lesson-analysis"), is_won),
        (Action::Request(&Request::NewGame), tr!(text, "puzzle-next-puzzle"), true),
        (Action::Help, tr!(text, "menu-help"), true),
        (Action::MainMenu, tr!(text, "puzzle-menu-title"), true),
        (Action::Quit, tr!(text, "menu-quit"), true),
    ])
}

fn panel(solving: &Solving, cursor: Option<Cursor>, context: &Context, size: Size) -> Panel {
    let shown = &solving.shown();
    let (text, puzzle, mut panel) = (context.text, &solving.puzzle, Panel::new(size));
    panel.paragraph(
        &tr!(text, "puzzle-task", mark = solving.player(), count = puzzle.win_in),
        look::STRONG,
    );
    panel.gap();
    let to_move = (!shown.is_over()).then(|| shown.to_move());
    panel.sides(shown.variant(), to_move, context.look, |mark| {
        if mark == solving.player() { tr!(text, "game-you") } else { tr!(text, "game-computer") }
            .to_owned()
    });
    for figure in text.progress(context.controller.puzzles()) {
        panel.paragraph(&figure, Style::new());
    }
    panel.gap();
    add_sending(&mut panel, shown, cursor, text);
    let played = &shown.moves()[puzzle.game.moves().len()..];
    if played.is_empty() {
        panel.separate_paragraph(&text.summary(shown.variant()), look::FAINT);
    } else {
        let rows = size.height.saturating_sub(panel.height()).min(ROWS_OF_MOVES);
        panel.line_of_play(played, solving.player(), Size::new(size.width, rows));
    }
    panel
}
