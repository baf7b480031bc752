//! The puzzle screen: the position, the task, and what came of each try.

use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::style::Style;

use super::board_input::BoardInput;
use super::command_list::{self, CommandList, Commands};
use super::context::{Context, Response};
use super::game_panel::add_sending;
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY, Shortcut};
use crate::controller::{
    Difficulty, Notice, OpenPuzzle, PuzzleChange, PuzzleKind, PuzzleState, Request, Update,
};
use crate::game::{Cell, GomokuRule, Move, Variant};
use crate::puzzle::{Feedback, PuzzleHint, Solving};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{
    Board, BoardLayout, CentredWords, ClickMap, Label, Panel, StatusLine, look,
};

const ROWS_OF_MOVES: u16 = 4;

#[derive(Default)]
pub(crate) struct PuzzleScreen {
    pub(super) input: BoardInput,
    list: Option<CommandList>,
    first_enter: FirstEnter,
}

/// Enter brings the next puzzle and also plays a move, so one press too many must not cost a streak.
/// Until the player has done anything else in a puzzle, it has to be pressed twice.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum FirstEnter {
    #[default]
    WillAsk,
    IsAsking,
    Plays,
}

impl PuzzleScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let open = context.controller.puzzle()?;
        if let Some(list) = self.list.take() {
            let response;
            (self.list, response) = list.handle(action, &commands(open, context.text));
            return response;
        }
        match (action, open.solving()) {
            (Action::Back, Some(_)) if !self.input.takes(action) => {
                self.list = Some(CommandList::default());
                None
            }
            (Action::MainMenu, _) | (Action::Back, None) => Some(Response::Close),
            (Action::Confirm, None) if matches!(open.state, PuzzleState::NotFound) => {
                Some(Response::Close)
            }
            (Action::New, _) => Some(Request::NextPuzzle.into()),
            (Action::ChangeDifficulty(difficulty), _) => {
                Some(Request::ChangeDifficulty(difficulty).into())
            }
            (_, solving) => self.handle_at_board(action, solving?, context),
        }
    }

    fn handle_at_board(
        &mut self,
        action: Action,
        solving: &Solving,
        context: &Context,
    ) -> Option<Response> {
        let game = &solving.position;
        let is_visible = context.has_room_for(game.variant());
        let is_enter = action == Action::Confirm && is_visible && !self.input.is_typing();
        let must_ask = self.first_enter == FirstEnter::WillAsk
            && game.legal_moves().contains(&Move::Place(self.input.cursor()));
        self.first_enter = FirstEnter::Plays;
        match action {
            _ if is_enter && solving.is_won() => Some(Request::NextPuzzle.into()),
            _ if is_enter && solving.is_refuted() => Some(Request::Undo.into()),
            _ if is_enter && must_ask => {
                self.first_enter = FirstEnter::IsAsking;
                None
            }
            _ if self.input.takes(action) => {
                let response = self.input.handle(action, game, solution_shown(solving), context);
                // To pick a piece up clears a refutation away, as a move does.
                let is_trying_again = solving.is_refuted() && self.input.held().is_some();
                response.or(is_trying_again.then(|| Request::Undo.into()))
            }
            _ if !is_visible => None,
            Action::Hint => Some(Request::Hint.into()),
            Action::Undo => Some(Request::Undo.into()),
            Action::Analyze => {
                Some(Request::Analyze(context.controller.mode().analysis_start()?).into())
            }
            _ => None,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, Some(open)) = (context.text, context.controller.puzzle()) else { return };
        let (variant, solving) = (open.variant().unwrap_or(Variant::DEFAULT), open.solving());
        let subtitle = open.variant().map(|variant| text.variant_and_rule(variant));
        let needs_board = self.list.is_none() && solving.is_some();
        let edges = HeaderAndFooter {
            title: &text.puzzle_title(open),
            subtitle: &subtitle.unwrap_or_default(),
            shortcuts: &self.shortcuts(open, text),
            least_body: if needs_board { BoardLayout::least_size(variant) } else { LEAST_BODY },
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let Some(solving) = solving else {
            return frame.render_widget(CentredWords(text.no_puzzle(open)), body);
        };

        let (game, layout) = (&solving.shown(), BoardLayout::new(variant, context.look, body));
        let is_to_move = *game == solving.position && !solving.is_won();
        let cursor = is_to_move.then(|| self.input.cursor());
        match (&self.list, layout.as_ref().and_then(|layout| layout.panel)) {
            (Some(list), Some(area)) => {
                frame.render_stateful_widget(list.widget(commands(open, text)), area, clicks);
            }
            (Some(list), None) => {
                return list.draw_alone(frame, commands(open, text), body, clicks);
            }
            (None, Some(area)) => {
                frame.render_widget(panel(solving, cursor, context, area.as_size()), area);
            }
            (None, None) => {}
        }

        let Some(layout) = layout else { return };
        let advised = solution_shown(solving).filter(|_| is_to_move);
        // The order in which a composed puzzle's stones were placed means nothing.
        let is_composed =
            variant.grid().run() >= GomokuRule::RUN && open.wanted != PuzzleKind::FromGames;
        let moves_set_up = if is_composed { solving.puzzle.game.moves().len() } else { 0 };
        let board = Board {
            cursor,
            moves_set_up,
            numbered_from: context.look.numbers.then_some(moves_set_up),
            labels: advised.into_iter().map(|solution| (solution, Label::advised())).collect(),
            highlighted: if is_to_move { solving.hinted_cells() } else { Default::default() },
            motion: context.motion,
            ..self.input.board(game, context.look)
        };
        frame.render_stateful_widget(&board, layout.board, clicks);
        let prompt = self.input.prompt(variant, text);
        let status = prompt.unwrap_or_else(|| self.status(solving, context));
        frame.render_widget(status, layout.status);
    }

    /// The cursor starts in the middle, wherever the answer is. Only the second hint leads it there.
    pub(super) fn follow(&mut self, update: &Update, open: &OpenPuzzle) {
        let (Update::Puzzle(change), Some(solving)) = (update, open.solving()) else { return };
        self.first_enter = FirstEnter::Plays;
        self.input.put_back();
        match change {
            PuzzleChange::Set => {
                self.first_enter = FirstEnter::WillAsk;
                self.input = BoardInput::for_game(&solving.position);
            }
            PuzzleChange::Hinted => {
                if let Some(cell) = solution_shown(solving).and_then(Move::start) {
                    self.input.point_at(cell);
                }
            }
            PuzzleChange::Answered | PuzzleChange::TakenBack => {
                self.input.go_where_play_is(&solving.position);
            }
            PuzzleChange::Moved => {}
        }
    }

    pub(super) fn is_on_result(&self, open: &OpenPuzzle) -> bool {
        let is_new = self.first_enter != FirstEnter::Plays;
        let Some(solving) = open.solving() else { return false };
        self.is_at_board() && (is_new || solving.is_won() || solving.is_refuted())
    }

    pub(super) fn awaits_answer(&self, open: &OpenPuzzle) -> bool {
        let Some(solving) = open.solving() else { return false };
        self.is_at_board() && solving.tried.is_some() && solving.position.small_boards().is_some()
    }

    fn is_at_board(&self) -> bool {
        self.list.is_none() && !self.input.is_typing()
    }

    fn status(&self, solving: &Solving, context: &Context) -> StatusLine {
        let (text, words) = (context.text, context.text.puzzle_status(solving));
        match (context.notice, solving.feedback, &solving.hint) {
            (Some(notice @ (Notice::Refused(..) | Notice::NoSuchPuzzles(_))), ..) => {
                StatusLine::new(text.notice(notice), look::BAD)
            }
            _ if self.first_enter == FirstEnter::IsAsking => {
                let played = Move::Place(self.input.cursor());
                StatusLine::new(tr!(text, "puzzle-press-again", played), look::STRONG)
            }
            _ if solving.is_won() => {
                let (progress, open) =
                    (&context.controller.puzzles().progress, context.controller.puzzle());
                let result = open.and_then(|open| progress.daily_result(open.day()?));
                let sharing = result.map(|first| match first.help == solving.help {
                    true => tr!(text, "puzzle-press-c").to_owned(),
                    false => tr!(text, "puzzle-press-c-for-the-first").to_owned(),
                });
                let sentences: Vec<String> = [words].into_iter().chain(sharing).collect();
                StatusLine::fitting(&sentences, look::GOOD.bold(), text)
            }
            (_, Some(Feedback::Wrong(..)), _) => StatusLine::new(words, look::BAD),
            (_, None, Some(hint)) if solving.tried.is_none() => {
                StatusLine::new(text.puzzle_hint(hint), look::GOOD)
            }
            _ => {
                let remark =
                    solving.position.remarks().first().copied().filter(|_| solving.tried.is_none());
                let sentences = [words].into_iter().chain(remark.map(|remark| text.remark(remark)));
                StatusLine::new(text.prose(sentences), Style::new())
            }
        }
    }

    fn shortcuts(&self, open: &OpenPuzzle, text: Texts) -> Vec<Shortcut> {
        let Some(solving) = open.solving() else {
            return vec![(&keys::ESC, tr!(text, "key-back"))];
        };
        if self.list.is_some() {
            return command_list::shortcuts(text);
        }
        if let Some(shortcuts) = self.input.shortcuts(text) {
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
            (&keys::COPY, tr!(text, "key-copy"), !is_on && open.day().is_some()),
            (&keys::HARDER, tr!(text, "puzzle-harder"), open.day().is_none()),
            (&keys::EASIER, tr!(text, "puzzle-easier"), open.day().is_none()),
            (&keys::ANALYZE, tr!(text, "key-analyze"), !is_on),
            (&keys::HELP, tr!(text, "key-help"), true),
            (&keys::ESC, tr!(text, "key-menu"), true),
        ])
    }
}

