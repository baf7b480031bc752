//! The review screen: stepping through a game with the coach, and through the lines of a lesson.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::context::{Command, Context};
use super::review_graph::{self, ReviewGraph};
use super::surround::{Shortcut, Surround};
use crate::coach::{Fault, Note};
use crate::controller::{OpenReview, Request};
use crate::game::{AnyGame, Move};
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, Label, Look, Panel, look};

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

/// What the screen is about at one moment.
struct View<'a> {
    open: &'a OpenReview,
    shown: usize,
    note: Option<&'a Note>,
}

impl ReviewScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let view = self.view(context)?;
        let kind = match action {
            Action::Request(Request::Hint) => LineKind::Better,
            Action::ShowPunishment => LineKind::Punishment,
            Action::Request(Request::Analyze) => {
                let (tree, moves) = match self.line {
                    Some((kind, steps)) => (
                        view.start_of(kind).after_all(view.line(kind)).into(),
                        view.start_of(kind).moves().len() + steps,
                    ),
                    None => (view.open.record.tree.clone(), view.shown + 1),
                };
                return Some(Request::AnalyzeFrom(tree, moves).into());
            }
            _ => return self.step(action, &view),
        };
        // The key that opens a line also closes it.
        let is_to_open =
            self.line.is_none_or(|(open, _)| open != kind) && !view.line(kind).is_empty();
        (self.line, self.chosen) = (is_to_open.then_some((kind, 1)), Some(view.shown));
        None
    }

    fn step(&mut self, action: Action, view: &View) -> Option<Command> {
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
            (Action::Confirm | Action::Back | Action::Request(Request::Review), _) => {
                return Some(Command::Close);
            }
            (Action::Request(request @ Request::NewGame), _) => {
                return Some(request.clone().into());
            }
            _ => {}
        }
        None
    }

    fn view<'a>(&self, context: &Context<'a>) -> Option<View<'a>> {
        let open = context.controller.review()?;
        let last = open.review.notes.len().saturating_sub(1);
        let shown = self.chosen.or(open.key_move().map(|note| note.index)).unwrap_or(last);
        Some(View { open, shown, note: open.review.note(shown) })
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, view) = (context.text, self.view(context)?);
        let (open, variant) = (view.open, view.open.record.game().variant());
        let surround = Surround {
            title: tr!(text, "menu-review"),
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &self.shortcuts(&view, text),
            least_body: BoardLayout::least_size(variant),
        };
        let body = surround.render(context, area, buffer, clicks)?;
        // Numbers of two digits need the wider stones that `#` has.
        let is_long_line = self.line.is_some_and(|(kind, _)| view.line(kind).len() > 9);
        let look = Look {
            numbers: context.look.numbers || (is_long_line && variant.has_stones()),
            ..context.look
        };
        let context = &Context { look, ..*context };
        let (layout, graph) =
            layout_with_graph(body, |body| BoardLayout::new(variant, look, body))?;
        if let Some(area) = graph {
            let key_move = open.key_move().map(|note| note.index);
            ReviewGraph { review: &open.review, shown: view.shown, key_move }
                .render(area, buffer, clicks);
        }

        let mut panel = Panel::new(layout.panel.unwrap_or_default().as_size());
        let sentence = match self.line {
            Some((kind, steps)) => {
                view.render_line(kind, steps, context, layout.board, &mut panel, buffer)
            }
            None => view.render_move(context, layout.board, &mut panel, buffer),
        };
        let words = match layout.panel {
            Some(area) => {
                panel.render(area, buffer);
                view.summary(text)
            }
            None => sentence,
        };
        layout.render_status(&words, look::STRONG, buffer);
        Some(())
    }

    fn shortcuts(&self, view: &View, text: Texts) -> Vec<Shortcut> {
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

impl View<'_> {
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

    /// Returns the one sentence for a window with no panel, as `render_line` does.
    fn render_move(
        &self,
        context: &Context,
        board: Rect,
        panel: &mut Panel,
        buffer: &mut Buffer,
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
        Widget::render(
            &Board { labels, highlighted, ..Board::new(&game, context.look) },
            board,
            buffer,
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

    fn render_line(
        &self,
        kind: LineKind,
        steps: usize,
        context: &Context,
        board: Rect,
        panel: &mut Panel,
        buffer: &mut Buffer,
    ) -> String {
        let (text, start, line) = (context.text, self.start_of(kind), self.line(kind));
        // The lesson can be replaced by one with a shorter line, if the review starts again.
        let Some((&played, earlier)) = line[..steps.min(line.len())].split_last() else {
            return String::new();
        };
        let before = start.after_all(earlier);
        let (game, numbered_from) = (before.after(played), Some(start.moves().len()));
        let highlighted = before.shape(played).map(|(_, marks)| marks).unwrap_or_default();
        Widget::render(
            &Board { highlighted, numbered_from, ..Board::new(&game, context.look) },
            board,
            buffer,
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
    body: Rect,
    lay_out: impl Fn(Rect) -> Option<BoardLayout>,
) -> Option<(BoardLayout, Option<Rect>)> {
    let (mut whole, rows) = (lay_out(body)?, review_graph::ROWS);
    let shorter = lay_out(Rect { height: body.height.saturating_sub(rows), ..body });
    if let Some(mut layout) = shorter.filter(|shorter| {
        shorter.board.as_size() == whole.board.as_size()
            && shorter.panel.is_some() == whole.panel.is_some()
    }) {
        let graph = Rect { x: body.x + 1, width: body.width - 2, y: layout.status.y, height: rows };
        layout.status.y += rows;
        return Some((layout, Some(graph)));
    }
    let graph =
        whole.panel.as_mut().filter(|panel| panel.height >= LEAST_PANEL_WITH_GRAPH).map(|panel| {
            panel.height -= rows + 1;
            Rect { y: panel.bottom() + 1, height: rows, ..*panel }
        });
    Some((whole, graph))
}
