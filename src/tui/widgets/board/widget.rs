//! A whole board, as large as its area allows.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::grid::{Grid, Ruling};
use super::label::Label;
use super::ruling::{Lattice, draw_coordinates, draw_link, draw_links};
use super::small_boards::{draw_small_boards, inside};
use super::square::{Emphasis, Square};
use crate::game::{AnyGame, Cell, Mark, Move, Place, Places};
use crate::tui::keys::Action;
use crate::tui::widgets::area::{ClickMap, render_lines, row_of};
use crate::tui::widgets::look::{self, Look};

pub(crate) struct Board<'a> {
    pub(crate) game: &'a AnyGame,
    pub(crate) look: Look,
    /// A board with a cursor also shows the digit that plays each free cell, where digits do.
    pub(crate) cursor: Option<Cell>,
    /// The moves of the piece that has been picked up.
    pub(crate) slides: Vec<Move>,
    pub(crate) labels: BTreeMap<Move, Label>,
    /// The cells that a hint rests on.
    pub(crate) highlighted: BTreeSet<Cell>,
}

/// A board with no coordinates and a caption under it, to choose by.
pub(crate) struct Preview<'a> {
    pub(crate) game: &'a AnyGame,
    pub(crate) caption: String,
    pub(crate) look: Look,
}

impl<'a> Board<'a> {
    pub(crate) fn new(game: &'a AnyGame, look: Look) -> Self {
        Self {
            game,
            look,
            cursor: None,
            slides: Vec::new(),
            labels: BTreeMap::new(),
            highlighted: BTreeSet::new(),
        }
    }

    fn grid_in(&self, area: Rect) -> Option<Grid> {
        Some(Grid::largest(self.game.variant(), area.as_size())?.centred_in(area))
    }

    fn draw(&self, grid: &Grid, buffer: &mut Buffer) {
        self.draw_lines(grid, buffer);
        draw_coordinates(grid, self.cursor, buffer);
        self.draw_cells(grid, buffer);
        for board in Places::ALL.iter() {
            if let Some(winner) = self.large_mark_of(board) {
                self.square(inside(grid, board)).mark(buffer, winner);
            }
        }
        for (&labelled, label) in &self.labels {
            let square = self.square(grid.label_area(labelled));
            match labelled {
                Move::Place(_) => square.annotate(buffer, label),
                // A bare minus sign would pass for part of the line.
                Move::Slide { .. } => {
                    square.write(buffer, &format!("{:^3}", label.sign), label.style.reversed())
                }
            }
        }
        self.draw_emphasis(grid, buffer);
    }

    fn draw_lines(&self, grid: &Grid, buffer: &mut Buffer) {
        match (self.game.small_boards(), grid.ruling) {
            (Some(boards), _) => {
                let target =
                    self.cursor.and_then(|cell| self.game.consequence(Move::Place(cell))?.sends_to);
                draw_small_boards(grid, boards, target, self.look.ascii, buffer);
            }
            (_, Ruling::Dots | Ruling::BoxedDots) => {}
            (_, Ruling::Open | Ruling::Framed) => {
                let is_framed = grid.ruling == Ruling::Framed;
                Lattice {
                    area: grid.lines_area(),
                    pitch: grid.pitch(),
                    is_framed,
                    is_dotted: false,
                }
                .draw(buffer);
            }
            (_, Ruling::Points(_)) => {
                draw_links(grid, buffer);
                for slide in &self.slides {
                    draw_link(grid, [slide.start(), slide.target()], look::GOOD, buffer);
                }
                // A piece covers the lines that meet under it.
                for cell in grid.rules.cells().filter(|&cell| self.game.mark_at(cell).is_some()) {
                    Clear.render(grid.cell_area(cell), buffer);
                }
            }
        }
    }

