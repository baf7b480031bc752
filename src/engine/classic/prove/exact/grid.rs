//! The lines of the empty board, and the cells on them.

use super::cuts::Cuts;
use crate::engine::classic::key::PositionKey;
use crate::engine::classic::set::{Member, Set, Spot};
use crate::game::{Cell, Game, Line, Mark, Rules};

/// A line's place on the board. The lines along one row, column or diagonal are numbered in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineNumber(usize);

impl Member for LineNumber {
    fn at(place: usize) -> Self {
        Self(place)
    }

    fn place(self) -> usize {
        self.0
    }
}

pub(crate) type LineSet<const LINES: usize> = Set<LINES, LineNumber>;

pub(crate) struct LineGrid<const CELLS: usize, const LINES: usize> {
    lines: Vec<Line>,
    /// By line.
    cells: Vec<Set<CELLS>>,
    /// By spot.
    crossings: Vec<Crossing<LINES>>,
    /// The board in each of its reflections and rotations.
    mirrors: Vec<Mirror>,
}

/// The lines that meet in a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Crossing<const LINES: usize> {
    pub(super) through: LineSet<LINES>,
    /// Those that start here, and are followed by a line that starts one cell further on.
    pub(super) starting: LineSet<LINES>,
    /// Those that end here, and follow a line that ends one cell sooner.
    pub(super) ending: LineSet<LINES>,
}

/// Where each cell and each line goes.
struct Mirror {
    cells: Vec<Spot>,
    lines: Vec<LineNumber>,
}

impl<const CELLS: usize, const LINES: usize> LineGrid<CELLS, LINES> {
    pub(crate) fn new(rules: Rules, cuts: Cuts) -> Self {
        let mut lines: Vec<Line> = rules.lines().collect();
        lines.sort_by_key(|line| place_of(line.ends()));
        let spot = |cell| Spot::of(cell, rules);
        let cells: Vec<Set<CELLS>> =
            lines.iter().map(|line| line.cells().map(spot).collect()).collect();

        let mut crossings = vec![Crossing::default(); rules.area()];
        for (number, line) in lines.iter().enumerate() {
            for cell in line.cells() {
                crossings[spot(cell).index()].through.toggle(LineNumber(number));
            }
            let [first, last] = line.ends();
            let overlaps =
                |other: &Set<CELLS>| cuts.redundant_lines && (cells[number] - *other).len() == 1;
            if cells.get(number + 1).is_some_and(overlaps) {
                crossings[spot(first).index()].starting.toggle(LineNumber(number));
            }
            if cells[..number].last().is_some_and(overlaps) {
                crossings[spot(last).index()].ending.toggle(LineNumber(number));
            }
        }

        let mirror = |symmetry| {
            let image = |cell| image(rules, symmetry, cell);
            let line_image = |line: &Line| {
                let place = place_of(line.ends().map(image));
                LineNumber(lines.partition_point(|line| place_of(line.ends()) < place))
            };
            Mirror {
                cells: rules.cells().map(image).map(spot).collect(),
                lines: lines.iter().map(line_image).collect(),
            }
        };
        let symmetries = if rules.width() == rules.height() { 8 } else { 4 };
        let mirrors = (0..symmetries).map(mirror).collect();
        Self { lines, cells, crossings, mirrors }
    }

    #[inline(always)]
    pub(super) fn cells_on(&self, line: LineNumber) -> Set<CELLS> {
        self.cells[line.0]
    }

    #[inline(always)]
    pub(super) fn at(&self, spot: Spot) -> &Crossing<LINES> {
        &self.crossings[spot.index()]
    }

    /// The lines that a mark could still fill, each with how many cells it lacks.
    pub(super) fn open_to(
        &self,
        mark: Mark,
        game: &Game,
    ) -> impl Iterator<Item = (LineNumber, usize)> {
        self.lines.iter().enumerate().filter_map(move |(number, &line)| {
            Some((LineNumber(number), game.missing_from(line, mark)?.count()))
        })
    }

    /// The key of some cells and each side's lines, as they look in each mirror.
    pub(super) fn mirrored_keys(
        &self,
        cells: Set<CELLS>,
        lines: [LineSet<LINES>; 2],
    ) -> impl Iterator<Item = PositionKey> {
        self.mirrors.iter().map(move |mirror| {
            key_of::<CELLS, LINES>(
                cells.into_iter().map(|spot| mirror.cells[spot.index()]).collect(),
                lines.map(|lines| lines.into_iter().map(|line| mirror.lines[line.0]).collect()),
            )
        })
    }
}

pub(super) fn key_of<const CELLS: usize, const LINES: usize>(
    cells: Set<CELLS>,
    [attacking, defending]: [LineSet<LINES>; 2],
) -> PositionKey {
    PositionKey::default().with(cells.words()).with(attacking.words()).with(defending.words())
}

/// Puts lines in order: by direction, by the row or diagonal that they lie on, and then along it.
fn place_of([a, b]: [Cell; 2]) -> impl Ord {
    let [first, last] = [a.min(b), a.max(b)];
    let [(x, y), (last_x, last_y)] =
        [first, last].map(|cell| (cell.column() as isize, cell.row() as isize));
    let (across, down) = (last_x - x, last_y - y);
    (across, down, x * down - y * across, first)
}

/// The three bits of `symmetry` mirror the columns, mirror the rows, and swap the two.
fn image(rules: Rules, symmetry: u8, cell: Cell) -> Cell {
    let mirrored = |bit, at, side| if symmetry & bit == 0 { at } else { side - 1 - at };
    let column = mirrored(1, cell.column(), rules.width());
    let row = mirrored(2, cell.row(), rules.height());
    if symmetry & 4 == 0 { Cell::clamped(column, row) } else { Cell::clamped(row, column) }
}
