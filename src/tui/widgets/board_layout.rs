//! The layout of every screen with a full board: the board, a panel beside it, a status under both.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{Block, Padding};

use super::area::centred;
use super::board::Grid;
use super::look::Look;
use crate::game::Variant;

const LEAST_PANEL_WIDTH: u16 = 23;
const MOST_PANEL_WIDTH: u16 = 28;
/// The panel's height beside a board that is lower than this.
const LEAST_PANEL_HEIGHT: u16 = 16;
/// A panel this tall starts one row below the top of the board.
const LEAST_HEIGHT_TO_INDENT: u16 = 12;
const LEAST_GAP: u16 = 2;
const MOST_GAP: u16 = 6;
const MOST_STATUS_ROWS: u16 = 3;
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

    /// `None` if the board cannot fit.
    pub(crate) fn new(variant: Variant, look: Look, body: Rect) -> Option<Self> {
        // The status wraps in a narrow window, and a tall one can spare a blank row too, unless
        // that would cost a size of stones.
        let status_rows = match (body.width, body.height) {
            (_, 30..) if variant.has_stones() => 2,
            (_, 30..) => 3,
            (..78, _) => 2,
            _ => 1,
        };
        let size = largest_board(variant, look, body.as_size(), status_rows)?;

        let free = body.width - size.width;
        let has_panel = free >= LEAST_PANEL_WIDTH + LEAST_GAP;
        let gap = (free.saturating_sub(MOST_PANEL_WIDTH) / 3).clamp(LEAST_GAP, MOST_GAP);
        let (side_width, side_height) = if has_panel {
            let rows = body.height.saturating_sub(status_rows);
            (free.min(gap + MOST_PANEL_WIDTH), rows.min(LEAST_PANEL_HEIGHT))
        } else {
            (0, 0)
        };
        // The board takes the very middle if the panel still fits, and else they share it.
        let margin = if free / 2 >= side_width { free / 2 } else { (free - side_width) / 2 };
        let height = size.height.max(side_height);

        let used = centred(body, Size::new(body.width, height + MOST_STATUS_ROWS));
        let [upper, status] = Layout::vertical([Length(height), Fill(1)]).areas(used);
        let both = Rect { x: upper.x + margin, width: size.width + side_width, ..upper };
        let [board, side] = Layout::horizontal([Length(size.width), Fill(1)]).areas(both);
        let padding = Padding::new(gap, 0, u16::from(height >= LEAST_HEIGHT_TO_INDENT), 0);
        Some(Self {
            board: Rect { height: size.height, ..board },
            panel: has_panel.then(|| Block::new().padding(padding).inner(side)),
            status,
        })
    }
}

/// A board grows in steps, which no `Constraint` can say. Rather than lose the panel, it takes rows
/// from the status.
fn largest_board(variant: Variant, look: Look, body: Size, status_rows: u16) -> Option<Size> {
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
    Some(rooms.into_iter().find_map(fitting).filter(|_| body.width >= LEAST_WIDTH)?.size())
}
