//! A tree of moves under a heading. A click goes to a move, or on the heading to the start.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::area::{ClickMap, columns, render_lines, row_of};
use super::look;
use crate::game::MoveTree;
use crate::text::{TreeRow, tree_rows};
use crate::tui::keys::{Action, AnalysisAction};

pub(crate) struct TreeView<'a> {
    pub(crate) tree: &'a MoveTree,
    pub(crate) heading: &'a str,
}

impl TreeView<'_> {
    pub(crate) fn rows_needed(tree: &MoveTree, room: Size) -> u16 {
        match rows_within(tree, room).len() {
            0 => 0,
            rows => columns(rows + 1),
        }
    }
}

impl StatefulWidget for TreeView<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        if area.is_empty() {
            return;
        }
        let (variant, mut lines) =
            (self.tree.game().variant(), vec![Line::styled(self.heading, look::STRONG)]);
        clicks.add(row_of(area, 0), Action::InAnalysis(AnalysisAction::GoToStart));
        for TreeRow { indent, moves, end } in rows_within(self.tree, area.as_size()) {
            let (row, mut line) =
                (row_of(area, lines.len()), Line::from(Span::styled(indent, look::FAINT)));
            for entry in moves {
                let target = Rect {
                    x: row.x + columns(line.width()),
                    width: columns(entry.words.len()),
                    ..row
                };
                clicks.add(
                    target.intersection(row),
                    Action::InAnalysis(AnalysisAction::GoTo(entry.place)),
                );
                let style = look::of_moves(entry.mover, variant);
                let is_here = self.tree.here() == Some(entry.place);
                line.push_span(Span::styled(
                    entry.words,
                    if is_here { look::CURSOR } else { style },
                ));
            }
            lines.push(line + Span::styled(end, look::FAINT));
        }
        render_lines(lines, area, buffer);
    }
}

fn rows_within(tree: &MoveTree, room: Size) -> Vec<TreeRow> {
    tree_rows(tree, room.width.into(), room.height.saturating_sub(1).into())
}
