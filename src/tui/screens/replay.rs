//! Stepping through a stored game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::context::{Command, Context};
use super::surround::Surround;
use crate::controller::Request;
use crate::game::Variant;
use crate::game::notation::write_list;
use crate::store::Stored;
use crate::text::{tr, width};
use crate::tui::keys::{self, Action};
use crate::tui::widgets::{Board, BoardLayout, ClickMap, Panel, look};

pub(crate) struct ReplayScreen {
    stored: Stored,
    /// How many of its moves are on the board.
    shown: usize,
}

impl ReplayScreen {
    pub(super) fn new(stored: Stored) -> Self {
        Self { shown: stored.record.game().moves().len(), stored }
    }

    pub(super) fn variant(&self) -> Variant {
        self.stored.record.game().variant()
    }

    pub(super) fn handle(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Go(direction) | Action::Scroll(direction) => {
                self.shown =
                    direction.step(self.shown, self.stored.record.game().moves().len() + 1);
                None
            }
            Action::Confirm => Some(Request::Resume(self.stored.clone(), self.shown).into()),
            Action::Request(Request::Review) => {
                Some(Request::ReviewStored(self.stored.clone()).into())
            }
            Action::Request(Request::Analyze) => {
                Some(Request::AnalyzeStored(self.stored.clone(), self.shown).into())
            }
            Action::Back => Some(Command::Close),
            _ => None,
        }
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, record) = (context.text, &self.stored.record);
        let (variant, moves) = (record.game().variant(), record.game().moves());
        let enter =
            if record.is_over() { tr!(text, "key-from-here") } else { tr!(text, "key-carry-on") };
        let surround = Surround {
            title: tr!(text, "menu-history"),
            subtitle: &text.variant(variant),
            shortcuts: &[
                (&keys::ARROWS, tr!(text, "key-step")),
                (&keys::ENTER, enter),
                (&keys::REVIEW, tr!(text, "key-review")),
                (&keys::ANALYZE, tr!(text, "lesson-analyze")),
                (&keys::ESC, tr!(text, "key-back")),
            ],
            least_body: BoardLayout::least_size(variant),
        };
        let layout = BoardLayout::new(
            variant,
            context.look,
            surround.render(context, area, buffer, clicks)?,
        )?;

        let game = record.game().rewound(self.shown);
        Board::new(&game, context.look).render(layout.board, buffer);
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
            panel.render(area, buffer);
        }
        let position = tr!(text, "history-position", shown = self.shown, all = moves.len());
        let with_list = format!("{position}   --moves \"{}\"", write_list(moves));
        let has_room = width(&with_list) <= layout.status.width.into() && game.start().is_usual();
        layout.render_status(if has_room { &with_list } else { &position }, Style::new(), buffer);
        Some(())
    }
}
