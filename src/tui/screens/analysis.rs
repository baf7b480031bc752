//! The analysis board: moving for both sides, beside the best few moves.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::context::{Command, Context};
use super::game_cursor::Cursor;
use super::surround::{self, Shortcut, Surround};
use super::typed_move::TypedMove;
use crate::coach::Candidate;
use crate::controller::{AnalysisBoard, Controller, Notice, Request};
use crate::engine::Standing;
use crate::game::{AnyGame, Variant};
use crate::play::Opponent;
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Board, BoardLayout, ChoiceList, ClickMap, Label, Panel, look};

/// What the panel needs besides the candidates.
const OTHER_ROWS: u16 = 4;

pub(crate) struct AnalysisScreen {
    cursor: Cursor,
    pub(super) typed: Option<TypedMove>,
    /// The list of opponents to play on against is open, with this one selected.
    opponent: Option<usize>,
}

impl AnalysisScreen {
    pub(super) fn new(controller: &Controller) -> Self {
        let start = Variant::DEFAULT.start();
        let game = controller.analysis_board().map_or(&start, AnalysisBoard::game);
        Self { cursor: Cursor::at_start(game), typed: None, opponent: None }
    }

    /// Puts any piece down, and goes to where the next move must start.
    pub(crate) fn follow(&mut self, game: &AnyGame) {
        self.cursor = Cursor::at(self.cursor.cell);
        self.cursor.go_where_play_is(game);
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let board = context.controller.analysis_board()?;
        let game = board.game();
        if let Some(selected) = self.opponent.take() {
            return self.handle_in_list(action, selected, &Opponent::offered_in(game.variant()));
        }
        let cell = match (self.typed.take(), action) {
            (Some(typed), Action::Confirm) => return self.cursor.play_typed(&typed, game),
            (Some(_), Action::Back) => return None,
            (_, Action::Back) if self.cursor.held.take().is_some() => return None,
            (_, Action::Back | Action::Request(Request::Analyze)) => return Some(Command::Close),
            _ if !surround::fits(context.window, BoardLayout::least_size(game.variant())) => {
                return None;
            }
            (_, Action::Request(request @ (Request::Undo | Request::Redo))) => {
                return Some(request.clone().into());
            }
            (_, Action::Scroll(Direction::Up)) => return Some(Request::Undo.into()),
            (_, Action::Scroll(_)) => return Some(Request::Redo.into()),
            (_, Action::Row(rank)) => {
                return Some(Request::Play(board.analysis.candidates.get(rank)?.played).into());
            }
            (_, Action::Confirm) => self.cursor.cell,
            (_, Action::Place(cell)) => cell,
            (_, Action::Digit(digit)) => game.cell_for_digit(digit, Some(self.cursor.cell))?,
            (_, other) => {
                self.adjust(other, board, context);
                return None;
            }
        };
        Some(Request::Play(self.cursor.choose(cell, game)?).into())
    }

    /// The actions that change only this screen.
    fn adjust(&mut self, action: Action, board: &AnalysisBoard, context: &Context) {
        match action {
            Action::Go(direction) => self.cursor.step(direction, board.game()),
            Action::TypeCell => self.typed = Some(TypedMove::default()),
            Action::Request(Request::Hint) => {
                let best = board.analysis.candidates.first();
                self.cursor =
                    best.and_then(|best| best.played.start()).map_or(self.cursor, Cursor::at);
            }
            Action::Request(Request::NewGame) if !board.game().is_over() => {
                let usual = context.controller.settings().setup.opponent;
                let offered = Opponent::offered_in(board.game().variant());
                // If this game lacks the usual level, the next one up stands in.
                self.opponent = offered.iter().position(|&opponent| opponent >= usual);
            }
            _ => {}
        }
    }

    fn handle_in_list(
        &mut self,
        action: Action,
        selected: usize,
        offered: &[Opponent],
    ) -> Option<Command> {
        let play_on = |index: usize| Some(Request::PlayOn(*offered.get(index)?).into());
        self.opponent = match action {
            Action::Confirm => return play_on(selected),
            Action::Row(index) => return play_on(index),
            Action::Go(direction) | Action::Scroll(direction) => {
                Some(direction.cycle(selected, offered.len()))
            }
            Action::Back => None,
            _ => Some(selected),
        };
        None
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, board) = (context.text, context.controller.analysis_board()?);
        let (game, variant) = (board.game(), board.game().variant());
        let surround = Surround {
            title: tr!(text, "lesson-analysis"),
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &self.shortcuts(board, text),
            least_body: BoardLayout::least_size(variant),
        };
        let body = surround.render(context, area, buffer, clicks)?;
        let layout = BoardLayout::new(variant, context.look, body)?;
        if let Some(selected) = self.opponent {
            let names = Opponent::offered_in(variant)
                .into_iter()
                .map(|opponent| Some(text.opponent(opponent)))
                .collect();
            ChoiceList::new(names, selected).render(layout.panel.unwrap_or(body), buffer, clicks);
            // With no room beside the board, the list takes its place.
            layout.panel?;
        } else if let Some(beside) = layout.panel {
            render_panel(board, text, beside, buffer, clicks);
        }

