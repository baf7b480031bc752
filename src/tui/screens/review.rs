//! The review screen: stepping through a game with the coach.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::command_list::{self, CommandList, Commands};
use super::context::{Context, Response};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY, Shortcut};
use super::review_graph::{ReviewGraph, layout_with_graph};
use super::review_line::{LineKind, OpenLine};
use crate::coach::{Fault, Idea, Note};
use crate::controller::{AnalysisStart, Controller, OpenReview, Request};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{
    Board, BoardLayout, CentredWords, ClickMap, Label, Look, Panel, StatusLine, look,
};

/// More good moves than this would only hide the lesson's own cells.
const MOST_MOVES_MARKED: usize = 12;

pub(crate) struct ReviewScreen {
    /// The index of the move on the board, which only the player changes. Until they do, it is
    /// `None` if the review is so quick that it can open at its key move.
    chosen: Option<usize>,
    /// A line that is on the board in place of the game.
    line: Option<OpenLine>,
    list: Option<CommandList>,
}

/// The move that the screen is on, and what the review says of it.
struct ShownMove<'a> {
    open: &'a OpenReview,
    note: &'a Note,
}

impl ReviewScreen {
    pub(super) fn new(controller: &Controller) -> Self {
        let settled = controller.review().filter(|open| !open.is_about_to_finish());
        Self { chosen: settled.map(|open| open.review.first_to_show()), line: None, list: None }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let Some(shown) = self.shown(context) else { return Some(Response::Close) };
        if let Some(list) = self.list.take() {
            let response;
            (self.list, response) = list.handle(action, &shown.commands(context));
            return response;
        }
        match (action, &mut self.line) {
            (Action::ShowBetterWay, _) => self.toggle_line(LineKind::Better, &shown),
            (Action::ShowPunishment, _) => self.toggle_line(LineKind::Punishment, &shown),
            (Action::GoDeeper, _) => self.go_to(shown.deeper()?.index),
            (Action::Row(index), _) => self.go_to(index),
            (Action::Review, _) => return Some(Response::Close),
            (Action::New, _) => return Some(Request::NewGame.into()),
            (Action::Analyze, Some(line)) => {
                return Some(Request::Analyze(line.analysis_start()).into());
            }
            (Action::Go(direction @ (Direction::Up | Direction::Down)), Some(line)) => {
                line.skip(direction)
            }
            (Action::Go(direction) | Action::Scroll(direction), Some(line)) => line.step(direction),
            (Action::Confirm, Some(line)) if !line.is_at_end() => line.skip(Direction::Down),
            (Action::Confirm | Action::Back, Some(_)) => self.line = None,
            (_, Some(_)) => {}
            (_, None) => return self.handle_at_game(action, &shown),
        }
        None
    }

    fn handle_at_game(&mut self, action: Action, shown: &ShownMove) -> Option<Response> {
        let (ShownMove { open, note }, review) = (shown, &shown.open.review);
        let mut lessons = review.notes.iter().filter(|note| note.has_a_lesson());
        match action {
            Action::Go(Direction::Up) => {
                self.go_to(lessons.rfind(|it| it.index < note.index)?.index)
            }
            Action::Go(Direction::Down) => {
                self.go_to(lessons.find(|it| it.index > note.index)?.index)
            }
            Action::Go(direction) | Action::Scroll(direction) => {
                self.go_to(direction.step(note.index, review.notes.len()));
            }
            Action::Confirm if shown.can_retry() => return Some(Request::Retry(note.index).into()),
            Action::Confirm if shown.key_move().is_some() => self.go_to(shown.key_move()?.index),
            Action::Confirm | Action::Back => self.list = Some(CommandList::default()),
            Action::Analyze => {
                let start = AnalysisStart::of(open.record.clone()).showing(note.index + 1);
                return Some(Request::Analyze(start).into());
            }
            _ => {}
        }
        None
    }

    fn go_to(&mut self, index: usize) {
        (self.chosen, self.line) = (Some(index), None);
    }

