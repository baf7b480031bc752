//! A whole board, as large as its area allows. It is drawn in layers, from the lines up.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::go_board::draw_go_board;
use super::grid::{Grid, Ruling};
use super::label::Label;
use super::large_stones::LargeStone;
use super::motion::{Motion, Mover};
use super::pictures::Pictures;
use super::ruling::{Lattice, draw_coordinates, draw_link, draw_links};
use super::small_boards::{draw_small_boards, inside};
use super::square::{Emphasis, Square};
use super::stroke::Stroke;
use crate::game::{AnyGame, Cell, Mark, Move, Place, Places};
use crate::tui::keys::Action;
use crate::tui::widgets::area::ClickMap;
use crate::tui::widgets::look::{self, Look};
use crate::tui::widgets::wood::paint_wood;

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
    /// The marks from this move on show their numbers, which start again from 1.
    pub(crate) numbered_from: Option<usize>,
    /// So many of the first moves only put the marks in place, and none is shown as the last move.
    pub(crate) moves_set_up: usize,
    pub(crate) motion: Motion,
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
            numbered_from: look.numbers.then_some(0),
            moves_set_up: 0,
            motion: Motion::AT_REST,
        }
    }

    pub(super) fn draw(&self, grid: &Grid, buffer: &mut Buffer) {
        self.draw_lines(grid, buffer);
        draw_coordinates(grid, self.cursor, buffer);
        self.draw_free_cells(grid, buffer);
        let winning = self.game.winning_cells();
        let large_stones = self.large_stones(grid, &winning);
        for stone in &large_stones {
            stone.draw(grid, self.look, buffer);
        }
        self.draw_marks(grid, &winning, buffer);
        for stroke in Stroke::all_of(self.game, self.look.ascii) {
            stroke.draw(grid, self.motion.stroke_progress, buffer);
        }
        self.draw_motion(grid, buffer);
        self.draw_labels(grid, buffer);
        self.draw_emphasis(grid, buffer);
        for stone in &large_stones {
            stone.fill_behind_signs(grid, self.look, buffer);
        }
        if self.is_on_wood() {
            paint_wood(grid.area().outer(Margin::new(u16::from(grid.has_coordinates), 0)), buffer);
        }
    }

    fn is_on_wood(&self) -> bool {
        self.game.variant().has_stones() && self.look.has_wood()
    }

    fn large_stones(&self, grid: &Grid, winning: &[Cell]) -> Vec<LargeStone> {
        let cells = grid.rules.cells().filter(|_| grid.has_large_stones());
        let stone = |cell| {
            self.game.mark_at(cell).map(|mark| LargeStone {
                cell,
                mark,
                style: self.style_of(cell, mark, winning),
            })
        };
        cells.filter_map(stone).collect()
    }

    fn style_of(&self, cell: Cell, mark: Mark, winning: &[Cell]) -> Style {
        if !self.game.variant().has_stones() {
            return look::of_mark(mark);
        }
        let is_landing =
            self.motion.is_flashing() && self.game.last_move() == Some(Move::Place(cell));
        // With no colour for the stroke, the five that won only stand out if the rest step back.
        let is_greyed =
            self.motion.stroke_progress > 0.0 && !winning.is_empty() && !winning.contains(&cell);
        match self.look.has_wood() {
            true if is_landing => look::BAD,
            false if is_landing || is_greyed => look::FAINT,
            _ => look::of_mark(mark),
        }
    }

    fn grid_in(&self, area: Rect) -> Option<Grid> {
        Some(Grid::largest(self.game.variant(), self.look, area.as_size())?.centred_in(area))
    }

    fn draw_lines(&self, grid: &Grid, buffer: &mut Buffer) {
        match (self.game.small_boards(), grid.ruling) {
            (Some(boards), _) => {
                let target =
                    self.cursor.and_then(|cell| self.game.consequence(Move::Place(cell))?.sends_to);
                return draw_small_boards(grid, boards, target, self.look.ascii, buffer);
            }
            (_, Ruling::Dots | Ruling::BoxedDots) => return,
            (_, Ruling::Open | Ruling::Framed) => {
                let (area, is_framed) = (grid.lines_area(), grid.ruling == Ruling::Framed);
                return Lattice { area, pitch: grid.pitch(), is_framed, is_dotted: false }
                    .draw(buffer);
            }
            (_, Ruling::Crossings(_)) => return draw_go_board(grid, self.look.ascii, buffer),
            (_, Ruling::Points(_)) => {
                draw_links(grid, buffer);
                for ends in self.ends_of_slides() {
                    draw_link(grid, ends, look::GOOD, buffer);
                }
            }
        }
        // Here the lines run through the cells, and a piece covers them.
        for cell in grid.rules.cells().filter(|&cell| self.resting_mark_at(cell).is_some()) {
            Clear.render(grid.cell_area(cell), buffer);
        }
    }

    fn draw_free_cells(&self, grid: &Grid, buffer: &mut Buffer) {
        let cursor = self.cursor.filter(|_| !self.look.numbers);
        let digits = (1..=9)
            .filter_map(|digit| Some((self.game.cell_for_digit(digit, Some(cursor?))?, digit)));
        let (digits, boards): (BTreeMap<Cell, usize>, _) =
            (digits.collect(), self.game.small_boards());
        for cell in self.cells_in_view().filter(|&cell| self.resting_mark_at(cell).is_none()) {
            let square = Square::new(grid.cell_area(cell));
            let is_out_of_play =
                boards.is_some_and(|boards| !boards.in_play.contains(Place::around(cell)));
            // A free cell needs a sign unless it has lines around it or through it.
            match (digits.get(&cell), grid.ruling) {
                (Some(digit), _) => square.write(buffer, &digit.to_string(), look::FAINT),
                (None, Ruling::Points(_)) => square.write(buffer, "•", look::GRID),
                (None, Ruling::Open | Ruling::Framed | Ruling::Crossings(_)) if !is_out_of_play => {
                }
                (None, _) => square.write(buffer, "·", look::GRID),
            }
        }
        for cell in self.game.forbidden() {
            Square::new(grid.face_of(cell)).write(
                buffer,
                if self.look.ascii { "%" } else { "×" },
                look::BAD.bold(),
            );
        }
    }

    fn draw_marks(&self, grid: &Grid, winning: &[Cell], buffer: &mut Buffer) {
        let (game, pictures) = (self.game, self.pictures());
        for (cell, mark) in
            self.cells_in_view().filter_map(|cell| Some((cell, self.resting_mark_at(cell)?)))
        {
            let square = Square::new(grid.face_of(cell));
            if game.fading(mark) == Some(cell) {
                square.fading_mark(buffer, pictures, mark, 0.0);
            } else if !grid.has_large_stones() {
                square.mark(buffer, pictures, mark, self.style_of(cell, mark, winning));
            }
            let since = |first: usize| {
                game.moves().iter().skip(first).rposition(|played| played.target() == Some(cell))
            };
            if let Some(index) = self.numbered_from.and_then(since) {
                // Off the wood, X's numbers are solid and O's are not, as in the diagrams of books.
                let style = match mark {
                    _ if self.is_on_wood() => {
                        look::on(look::of_mark(mark.other()), look::of_mark(mark))
                    }
                    Mark::X => look::of_mark(mark).reversed(),
                    Mark::O => look::of_mark(mark),
                };
                square.number(buffer, index + 1, style);
            }
        }
        for (board, winner) in
            Places::ALL.iter().filter_map(|board| Some((board, self.large_mark_of(board)?)))
        {
            Square::new(inside(grid, board)).mark(buffer, pictures, winner, look::of_mark(winner));
        }
    }

    fn draw_motion(&self, grid: &Grid, buffer: &mut Buffer) {
        let Some(last) = self.game.last_move().filter(|_| self.motion.is_moving()) else { return };
        if self.is_on_wood() || grid.has_large_stones() {
            return;
        }
        let (mover, motion) = (self.game.to_move().other(), self.motion);
        if let Some(cell) = motion.vanished {
            Square::new(grid.cell_area(cell)).fading_mark(
                buffer,
                self.pictures(),
                mover,
                motion.move_progress,
            );
        }
        match last {
            Move::Slide { from, to } => {
                let area = motion.area_between(grid, from, to);
                Clear.render(area, buffer);
                Square::new(area).mark(buffer, self.pictures(), mover, look::of_mark(mover));
            }
            // The computer's mark lands with a flash of its whole cell, and cools to its colour.
            Move::Place(cell) if motion.mover == Mover::Opponent => {
                let flash = if motion.is_flashing() {
                    look::of_mark(mover).reversed()
                } else {
                    look::STROKE
                };
                buffer.set_style(self.area_shown_for(cell, grid), flash);
            }
            Move::Place(_) | Move::Pass => {}
        }
    }

    fn draw_labels(&self, grid: &Grid, buffer: &mut Buffer) {
        for (&labelled, label) in &self.labels {
            let Some(square) = grid.label_area(labelled).map(Square::new) else { continue };
            match labelled {
                // A bare minus sign would pass for part of the line.
                Move::Place(_) if grid.has_large_stones() => {
                    square.write(buffer, &format!("{:^3}", label.sign), label.style.bold())
                }
                Move::Place(_) | Move::Pass => square.annotate(buffer, label),
                Move::Slide { .. } => {
                    square.write(buffer, &format!("{:^3}", label.sign), label.style.reversed())
                }
            }
        }
    }

    fn draw_emphasis(&self, grid: &Grid, buffer: &mut Buffer) {
        let square = |cell| Square::new(grid.face_of(cell));
        let is_shown = |&last: &Cell| {
            let has_no_room = grid.has_large_stones() && self.numbered_from.is_some();
            let was_played = self.game.moves().len() > self.moves_set_up;
            self.game.winning_cells().is_empty()
                && self.resting_mark_at(last).is_some()
                && was_played
                && !has_no_room
        };
        if let Some(last) = self.game.last_move().and_then(Move::target).filter(is_shown) {
            Square::new(self.area_shown_for(last, grid)).emphasise(
                buffer,
                Emphasis::LastMove,
                Style::new().bold(),
            );
        }
        for &cell in &self.highlighted {
            // Signs between small stones would run together with numbers, and wood has a better way.
            let is_tight =
                self.numbered_from.is_some() || (self.is_on_wood() && !grid.has_large_stones());
            if !is_tight
                && grid.has_large_stones()
                && !self.look.ascii
                && self.game.mark_at(cell).is_some()
            {
                square(cell).write(buffer, "!", look::GOOD.bold());
            } else if !is_tight || grid.face_of(cell).height > 1 {
                square(cell).emphasise(buffer, Emphasis::Highlighted, look::GOOD);
            } else if self.game.mark_at(cell).is_some() {
                let style = Style::new().underlined().bold();
                let is_lit = self.is_on_wood() && self.numbered_from.is_none();
                buffer.set_style(
                    grid.face_of(cell),
                    if is_lit { look::on(style, look::GOOD) } else { style },
                );
            } else if !self.labels.contains_key(&Move::Place(cell)) {
                square(cell).write(buffer, "!", look::GOOD.bold());
            }
        }
        for [from, to] in self.ends_of_slides() {
            square(from).emphasise(buffer, Emphasis::Held, look::GOOD);
            square(to).emphasise(buffer, Emphasis::Reachable, look::GOOD);
        }
        if let Some(cursor) = self.cursor {
            Square::new(grid.cell_area(cursor)).emphasise(buffer, Emphasis::Cursor, look::CURSOR);
        }
    }

    fn ends_of_slides(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.slides.iter().filter_map(|slide| Some([slide.start()?, slide.target()?]))
    }

    /// The mark in a cell, unless it is still sliding there.
    fn resting_mark_at(&self, cell: Cell) -> Option<Mark> {
        let is_on_its_way =
            matches!(self.game.last_move(), Some(Move::Slide { to, .. }) if to == cell);
        self.game.mark_at(cell).filter(|_| !(is_on_its_way && self.motion.is_moving()))
    }

    /// All but those under a large mark.
    fn cells_in_view(&self) -> impl Iterator<Item = Cell> {
        let covered: Places =
            Places::ALL.iter().filter(|&board| self.large_mark_of(board).is_some()).collect();
        self.game.grid().cells().filter(move |&cell| !covered.contains(Place::around(cell)))
    }

    fn area_shown_for(&self, cell: Cell, grid: &Grid) -> Rect {
        let board = Place::around(cell);
        self.large_mark_of(board).map_or(grid.face_of(cell), |_| inside(grid, board))
    }

    /// A small board that is won is drawn as one mark, unless its cells have something to show.
    fn large_mark_of(&self, board: Place) -> Option<Mark> {
        let winner = self.game.small_boards()?.winner_of(board)?;
        let is_labelled =
            self.labels.keys().any(|labelled| labelled.target().map(Place::around) == Some(board));
        (!is_labelled && !self.look.numbers).then_some(winner)
    }

    fn pictures(&self) -> &'static Pictures {
        Pictures::of(self.game.variant(), self.look.ascii)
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
            let (width, height) = (inside.width.max(2), inside.height.min(grid.pitch().height));
            clicks.add(Rect { width, height, ..inside }, Action::Place(cell));
        }
    }
}
