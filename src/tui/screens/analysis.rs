//! The analysis board: moving for both sides, beside the best few moves.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::board_input::BoardInput;
use super::command_list;
use super::context::{Context, Response};
use super::header_and_footer::{HeaderAndFooter, Shortcut};
use crate::coach::Candidate;
use crate::controller::{AnalysisBoard, Controller, Notice, Request, Update};
use crate::engine::Standing;
use crate::play::Opponent;
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{
    Board, BoardLayout, ChoiceList, ClickMap, Label, Panel, StatusLine, look,
};

/// What the panel needs besides the candidates.
const OTHER_ROWS: u16 = 4;

pub(crate) struct AnalysisScreen {
    pub(super) input: BoardInput,
    /// The list of opponents to play on against is open, with this one selected.
    opponent: Option<usize>,
}

impl AnalysisScreen {
    pub(super) fn new(controller: &Controller) -> Self {
        let input = controller.analysis_board().map(|board| BoardInput::for_game(board.game()));
        Self { input: input.unwrap_or_default(), opponent: None }
    }

    /// After a move it puts any piece down, and goes to where the next must start.
    pub(super) fn follow(&mut self, update: &Update, board: &AnalysisBoard) {
        if *update == Update::AnalysisMoved {
            self.input.put_back();
            self.input.go_where_play_is(board.game());
        }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let board = context.controller.analysis_board()?;
        let (game, candidates) = (board.game(), &board.analysis.candidates);
        let offered = Opponent::offered_in(game.variant());
        if let Some(selected) = self.opponent.take() {
            return self.handle_in_list(action, selected, &offered);
        }
        match action {
            _ if self.input.takes(action) => self.input.handle(action, game, None, context),
            Action::Back | Action::Analyze => Some(Response::Close),
            _ if !context.has_room_for(game.variant()) => None,
            Action::Undo | Action::Scroll(Direction::Up) => Some(Request::Undo.into()),
            Action::Redo | Action::Scroll(_) => Some(Request::Redo.into()),
            Action::Row(rank) => Some(Request::Play(candidates.get(rank)?.played).into()),
            Action::Hint => {
                self.input.point_at(candidates.first()?.played.start()?);
                None
            }
            Action::PlayOn if !game.is_over() => {
                let usual = context.controller.settings().setup.opponent;
                // If this game lacks the usual level, the next one up stands in.
                self.opponent = offered.iter().position(|&opponent| opponent >= usual);
                None
            }
            _ => None,
        }
    }

    fn handle_in_list(
        &mut self,
        action: Action,
        selected: usize,
        offered: &[Opponent],
    ) -> Option<Response> {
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

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let Some(board) = context.controller.analysis_board() else { return };
        let (text, game, variant) = (context.text, board.game(), board.game().variant());
        let edges = HeaderAndFooter {
            title: tr!(text, "lesson-analysis"),
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &self.shortcuts(board, text),
            least_body: BoardLayout::least_size(variant),
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let Some(layout) = BoardLayout::new(variant, context.look, body) else { return };
        if let Some(selected) = self.opponent {
            let offered = Opponent::offered_in(variant).into_iter();
            let names = offered.map(|opponent| Some(text.opponent(opponent))).collect();
            let list = ChoiceList::new(names, selected);
            match layout.panel {
                Some(area) => frame.render_stateful_widget(list, area, clicks),
                // With no room beside the board, the list takes its place.
                None => return frame.render_stateful_widget(list, body, clicks),
            }
        } else if let Some(area) = layout.panel {
            frame.render_widget(panel(board, text, area, clicks), area);
        }

        let ranked = board.analysis.candidates.iter().enumerate();
        let widget = Board {
            cursor: (!game.is_over()).then(|| self.input.cursor()),
            labels: ranked
                .map(|(rank, candidate)| (candidate.played, label(rank, candidate, text)))
                .collect(),
            ..self.input.board(game, context.look)
        };
        frame.render_stateful_widget(&widget, layout.board, clicks);
        let prompt = self.input.prompt(variant, text);
        let status = prompt.unwrap_or_else(|| self.status(board, &layout, context));
        frame.render_widget(status, layout.status);
    }

    fn status(&self, board: &AnalysisBoard, layout: &BoardLayout, context: &Context) -> StatusLine {
        let (text, game) = (context.text, board.game());
        let sentences = match context.notice {
            Some(notice @ (Notice::Refused(..) | Notice::Undone(_) | Notice::Redone(_))) => {
                return StatusLine::new(text.notice(notice), look::BAD);
            }
            _ if self.opponent.is_some() => vec![tr!(text, "lesson-choose-opponent").to_owned()],
            _ if layout.panel.is_none() => {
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
        StatusLine::new(text.prose(sentences), Style::new())
    }

    fn shortcuts(&self, board: &AnalysisBoard, text: Texts) -> Vec<Shortcut> {
        if self.opponent.is_some() {
            return command_list::shortcuts(text);
        }
        if let Some(shortcuts) = self.input.shortcuts(text) {
            return shortcuts;
        }
        let is_on = !board.game().is_over();
        let all = [
            (&keys::ARROWS, tr!(text, "key-go"), is_on),
            (&keys::ENTER, text.begin_a_move(board.game().variant()), is_on),
            (&keys::UNDO, tr!(text, "key-undo"), !board.game().moves().is_empty()),
            (&keys::REDO, tr!(text, "key-redo"), board.tree.next_move().is_some()),
            (&keys::PLAY_ON, tr!(text, "lesson-play-on"), is_on),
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
fn panel(board: &AnalysisBoard, text: Texts, area: Rect, clicks: &mut ClickMap) -> Panel {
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
            game.variant(),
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
    panel
}