    /// The key that opens a line also closes it.
    fn toggle_line(&mut self, kind: LineKind, shown: &ShownMove) {
        let was_open = self.line.take().is_some_and(|line| line.kind == kind);
        self.line = OpenLine::new(kind, &shown.open.review, shown.note).filter(|_| !was_open);
    }

    /// `None` for a game with no moves.
    fn shown<'a>(&self, context: &Context<'a>) -> Option<ShownMove<'a>> {
        let open = context.controller.review()?;
        let index = self.chosen.unwrap_or_else(|| open.review.first_to_show());
        Some(ShownMove { open, note: open.review.notes.get(index)? })
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, Some(open)) = (context.text, context.controller.review()) else { return };
        let (shown, variant) = (self.shown(context), open.record.game().variant());
        let edges = HeaderAndFooter {
            title: tr!(text, "menu-review"),
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &self.shortcuts(shown.as_ref(), text),
            least_body: if self.list.is_some() {
                LEAST_BODY
            } else {
                BoardLayout::least_size(variant)
            },
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let Some(shown) = shown else {
            return frame.render_widget(CentredWords(tr!(text, "coach-no-moves")), body);
        };
        let numbers =
            context.look.numbers || self.line.as_ref().is_some_and(OpenLine::needs_wide_stones);
        let context = &Context { look: Look { numbers, ..context.look }, ..*context };
        let areas = layout_with_graph(&open.review, context.look, body);
        let panel_area = areas.as_ref().and_then(|(layout, _)| layout.panel);
        if let (Some(list), None) = (&self.list, panel_area) {
            return list.draw_alone(frame, shown.commands(context), body, clicks);
        }
        let Some((layout, graph_area)) = areas else { return };
        let mut panel = Panel::new(panel_area.unwrap_or_default().as_size());
        let sentences = match &self.line {
            Some(line) => line.draw(frame, context, layout.board, &mut panel),
            None => shown.draw(frame, context, layout.board, &mut panel),
        };
        let side = panel_area.unwrap_or_default();
        let rows =
            if self.list.is_some() { side.height } else { side.height.min(panel.height() + 1) };
        let is_clear = |graph: &Rect| !graph.intersects(Rect { height: rows, ..side });
        if let Some(area) = graph_area.filter(is_clear) {
            let graph = ReviewGraph { review: &open.review, shown: shown.note.index, text };
            frame.render_stateful_widget(graph, area, clicks);
        }
        match (&self.list, panel_area) {
            (Some(list), Some(area)) => {
                frame.render_stateful_widget(list.widget(shown.commands(context)), area, clicks);
            }
            (None, Some(area)) => frame.render_widget(panel, area),
            (_, None) => {}
        }
        let sentences = if panel_area.is_some() { shown.summary(text) } else { sentences };
        let status = StatusLine::fitting(&sentences, look::STRONG, text);
        frame.render_widget(status, layout.status);
    }

    fn shortcuts(&self, shown: Option<&ShownMove>, text: Texts) -> Vec<Shortcut> {
        let Some(shown) = shown else { return vec![(&keys::ESC, tr!(text, "key-back"))] };
        if self.list.is_some() {
            return command_list::shortcuts(text);
        }
        if let Some(line) = &self.line {
            return keys::applying([
                (&keys::ARROWS, tr!(text, "key-step"), true),
                (&keys::ENTER, tr!(text, "key-skip-forced"), !line.is_at_end()),
                (&keys::ANALYZE, tr!(text, "key-analyze"), true),
                (&keys::HELP, tr!(text, "key-help"), true),
                (&keys::ESC, tr!(text, "key-back"), true),
            ]);
        }
        keys::applying([
            (&keys::ARROWS, tr!(text, "key-step"), true),
            (&keys::ENTER, tr!(text, "key-retry"), shown.can_retry()),
            (&keys::ENTER, tr!(text, "key-to-the-lesson"), shown.key_move().is_some()),
            (&keys::PUNISHMENT, tr!(text, "key-why"), shown.has(LineKind::Punishment)),
            (&keys::DEEPER, tr!(text, "key-deeper"), shown.deeper().is_some()),
            (&keys::BETTER, tr!(text, "key-better"), shown.has(LineKind::Better)),
            (&keys::HELP, tr!(text, "key-help"), true),
            (&keys::ESC, tr!(text, "key-menu"), true),
        ])
    }
}

