//! Where a board's cells lie on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::pictures::MARKS;
use crate::game::{BoardKind, Cell, Move, Place, Rules, Variant};
use crate::tui::widgets::area::{centred, columns};
use crate::tui::widgets::look::Look;

/// The size of a stone's cell, and the way from one stone to the next. A cell has an odd number of
/// rows, so that it has a middle one, and may share its edges with its neighbours.
const STONE_SIZES: [(Size, Size); 5] = [
    (Size::new(11, 5), Size::new(10, 5)),
    (Size::new(7, 3), Size::new(6, 3)),
    (Size::new(5, 3), Size::new(5, 2)),
    (NUMBERED_STONE, NUMBERED_STONE),
    (Size::new(1, 1), Size::new(2, 1)),
];
/// This one is not square, and is only for keeping move numbers apart.
const NUMBERED_STONE: Size = Size::new(3, 1);

/// The height of a point's cell, and the rows from one point to the next.
const POINT_HEIGHTS: [(u16, u16); 9] =
    [(11, 18), (9, 16), (9, 12), (7, 12), (5, 10), (5, 7), (3, 6), (1, 4), (1, 2)];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    variant: Variant,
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
    /// Dots, with a line around each three by three of them.
    BoxedDots,
    /// Lines between the cells.
    Open,
    /// Lines between the cells and around them.
    Framed,
    /// Lines through the cells' centres, which are this many rows apart.
    Points(u16),
    /// Lines that cross at the cells' centres, which are this far apart.
    Crossings(Size),
}

impl Grid {
    /// Every way to draw a board, largest first. A character is about twice as tall as it is
    /// wide, so these cells look square.
    fn choices(variant: Variant, look: Look) -> impl Iterator<Item = Self> {
        let square = |height| Size::new(if height == 2 { 6 } else { 2 * height + 1 }, height);
        let cells = MARKS.heights.iter().copied().chain([1]).map(square);
        let all: Vec<(Size, Ruling)> = match variant.board() {
            BoardKind::JoinedPoints => {
                POINT_HEIGHTS.map(|(height, rows)| (square(height), Ruling::Points(rows))).into()
            }
            BoardKind::NineBoards => cells
                .map(|cell| (cell, Ruling::Framed))
                .chain([(Size::new(1, 1), Ruling::BoxedDots)])
                .collect(),
            BoardKind::Chosen(_) if variant.has_stones() => {
                let sizes = STONE_SIZES
                    .into_iter()
                    .filter(|&(cell, _)| look.numbers || cell != NUMBERED_STONE);
                sizes.map(|(cell, pitch)| (cell, Ruling::Crossings(pitch))).collect()
            }
            BoardKind::Chosen(_) | BoardKind::NineCells => {
                let ruled = cells.flat_map(|cell| [(cell, Ruling::Framed), (cell, Ruling::Open)]);
                ruled.chain([(Size::new(1, 1), Ruling::Dots)]).collect()
            }
        };
        let (rules, origin) = (variant.grid(), Position::ORIGIN);
        all.into_iter().map(move |(cell, ruling)| Self {
            variant,
            rules,
            cell,
            ruling,
            has_coordinates: true,
            origin,
        })
    }

    /// The largest grid with coordinates that fits.
    pub(crate) fn largest(variant: Variant, look: Look, room: Size) -> Option<Self> {
        Self::choices(variant, look).find(|grid| grid.fits(room))
    }

    /// The largest grid with no coordinates that fits.
    pub(super) fn largest_bare(variant: Variant, look: Look, room: Size) -> Option<Self> {
        let bare = |grid| Self { has_coordinates: false, ..grid };
        Self::choices(variant, look).map(bare).find(|grid| grid.fits(room))
    }

    pub(crate) fn least_size(variant: Variant) -> Size {
        Self::choices(variant, Look::default()).last().map_or(Size::ZERO, |grid| grid.size())
    }

    pub(super) fn centred_in(self, area: Rect) -> Self {
        Self { origin: centred(area, self.size()).as_position(), ..self }
    }

    pub(crate) fn size(&self) -> Size {
        self.area().as_size()
    }