        let ranked = board.analysis.candidates.iter().enumerate();
        let widget = Board {
            cursor: Some(self.cursor.cell).filter(|_| !game.is_over()),
            slides: self.cursor.slides(game),
            labels: ranked
                .map(|(rank, candidate)| (candidate.played, label(rank, candidate, text)))
                .collect(),
            ..Board::new(game, context.look)
        };
        StatefulWidget::render(&widget, layout.board, buffer, clicks);
        let (words, style) = self.status(board, layout.panel.is_some(), context);
        layout.render_status(&words, style, buffer);
        Some(())
    }

    fn status(&self, board: &AnalysisBoard, has_panel: bool, context: &Context) -> (String, Style) {
        let (text, game) = (context.text, board.game());
        let sentences = match (&self.typed, context.notice) {
            (Some(typed), _) => return (typed.prompt(game.variant().kind(), text), look::STRONG),
            (_, Some(notice @ (Notice::Refused(..) | Notice::Undone(_) | Notice::Redone(_)))) => {
                return (text.notice(notice), look::BAD);
            }
            _ if self.opponent.is_some() => vec![tr!(text, "lesson-choose-opponent").to_owned()],
            _ if !has_panel => {
                let best = board.analysis.candidates.first().map(|best| text.candidate(best));
                [text.turn_or_result(game)].into_iter().chain(best).collect()
            }
            _ => {
                let remark = game.remarks().first().map(|&remark| text.remark(remark));
                let branch = board
                    .tree
                    .leaves_main_line_at()
                    .map(|number| tr!(text, "lesson-branch", number));
                let proviso = game
                    .may_be_drawn_by_a_pass()
                    .then(|| tr!(text, "ending-second-pass-draws").to_owned());
                remark.or(branch).into_iter().chain(proviso).collect()
            }
        };
        (text.prose(sentences), Style::new())
    }

    fn shortcuts(&self, board: &AnalysisBoard, text: Texts) -> Vec<Shortcut> {
        let is_on = !board.game().is_over();
        if let Some(shortcuts) = surround::shortcuts_while_busy(
            self.opponent.is_some(),
            self.typed.is_some(),
            self.cursor,
            text,
        ) {
            return shortcuts;
        }
        let all = [
            (&keys::ARROWS, tr!(text, "key-go"), is_on),
            (&keys::ENTER, text.begin_a_move(board.game().variant()), is_on),
            (&keys::UNDO, tr!(text, "key-undo"), !board.game().moves().is_empty()),
            (&keys::REDO, tr!(text, "key-redo"), board.tree.next_move().is_some()),
            (&keys::NEW_GAME, tr!(text, "lesson-play-on"), is_on),
            (&keys::ESC, tr!(text, "key-back"), true),
        ];
        keys::applying(all)
    }
}

fn label(rank: usize, candidate: &Candidate, text: Texts) -> Label {
    match candidate.standing {
        Standing::Proven(value) => Label::proven(value, text),
        Standing::Estimated(_) => Label::guess(rank),
    }
}

/// A click on a candidate plays it.
fn render_panel(
    board: &AnalysisBoard,
    text: Texts,
    area: Rect,
    buffer: &mut Buffer,
    clicks: &mut ClickMap,
) {
    let (game, candidates, mut panel) =
        (board.game(), &board.analysis.candidates, Panel::new(area.as_size()));
    let rows_each = (area.height.saturating_sub(OTHER_ROWS) / 3).clamp(1, 4);
    panel.paragraph(&text.turn_or_result(game), look::STRONG);
    panel.gap();
    for (index, candidate) in candidates.iter().enumerate() {
        let label = label(index, candidate, text);
        let row = Rect { y: area.y + panel.height(), height: rows_each, ..area };
        clicks.add(row.intersection(area), Action::Row(index));
        panel.paragraph_in(
            1,
            &format!("{} {}", label.sign, text.candidate(candidate)),
            label.style,
        );
        panel.line_of_play(
            &candidate.replies,
            game.to_move().other(),
            Size::new(area.width, rows_each - 1),
        );
    }
    panel.comment(&board.tree, game.moves().len());
    if !board.analysis.is_finished && !game.is_over() {
        panel.separate_paragraph(tr!(text, "coach-thinking"), Style::new());
    }
    if candidates.iter().any(|candidate| candidate.standing.value().is_none()) {
        panel.separate_paragraph(tr!(text, "lesson-about-estimates"), look::FAINT);
    }
    panel.render(area, buffer);
}