impl ShownMove<'_> {
    fn has(&self, kind: LineKind) -> bool {
        !kind.moves(self.note).is_empty()
    }

    fn can_retry(&self) -> bool {
        self.open.retry(self.note.index).is_some()
    }

    fn deeper(&self) -> Option<&Note> {
        self.open.review.deeper_mistake(self.note)
    }

    /// The key move, where Enter leads to it.
    fn key_move(&self) -> Option<&Note> {
        let key_move = self.open.review.key_move();
        key_move.filter(|key_move| key_move.index != self.note.index && !self.can_retry())
    }

    fn commands(&self, context: &Context) -> Commands {
        let text = context.text;
        command_list::applying([
            (Action::Review, tr!(text, "review-leave"), true),
            (Action::Confirm, tr!(text, "review-retry"), self.can_retry()),
            (Action::Confirm, tr!(text, "review-key-move"), self.key_move().is_some()),
            (Action::ShowPunishment, tr!(text, "line-punishment"), self.has(LineKind::Punishment)),
            (Action::ShowBetterWay, tr!(text, "line-better"), self.has(LineKind::Better)),
            (Action::GoDeeper, tr!(text, "review-deeper"), self.deeper().is_some()),
            (Action::New, tr!(text, "menu-new-game"), true),
            (Action::Help, tr!(text, "menu-help"), true),
            (Action::Quit, tr!(text, "menu-quit"), true),
            (Action::ToggleNumbers, command_list::numbering(context), true),
            (Action::Analyze, tr!(text, "analysis-title"), true),
            (Action::Copy, tr!(text, "menu-copy"), true),
        ])
    }

    fn summary(&self, text: Texts) -> Vec<String> {
        let review = &self.open.review;
        match review.is_finished() {
            true => text.review_summary(review),
            false => vec![tr!(text, "coach-reviewing", percent = review.percent_done())],
        }
    }

    /// Returns the sentences for a window with no panel.
    fn draw(
        &self,
        frame: &mut Frame,
        context: &Context,
        board: Rect,
        panel: &mut Panel,
    ) -> Vec<String> {
        let (text, note, OpenReview { record, review }) = (context.text, self.note, self.open);
        let (before, number) = (review.game.rewound(note.index), note.index + 1);
        let game = before.after(note.played);
        let highlighted = match note.oversight.is_some() || note.lesson().is_some() {
            true => note.cells_to_look_at(),
            false => Idea::of(&before, note.played).cells_with_danger(&game),
        };
        let advised = Some(note.advised()).filter(|advised| advised.len() <= MOST_MOVES_MARKED);
        let labels = advised.into_iter().flatten().map(|each| (each, Label::advised())).collect();
        frame.render_widget(
            &Board { labels, highlighted, ..Board::new(&game, context.look) },
            board,
        );

        let mut sentences = text.note(review, note);
        sentences.extend(text.ending(record).filter(|_| number == review.notes.len()));
        let position = tr!(text, "history-position", shown = number, all = review.notes.len());
        panel.paragraph(&position, look::STRONG);
        panel.played(text, game.variant(), note.mark, note.played, context.look);
        if let Some(verdict) = text.verdict(note) {
            let is_mild = note.oversight.is_none() && note.findings.fault == Some(Fault::Doubtful);
            panel.paragraph(verdict, if is_mild { look::CURSOR } else { look::BAD });
        }
        panel.paragraphs(sentences.iter().map(String::as_str));
        panel.comment(&record.tree, number);
        sentences[0] = tr!(text, "coach-about-move", number, words = &sentences[0]);
        sentences
    }
}
