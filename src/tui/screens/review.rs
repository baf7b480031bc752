//! The review screen: stepping through a game with the coach, and through the lines of a lesson.

use std::collections::BTreeMap;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;

use super::context::{Context, Response};
use super::header_and_footer::{HeaderAndFooter, Shortcut};
use super::review_graph::{self, ReviewGraph};
use crate::coach::{Fault, Note};
use crate::controller::{AnalysisStart, OpenReview, Request};
use crate::game::{AnyGame, Move, Variant};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, Label, Look, Panel, StatusLine, look};

const LONGEST_LIST: usize = 9;
/// A lower panel needs all its rows for words.
const LEAST_PANEL_WITH_GRAPH: u16 = 15;

#[derive(Default)]
pub(crate) struct ReviewScreen {
    /// The move that the player has stepped to. Until they do, the screen shows the key move.
    chosen: Option<usize>,
    /// The line that is on the board in place of the game, and how many of its moves.
    line: Option<(LineKind, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Better,
    Punishment,
}

/// The move that the screen is on, and what the review says of it.
struct ShownMove<'a> {
    open: &'a OpenReview,
    shown: usize,
    note: Option<&'a Note>,
}

impl ReviewScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let view = self.view(context)?;
        let kind = match action {
            Action::Hint => LineKind::Better,
            Action::ShowPunishment => LineKind::Punishment,
            Action::Analyze => {
                let start = match self.line {
                    Some((kind, steps)) => {
                        let before = view.start_of(kind);
                        let whole = AnalysisStart::new(before.after_all(view.line(kind)).into());
                        whole.showing(before.moves().len() + steps)
                    }
                    None => {
                        AnalysisStart::new(view.open.record.tree.clone()).showing(view.shown + 1)
                    }
                };
                return Some(Request::Analyze(start).into());
            }
            _ => return self.step(action, &view),
        };
        // The key that opens a line also closes it.
        let is_to_open =
            self.line.is_none_or(|(open, _)| open != kind) && !view.line(kind).is_empty();
        (self.line, self.chosen) = (is_to_open.then_some((kind, 1)), Some(view.shown));
        None
    }

    fn step(&mut self, action: Action, view: &ShownMove) -> Option<Response> {
        let (review, shown) = (&view.open.review, view.shown);
        let mut lessons = review.known().filter(|note| note.fault.is_some()).map(|note| note.index);
        match (action, &mut self.line) {
            (Action::Row(index), _) => (self.chosen, self.line) = (Some(index), None),
            (Action::Go(direction) | Action::Scroll(direction), Some((kind, steps))) => {
                *steps = 1 + direction.step(*steps - 1, view.line(*kind).len());
            }
            (Action::Confirm | Action::Back, Some(_)) => self.line = None,
            (Action::Go(Direction::Up), _) => {
                self.chosen = lessons.rfind(|&index| index < shown).or(self.chosen)
            }
            (Action::Go(Direction::Down), _) => {
                self.chosen = lessons.find(|&index| index > shown).or(self.chosen)
            }
            (Action::Go(direction) | Action::Scroll(direction), _) => {
                self.chosen = Some(direction.step(shown, review.notes.len()))
            }
            (Action::Confirm, _) if view.open.retry(shown).is_some() => {
                return Some(Request::Retry(shown).into());
            }
            (Action::Confirm, _) if view.open.key_move().is_some() => self.chosen = None,
            (Action::Confirm | Action::Back | Action::Review, _) => {
                return Some(Response::Close);
            }
            (Action::NewGame, _) => return Some(Request::NewGame.into()),
            _ => {}
        }
        None
    }

    fn view<'a>(&self, context: &Context<'a>) -> Option<ShownMove<'a>> {
        let open = context.controller.review()?;
        let last = open.review.notes.len().saturating_sub(1);
        let shown = self.chosen.or(open.key_move().map(|note| note.index)).unwrap_or(last);
        Some(ShownMove { open, shown, note: open.review.note(shown) })
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, Some(view)) = (context.text, self.view(context)) else { return };
        let (open, variant) = (view.open, view.open.record.game().variant());
        let edges = HeaderAndFooter {
            title: tr!(text, "menu-review"),
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &self.shortcuts(&view, text),
            least_body: BoardLayout::least_size(variant),
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        // Numbers of two digits need the wider stones that `#` has.
        let is_long_line = self.line.is_some_and(|(kind, _)| view.line(kind).len() > 9);
        let look = Look {
            numbers: context.look.numbers || (is_long_line && variant.has_stones()),
            ..context.look
        };
        let context = &Context { look, ..*context };
        let Some((layout, graph_area)) = layout_with_graph(variant, look, body) else { return };
        if let Some(area) = graph_area {
            let key_move = open.key_move().map(|note| note.index);
            let graph = ReviewGraph { review: &open.review, shown: view.shown, key_move };
            frame.render_stateful_widget(graph, area, clicks);
        }

        let mut panel = Panel::new(layout.panel.unwrap_or_default().as_size());
        let sentence = match self.line {
            Some((kind, steps)) => {
                view.draw_line(frame, kind, steps, context, layout.board, &mut panel)
            }
            None => view.draw_move(frame, context, layout.board, &mut panel),
        };
        let words = match layout.panel {
            Some(area) => {
                frame.render_widget(panel, area);
                view.summary(text)
            }
            None => sentence,
        };
        frame.render_widget(StatusLine::new(words, look::STRONG), layout.status);
    }

    fn shortcuts(&self, view: &ShownMove, text: Texts) -> Vec<Shortcut> {
        let has = |kind| !view.line(kind).is_empty();
        let can_retry = view.open.retry(view.shown).is_some();
        let is_at_game = self.line.is_none();
        let all = [
            (&keys::ARROWS, tr!(text, "key-step"), true),
            (
                &keys::ENTER,
                if can_retry { tr!(text, "key-retry") } else { tr!(text, "key-to-the-lesson") },
                is_at_game && (can_retry || view.open.key_move().is_some()),
            ),
            (&keys::HINT, tr!(text, "lesson-better"), is_at_game && has(LineKind::Better)),
            (&keys::PUNISHMENT, tr!(text, "lesson-why"), is_at_game && has(LineKind::Punishment)),
            (&keys::ANALYZE, tr!(text, "lesson-analyze"), true),
            (&keys::ESC, tr!(text, "key-back"), true),
        ];
        keys::applying(all)
    }
}

