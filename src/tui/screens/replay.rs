//! Stepping through a stored game.

use ratatui::Frame;
use ratatui::style::Style;

use super::context::{Context, Response};
use super::header_and_footer::HeaderAndFooter;
use crate::controller::{AnalysisStart, Request};
use crate::play::Record;
use crate::store::Stored;
use crate::text::tr;
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, Panel, StatusLine, look};

pub(crate) struct ReplayScreen {
    stored: Stored,
    /// How many of its moves are on the board.
    shown: usize,
}

impl ReplayScreen {
    pub(super) fn new(stored: Stored) -> Self {
        Self { shown: stored.record.game().moves().len(), stored }
    }

    pub(super) fn record(&self) -> &Record {
        &self.stored.record
    }

    pub(super) fn handle(&mut self, action: Action) -> Option<Response> {
        match action {
            Action::Go(direction) | Action::Scroll(direction) => {
                self.shown =
                    direction.step(self.shown, self.stored.record.game().moves().len() + 1);
                None
            }
            Action::Confirm => Some(
                Request::Resume { stored: self.stored.clone(), moves_shown: self.shown }.into(),
            ),
            Action::Review => Some(Request::ReviewStored(self.stored.clone()).into()),
            Action::Analyze => {
                let start = AnalysisStart::stored(self.stored.clone()).showing(self.shown);
                Some(Request::Analyze(start).into())
            }
            Action::Back => Some(Response::Close),
            _ => None,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, record) = (context.text, &self.stored.record);
        let (variant, moves) = (record.game().variant(), record.game().moves());
        let enter =
            if record.is_over() { tr!(text, "key-from-here") } else { tr!(text, "key-carry-on") };
        let edges = HeaderAndFooter {
            title: tr!(text, "menu-history"),
            subtitle: &text.variant(variant),
            shortcuts: &[
                (&keys::ARROWS, tr!(text, "key-step")),
                (&keys::ENTER, enter),
                (&keys::REVIEW, tr!(text, "key-review")),
                (&keys::ANALYZE, tr!(text, "key-analyze")),
                (&keys::COPY, tr!(text, "key-copy")),
                (&keys::ESC, tr!(text, "key-back")),
            ],
            least_body: BoardLayout::least_size(variant),
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let Some(layout) = BoardLayout::new(variant, context.look, body) else { return };

        let game = record.game().rewound(self.shown);
        frame.render_widget(&Board::new(&game, context.look), layout.board);
        if let Some(area) = layout.panel {
            let mut panel = Panel::new(area.as_size());
            panel.players(text, record, &game, context.look);
            panel.paragraph(
                text.result(record).as_deref().unwrap_or(tr!(text, "history-unfinished")),
                look::STRONG,
            );
            panel.paragraph(&text.ending(record).unwrap_or_default(), Style::new());
            panel.gap();
            panel.moves(text, record.game(), self.shown);
            frame.render_widget(panel, area);
        }
        let position = tr!(text, "history-position", shown = self.shown, all = moves.len());
        frame.render_widget(StatusLine::new(position, Style::new()), layout.status);
    }
}