fn solution_shown(solving: &Solving) -> Option<Move> {
    if let Some(PuzzleHint::Solution(idea)) = &solving.hint { Some(idea.played) } else { None }
}

fn commands(open: &OpenPuzzle, text: Texts) -> Commands {
    let is_won = open.solving().is_some_and(Solving::is_won);
    let has_a_result = is_won && open.day().is_some();
    let way_back = if open.day().is_some() {
        tr!(text, "menu-main-menu")
    } else {
        tr!(text, "puzzle-menu-title")
    };
    command_list::applying([
        (Action::Back, tr!(text, "puzzle-back-to-puzzle"), true),
        (Action::Hint, tr!(text, "menu-hint"), !is_won),
        (Action::Copy, tr!(text, "puzzle-copy-result"), has_a_result),
        (Action::New, tr!(text, "puzzle-new"), true),
        (Action::ChangeDifficulty(Difficulty::Easier), tr!(text, "puzzle-an-easier-one"), true),
        (Action::ChangeDifficulty(Difficulty::Harder), tr!(text, "puzzle-a-harder-one"), true),
        (Action::Help, tr!(text, "menu-help"), true),
        (Action::MainMenu, way_back, true),
        (Action::Quit, tr!(text, "menu-quit"), true),
        (Action::Analyze, tr!(text, "analysis-title"), is_won),
    ])
}

fn panel(solving: &Solving, cursor: Option<Cell>, context: &Context, size: Size) -> Panel {
    let shown = &solving.shown();
    let (text, puzzle, mut panel) = (context.text, &solving.puzzle, Panel::new(size));
    panel.paragraph(
        &tr!(text, "puzzle-task", mark = solving.player(), count = puzzle.win_in),
        look::STRONG,
    );
    panel.gap();
    let to_move = (!shown.is_over()).then(|| shown.to_move());
    panel.sides(text, shown.variant(), to_move, context.look, |mark| {
        if mark == solving.player() { tr!(text, "game-you") } else { tr!(text, "game-computer") }
            .to_owned()
    });
    for figure in text.progress_beside(context.controller, shown.variant()) {
        panel.paragraph(&figure, Style::new());
    }
    panel.gap();
    add_sending(&mut panel, shown, cursor, text);
    let played = &shown.moves()[puzzle.game.moves().len()..];
    if played.is_empty() {
        panel.separate_paragraph(&text.summary(shown.variant()), look::FAINT);
    } else {
        let rows = size.height.saturating_sub(panel.height()).min(ROWS_OF_MOVES);
        panel.line_of_play(shown.variant(), played, solving.player(), Size::new(size.width, rows));
    }
    panel
}