impl ShownMove<'_> {
    fn line(&self, kind: LineKind) -> &[Move] {
        match (self.note.and_then(|note| note.lesson.as_ref()), kind) {
            (Some(lesson), LineKind::Better) => &lesson.better_line,
            (Some(lesson), LineKind::Punishment) => &lesson.punishment,
            (None, _) => &[],
        }
    }

    fn start_of(&self, kind: LineKind) -> AnyGame {
        self.open.record.game().rewound(self.shown + usize::from(kind == LineKind::Punishment))
    }

    fn summary(&self, text: Texts) -> String {
        let (review, rated) = (&self.open.review, self.open.review.known().count());
        if rated < review.notes.len() {
            return tr!(text, "coach-reviewing", done = rated, all = review.notes.len());
        }
        text.review_summary(review, |mark| self.open.record.players.is_human(mark))
    }

    /// Returns the one sentence for a window with no panel, as `draw_line` does.
    fn draw_move(
        &self,
        frame: &mut Frame,
        context: &Context,
        board: Rect,
        panel: &mut Panel,
    ) -> String {
        let (text, game, moves) =
            (context.text, self.start_of(LineKind::Punishment), self.open.review.notes.len());
        let lesson = self.note.and_then(|note| note.lesson.as_ref());
        let better = self.note.map(Note::better).unwrap_or_default();
        let mut labels: BTreeMap<Move, Label> =
            better.iter().map(|&better| (better, Label::advised())).collect();
        labels.extend(
            lesson
                .and_then(|lesson| lesson.rescue)
                .map(|(rescue, _)| (rescue, Label::worth_a_try())),
        );
        let highlighted = lesson.map(|lesson| lesson.highlighted.clone()).unwrap_or_default();
        frame.render_widget(
            &Board { labels, highlighted, ..Board::new(&game, context.look) },
            board,
        );

        let sentences = match self.note {
            Some(note) => text.note(note, LONGEST_LIST),
            None if moves == 0 => return tr!(text, "coach-no-moves").to_owned(),
            None => vec![tr!(text, "coach-thinking").to_owned()],
        };
        panel.paragraph(
            &tr!(text, "history-position", shown = self.shown + 1, all = moves),
            look::STRONG,
        );
        if let Some(fault) = self.note.and_then(|note| note.fault) {
            panel.paragraph(
                text.fault(fault),
                if fault == Fault::Doubtful { look::CURSOR } else { look::BAD },
            );
        }
        let is_lesson_due = self.note.is_some_and(|note| note.fault.is_some() && !note.is_final);
        let legend = if better.is_empty() {
            tr!(text, "lesson-graph-legend")
        } else {
            tr!(text, "coach-legend-of-better")
        };
        panel.paragraphs(
            sentences
                .iter()
                .map(String::as_str)
                .chain(is_lesson_due.then_some(tr!(text, "coach-thinking"))),
        );
        panel.comment(&self.open.record.tree, self.shown + 1);
        panel.separate_paragraph(legend, look::FAINT);
        tr!(text, "coach-about-move", number = self.shown + 1, words = &sentences[0])
    }

    fn draw_line(
        &self,
        frame: &mut Frame,
        kind: LineKind,
        steps: usize,
        context: &Context,
        board: Rect,
        panel: &mut Panel,
    ) -> String {
        let (text, start, line) = (context.text, self.start_of(kind), self.line(kind));
        // The lesson can be replaced by one with a shorter line, if the review starts again.
        let Some((&played, earlier)) = line[..steps.min(line.len())].split_last() else {
            return String::new();
        };
        let before = start.after_all(earlier);
        let (game, numbered_from) = (before.after(played), Some(start.moves().len()));
        let highlighted = before.shape(played).map(|(_, marks)| marks).unwrap_or_default();
        frame.render_widget(
            &Board { highlighted, numbered_from, ..Board::new(&game, context.look) },
            board,
        );

        let (name, standing) = match kind {
            LineKind::Better => {
                (tr!(text, "lesson-better-line"), self.note.and_then(Note::value_before))
            }
            LineKind::Punishment => {
                (tr!(text, "lesson-punishment"), self.note.and_then(Note::value_after))
            }
        };
        let sentence = text.step(&before, played);
        panel.paragraph(name, look::GOOD);
        panel.paragraph(
            &tr!(text, "history-position", shown = earlier.len() + 1, all = line.len()),
            look::STRONG,
        );
        panel.separate_paragraph(&sentence, Style::new());
        if standing.is_none() {
            panel.separate_paragraph(tr!(text, "lesson-unproven-line"), look::FAINT);
        }
        sentence
    }
}

/// The graph goes under the board if that costs the board no size, and else under the panel.
fn layout_with_graph(
    variant: Variant,
    look: Look,
    body: Rect,
) -> Option<(BoardLayout, Option<Rect>)> {
    let (whole, rows) = (BoardLayout::new(variant, look, body)?, review_graph::ROWS);
    let shorter_body = Rect { height: body.height.saturating_sub(rows), ..body };
    if let Some(shorter) = BoardLayout::new(variant, look, shorter_body)
        && shorter.board.as_size() == whole.board.as_size()
        && shorter.panel.is_some() == whole.panel.is_some()
    {
        let below = Rect { height: shorter.status.height + rows, ..shorter.status };
        let [graph, status] = Layout::vertical([Length(rows), Fill(1)]).areas(below);
        return Some((BoardLayout { status, ..shorter }, Some(graph.inner(Margin::new(1, 0)))));
    }
    let Some(side) = whole.panel.filter(|panel| panel.height >= LEAST_PANEL_WITH_GRAPH) else {
        return Some((whole, None));
    };
    let [panel, graph] = Layout::vertical([Fill(1), Length(rows)]).spacing(1).areas(side);
    Some((BoardLayout { panel: Some(panel), ..whole }, Some(graph)))
}