    pub(crate) fn area(&self) -> Rect {
        let lines = self.lines_area();
        Rect::from((
            self.origin,
            Size::new(lines.right() - self.origin.x, lines.bottom() - self.origin.y),
        ))
    }

    pub(crate) fn cell_area(&self, cell: Cell) -> Rect {
        let row = self.variant.row_drawn_at(cell.row());
        let (column, row) = (columns(cell.column()), columns(row));
        let (pitch, border) = (self.pitch(), self.border());
        let numbers = columns(self.digits_of_rows())
            + u16::from(
                self.cell.width > 1 && !self.has_large_stones() || self.ruling == Ruling::BoxedDots,
            );
        let (left, top) = if self.has_coordinates { (numbers, 1) } else { (0, 0) };
        let mut x = self.origin.x + left + border.horizontal + pitch.width * column;
        let mut y = self.origin.y + top + border.vertical + pitch.height * row;
        if self.ruling == Ruling::BoxedDots {
            (x, y) = (x + column / 3 * border.horizontal, y + row / 3 * border.vertical);
        }
        Rect::from((Position::new(x, y), self.cell))
    }

    /// Where a cell's signs go. On a board with large stones, that is the middle of one.
    pub(super) fn face_of(&self, cell: Cell) -> Rect {
        let Position { x, y } = self.centre_of(cell);
        if self.has_large_stones() { Rect::new(x - 1, y, 3, 1) } else { self.cell_area(cell) }
    }

    pub(super) fn has_large_stones(&self) -> bool {
        matches!(self.ruling, Ruling::Crossings(pitch) if pitch.height > 1)
    }

    /// The cells and the frame around them, without the coordinates.
    pub(super) fn lines_area(&self) -> Rect {
        self.around([0, self.rules.area() - 1].map(|index| self.rules.cell(index)))
    }

    /// One of nine small boards, with the lines around it.
    pub(super) fn small_board_area(&self, board: Place) -> Rect {
        self.around(board.corners())
    }

    /// Where a move's label goes: in its cell, or half way along its slide.
    pub(super) fn label_area(&self, labelled: Move) -> Option<Rect> {
        Some(match labelled {
            Move::Pass => return None,
            Move::Place(cell) => self.face_of(cell),
            Move::Slide { from, to } => {
                let (from, to) = (self.centre_of(from), self.centre_of(to));
                // Rounding towards the free point keeps it on the line, and clear of the piece.
                let rows = (self.pitch().height / 2) as i16;
                let back = |to: u16, from: u16, steps: i16| {
                    to.saturating_add_signed(steps * from.cmp(&to) as i16)
                };
                Rect::new(back(to.x, from.x, 2 * rows) - 1, back(to.y, from.y, rows), 3, 1)
            }
        })
    }

    pub(super) fn centre_of(&self, cell: Cell) -> Position {
        let area = self.cell_area(cell);
        Position::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
    }

    /// From one cell to the next.
    pub(super) fn pitch(&self) -> Size {
        match self.ruling {
            Ruling::Dots | Ruling::BoxedDots => Size::new(self.cell.width + 1, self.cell.height),
            Ruling::Open | Ruling::Framed => Size::new(self.cell.width + 1, self.cell.height + 1),
            Ruling::Points(rows) => Size::new(2 * rows, rows),
            Ruling::Crossings(pitch) => pitch,
        }
    }

    pub(super) fn digits_of_rows(&self) -> usize {
        if self.rules.height() < 10 { 1 } else { 2 }
    }

    /// What the grid takes beyond its outermost cells.
    fn border(&self) -> Margin {
        match self.ruling {
            Ruling::Dots => Margin::new(1, 0),
            Ruling::BoxedDots => Margin::new(2, 1),
            Ruling::Crossings(_) => Margin::new(u16::from(self.cell.width == 1), 0),
            Ruling::Open | Ruling::Points(_) => Margin::new(0, 0),
            Ruling::Framed => Margin::new(1, 1),
        }
    }

    fn around(&self, [first, last]: [Cell; 2]) -> Rect {
        self.cell_area(first).union(self.cell_area(last)).outer(self.border())
    }

    fn fits(&self, room: Size) -> bool {
        let size = self.size();
        size.width <= room.width && size.height <= room.height
    }
}
