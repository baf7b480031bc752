//! Where a board's cells lie on the screen.

use ratatui::layout::{Position, Rect, Size};

use super::square::PICTURE_HEIGHTS;
use crate::game::{Cell, Rules, Variant};
use crate::tui::widgets::area::{centred, columns};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(super) rules: Rules,
    /// The inside of one cell.
    pub(super) cell: Size,
    pub(super) ruling: Ruling,
    pub(super) has_coordinates: bool,
    origin: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    /// A dot for each free cell, and no lines.
    Dots,
    /// Lines between the cells.
    Open,
    /// Lines between the cells and around them.
    Framed,
}

impl Grid {
    /// Every way to draw a board, largest first. A character is about twice as tall as it is
    /// wide, so these cells look square.
    fn choices(variant: Variant, has_coordinates: bool) -> impl Iterator<Item = Self> {
        let rules = variant.grid();
        let heights = PICTURE_HEIGHTS.into_iter().chain([1]);
        let cells =
            heights.map(|height| Size::new(if height == 2 { 6 } else { 2 * height + 1 }, height));
        let ruled = cells.flat_map(|cell| [(cell, Ruling::Framed), (cell, Ruling::Open)]);
        let all = ruled.chain([(Size::new(1, 1), Ruling::Dots)]);
        all.map(move |(cell, ruling)| Self {
            rules,
            cell,
            ruling,
            has_coordinates,
            origin: Position::ORIGIN,
        })
    }

    /// The largest grid with coordinates that fits.
    pub(crate) fn largest(variant: Variant, room: Size) -> Option<Self> {
        Self::choices(variant, true).find(|grid| grid.fits(room))
    }

    /// The largest grid with no coordinates that fits.
    pub(super) fn largest_bare(variant: Variant, room: Size) -> Option<Self> {
        Self::choices(variant, false).find(|grid| grid.fits(room))
    }

    pub(crate) fn least_size(variant: Variant) -> Size {
        Self::choices(variant, true).last().map_or(Size::ZERO, |grid| grid.size())
    }

    pub(super) fn centred_in(self, area: Rect) -> Self {
        Self { origin: centred(area, self.size()).as_position(), ..self }
    }

    pub(crate) fn size(&self) -> Size {
        let (margin, pitch) = (self.margin(), self.pitch());
        let (right, bottom) = match self.ruling {
            Ruling::Open => (1, 1),
            Ruling::Dots | Ruling::Framed => (0, 0),
        };
        Size::new(
            margin.width + pitch.width * columns(self.rules.width()) - right,
            margin.height + pitch.height * columns(self.rules.height()) - bottom,
        )
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::from((self.origin, self.size()))
    }

    pub(crate) fn cell_area(&self, cell: Cell) -> Rect {
        let (margin, pitch) = (self.margin(), self.pitch());
        let x = self.origin.x + margin.width + pitch.width * columns(cell.column());
        let y = self.origin.y + margin.height + pitch.height * columns(cell.row());
        Rect::from((Position::new(x, y), self.cell))
    }

    pub(super) fn has_lines(&self) -> bool {
        self.ruling != Ruling::Dots
    }

    /// From one cell to the next.
    pub(super) fn pitch(&self) -> Size {
        Size::new(self.cell.width + 1, self.cell.height + u16::from(self.has_lines()))
    }

    pub(super) fn digits_of_rows(&self) -> usize {
        if self.rules.height() < 10 { 1 } else { 2 }
    }

    /// From the grid's corner to the inside of its first cell.
    fn margin(&self) -> Size {
        let numbers = columns(self.digits_of_rows()) + u16::from(self.has_lines());
        let (left, top) = if self.has_coordinates { (numbers, 1) } else { (0, 0) };
        match self.ruling {
            Ruling::Dots => Size::new(left + 1, top),
            Ruling::Open => Size::new(left, top),
            Ruling::Framed => Size::new(left + 1, top + 1),
        }
    }

    fn fits(&self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }
}
