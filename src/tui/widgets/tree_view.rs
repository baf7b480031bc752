//! A tree of moves under a heading. A click goes to a move, or on the heading to the start.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::area::{ClickMap, columns, render_lines, row_of};
use super::look;
use crate::game::MoveTree;
use crate::text::{TreeRow, TreeWindow, tree_rows};
use crate::tui::keys::{Action, AnalysisAction};

pub(crate) struct TreeView<'a> {
    pub(crate) tree: &'a MoveTree,
    pub(crate) heading: &'a str,
}

impl StatefulWidget for TreeView<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        if area.is_empty() || self.tree.nodes().is_empty() {
            return;
        }
        let TreeWindow { rows, has_more_above, has_more_below } =
            tree_rows(self.tree, area.width.into(), usize::from(area.height - 1));
        let signs = [(has_more_above, " ▲"), (has_more_below, " ▼")].into_iter();
        let more: String = signs.filter_map(|(applies, sign)| applies.then_some(sign)).collect();
        let mut lines = vec![Line::from(vec![
            Span::styled(self.heading, look::STRONG),
            Span::styled(more, look::FAINT),
        ])];
        let variant = self.tree.game().variant();
        clicks.add(row_of(area, 0), Action::InAnalysis(AnalysisAction::GoToStart));
        for TreeRow { indent, moves, end } in rows {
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
