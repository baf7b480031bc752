//! The layout of every screen with a full board: the board, a panel beside it, a status under both.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Grid;
use super::{Canvas, centred, row_of};
use crate::game::Rules;
use crate::text::wrap;

const LEAST_PANEL: u16 = 22;
const WIDEST_PANEL: u16 = 28;
/// The panel's height beside a board that is lower than this.
const LOWEST_PANEL: u16 = 16;
const LEAST_GAP: u16 = 2;
const LEAST_WIDTH: u16 = 24;

pub(in crate::tui) struct Stage {
    pub(in crate::tui) grid: Grid,
    pub(in crate::tui) panel: Option<Rect>,
    pub(in crate::tui) status: Rect,
}

impl Stage {
    pub(in crate::tui) fn least_size(rules: Rules) -> Size {
        let grid = Grid::least_size(rules);
        Size::new(grid.width.max(LEAST_WIDTH), grid.height + 1)
    }

    /// `None` if the board cannot fit.
    pub(in crate::tui) fn new(rules: Rules, body: Rect) -> Option<Self> {
        // Rows for the status, which wraps in a narrow window. A tall one can spare some air too.
        let spare = match (body.width, body.height) {
            (_, 30..) => 3,
            (..78, _) => 2,
            _ => 1,
        };
        let beside_panel = body.width.saturating_sub(LEAST_PANEL + LEAST_GAP);
        let rooms =
            [(beside_panel, spare), (beside_panel, 1), (body.width, spare), (body.width, 1)];
        let fitting = |(width, rows)| {
            Grid::largest(rules, Size::new(width, body.height.saturating_sub(rows)))
        };
        let grid = rooms.into_iter().find_map(fitting).filter(|_| body.width >= LEAST_WIDTH)?;

        let size = grid.size();
        let free = body.width - size.width;
        let has_panel = size.width <= beside_panel;
        let gap = (free.saturating_sub(WIDEST_PANEL) / 3).clamp(LEAST_GAP, 6);
        let beside = if has_panel { free.min(gap + WIDEST_PANEL) } else { 0 };
        // The board takes the very middle if the panel still fits, and else they share it.
        let x = body.x + if free / 2 >= beside { free / 2 } else { (free - beside) / 2 };

        let lowest =
            if has_panel { LOWEST_PANEL.min(body.height.saturating_sub(spare)) } else { 0 };
        let height = size.height.max(lowest);
        let below = (body.height - height).min(3);
        let y = centred(body, Size::new(0, height + below)).y;
        let indent = u16::from(height > LEAST_PANEL / 2);
        let panel = || Rect::new(x + size.width + gap, y + indent, beside - gap, height - indent);
        Some(Self {
            grid: grid.at(Position::new(x, y)),
            panel: has_panel.then(panel),
            status: Rect { y: y + height, height: below, ..body },
        })
    }

    /// Where a status of one line goes.
    pub(in crate::tui) fn status_row(&self) -> Rect {
        row_of(self.status, usize::from(self.status.height > 1))
    }

    pub(in crate::tui) fn say(&self, canvas: &mut Canvas, sentences: &str, style: Style) {
        let lines = wrap(sentences, self.status.width.into());
        let air = (lines.len() < self.status.height.into()).then(String::new);
        canvas.lines(
            air.into_iter().chain(lines).map(|line| Line::styled(line, style).centered()),
            self.status,
        );
    }
}
