//! The layout of every screen with a full board: the board, a panel beside it, a status under both.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::area::{centred, render_lines};
use super::board::Grid;
use super::look::Look;
use crate::game::Variant;
use crate::text::wrap;

const LEAST_PANEL_WIDTH: u16 = 23;
const MOST_PANEL_WIDTH: u16 = 28;
/// The panel's height beside a board that is lower than this.
const LEAST_PANEL_HEIGHT: u16 = 16;
/// A panel this tall starts one row below the top of the board.
const LEAST_HEIGHT_TO_INDENT: u16 = 12;
const LEAST_GAP: u16 = 2;
const LEAST_WIDTH: u16 = 24;

pub(crate) struct BoardLayout {
    pub(crate) board: Rect,
    pub(crate) panel: Option<Rect>,
    pub(crate) status: Rect,
}

impl BoardLayout {
    pub(crate) fn least_size(variant: Variant) -> Size {
        let grid = Grid::least_size(variant);
        Size::new(grid.width.max(LEAST_WIDTH), grid.height + 1)
    }

    /// `None` if the board cannot fit. A board grows in steps, which no `Constraint` can say.
    pub(crate) fn new(variant: Variant, look: Look, body: Rect) -> Option<Self> {
        // The status wraps in a narrow window, and a tall one can spare a blank row too.
        let status_rows = match (body.width, body.height) {
            (_, 30..) => 3,
            (..78, _) => 2,
            _ => 1,
        };
        let beside_panel = body.width.saturating_sub(LEAST_PANEL_WIDTH + LEAST_GAP);
        let rooms = [
            (beside_panel, status_rows),
            (beside_panel, 1),
            (body.width, status_rows),
            (body.width, 1),
        ];
        let fitting = |(width, rows)| {
            Grid::largest(variant, look, Size::new(width, body.height.saturating_sub(rows)))
        };
        let size =
            rooms.into_iter().find_map(fitting).filter(|_| body.width >= LEAST_WIDTH)?.size();

        let free = body.width - size.width;
        let has_panel = size.width <= beside_panel;
        let gap = (free.saturating_sub(MOST_PANEL_WIDTH) / 3).clamp(LEAST_GAP, 6);
        let beside = if has_panel { free.min(gap + MOST_PANEL_WIDTH) } else { 0 };
        // The board takes the very middle if the panel still fits, and else they share it.
        let x = body.x + if free / 2 >= beside { free / 2 } else { (free - beside) / 2 };

        let lowest = if has_panel {
            LEAST_PANEL_HEIGHT.min(body.height.saturating_sub(status_rows))
        } else {
            0
        };
        let height = size.height.max(lowest);
        let below = (body.height - height).min(3);
        let y = centred(body, Size::new(0, height + below)).y;
        let indent = u16::from(height >= LEAST_HEIGHT_TO_INDENT);
        let panel = || Rect::new(x + size.width + gap, y + indent, beside - gap, height - indent);
        Some(Self {
            board: Rect::new(x, y, size.width, size.height),
            panel: has_panel.then(panel),
            status: Rect { y: y + height, height: below, ..body },
        })
    }

    pub(crate) fn render_status(&self, sentences: &str, style: Style, buffer: &mut Buffer) {
        let lines = wrap(sentences, self.status.width.into());
        let blank = (lines.len() < self.status.height.into()).then(String::new);
        let lines = blank.into_iter().chain(lines).map(|line| Line::styled(line, style).centered());
        render_lines(lines, self.status, buffer);
    }
}