    fn draw_cells(&self, grid: &Grid, buffer: &mut Buffer) {
        let digits = (1..=9).filter_map(|digit| {
            Some((self.game.cell_for_digit(digit, Some(self.cursor?))?, digit))
        });
        let digits: BTreeMap<Cell, usize> = digits.collect();
        for cell in grid.rules.cells() {
            if self.labels.contains_key(&Move::Place(cell))
                || self.large_mark_of(Place::around(cell)).is_some()
            {
                continue;
            }
            let square = self.square(grid.cell_area(cell));
            match (self.game.mark_at(cell), digits.get(&cell)) {
                (Some(mark), _) if self.game.fading(mark) == Some(cell) => {
                    square.fading_mark(buffer, mark)
                }
                (Some(mark), _) => square.mark(buffer, mark),
                (None, Some(digit)) => square.write(buffer, &digit.to_string(), look::FAINT),
                (None, None) => square.write(buffer, self.sign_of_free(cell, grid), look::GRID),
            }
        }
    }

    /// A free cell needs a sign unless it has lines around it.
    fn sign_of_free(&self, cell: Cell, grid: &Grid) -> &'static str {
        let is_out_of_play = self
            .game
            .small_boards()
            .is_some_and(|boards| !boards.in_play.contains(Place::around(cell)));
        match grid.ruling {
            Ruling::Points(_) => "•",
            Ruling::Open | Ruling::Framed if !is_out_of_play => "",
            _ => "·",
        }
    }

    fn draw_emphasis(&self, grid: &Grid, buffer: &mut Buffer) {
        let square = |cell| self.square(grid.cell_area(cell));
        let shown_as = |cell| match self.large_mark_of(Place::around(cell)) {
            Some(_) => self.square(inside(grid, Place::around(cell))),
            None => square(cell),
        };
        let (winning, style) =
            (self.game.winning_cells(), look::of_mark(self.game.to_move().other()));
        if let Some(last) = self.game.last_move().filter(|_| winning.is_empty()) {
            shown_as(last.target()).emphasise(buffer, Emphasis::LastMove, style);
        }
        for cell in winning {
            shown_as(cell).emphasise(buffer, Emphasis::Winning, style);
        }
        for &cell in &self.highlighted {
            square(cell).emphasise(buffer, Emphasis::Highlighted, look::GOOD);
        }
        for slide in &self.slides {
            square(slide.start()).emphasise(buffer, Emphasis::Held, look::GOOD);
            square(slide.target()).emphasise(buffer, Emphasis::Reachable, look::GOOD);
        }
        if let Some(cursor) = self.cursor {
            square(cursor).emphasise(buffer, Emphasis::Cursor, look::CURSOR);
        }
    }

    /// A small board that is won is drawn as one mark, unless the coach points at its cells.
    fn large_mark_of(&self, board: Place) -> Option<Mark> {
        let winner = self.game.small_boards()?.winner_of(board)?;
        self.labels
            .keys()
            .all(|labelled| Place::around(labelled.target()) != board)
            .then_some(winner)
    }

    fn square(&self, area: Rect) -> Square {
        Square { area, ascii: self.look.ascii }
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if let Some(grid) = self.grid_in(area) {
            self.draw(&grid, buffer);
        }
    }
}

/// The same board, with cells that can be clicked.
impl StatefulWidget for &Board<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let Some(grid) = self.grid_in(area) else { return };
        self.draw(&grid, buffer);
        for cell in self.game.grid().cells() {
            let inside = grid.cell_area(cell);
            // A target of one character is hard to hit, so it takes in the gap to its right.
            clicks.add(Rect { width: inside.width.max(2), ..inside }, Action::Place(cell));
        }
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let leaving = |rows| {
            let room = Rect { height: area.height.saturating_sub(rows), ..area };
            Some(Grid::largest_bare(self.game.variant(), room.as_size())?.centred_in(room))
        };
        let mut caption_row = area.height / 2;
        if let Some(grid) = leaving(3).or_else(|| leaving(1)) {
            Board::new(self.game, self.look).draw(&grid, buffer);
            caption_row = grid.area().bottom() - area.y;
        }
        render_lines(
            [Line::raw(self.caption).centered()],
            row_of(area, caption_row.into()),
            buffer,
        );
    }
}
