//! What a cell sees along one direction, as a number.

use crate::engine::classic::pattern::{FREE, LineShape, MARKS, ShapeTable};
use crate::engine::classic::set::Spot;
use crate::game::{Mark, Rules, Step};

/// How far a window reaches on each side of its centre.
const REACH: usize = 4;
/// A side is a number in base three, nearest cell lowest, after all the sides that the edge of
/// the board cuts shorter. These are the first numbers of each length.
const FIRST_OF_LENGTH: [usize; REACH + 2] = [0, 1, 4, 13, 40, 121];
const PLACE_VALUES: [usize; REACH] = [1, 3, 9, 27];
const SIDES: usize = FIRST_OF_LENGTH[REACH + 1];
const NEAR_SIDES: usize = FIRST_OF_LENGTH[REACH];
/// The sides that a player can tell apart who looks no further than the first obstacle.
const OPEN_SIDES: usize = 1 << (REACH + 1);

/// How many rows each kind of part has: see [`Window::parts`].
const PART_KINDS: [usize; 5] =
    [LineShape::ALL.len().pow(2), SIDES, pairs(NEAR_SIDES), pairs(OPEN_SIDES), pairs(OPEN_SIDES)];
pub(crate) const PARTS: usize = PART_KINDS[0] + PART_KINDS[1] + PART_KINDS[2] + 2 * PART_KINDS[3];

/// The cells on both sides of a free one. Each is the digit 0 if it is free, 1 for X and 2 for O.
#[derive(Clone, Copy, Default)]
pub(crate) struct Window(u16);

/// A window that holds some cell, and what a 1 in that cell adds to its number.
#[derive(Clone, Copy, Default)]
pub(crate) struct WindowPlace {
    pub(crate) centre: Spot,
    pub(crate) direction: u8,
    value: u16,
}

/// Numbers each window as a player sees it. Mirror images share a view, so the network rates a
/// turned board alike, and both players share them all, so its rows mostly stay in the cache.
pub(crate) struct Views(Vec<[u16; 2]>);

impl Window {
    const COUNT: usize = SIDES * SIDES;

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The four windows of a cell on the empty board.
    pub(crate) fn empty(rules: Rules, spot: Spot) -> [Self; 4] {
        Step::LINES.map(|step| {
            let [before, after] =
                [step.times(-1), step].map(|step| FIRST_OF_LENGTH[side(rules, spot, step).count()]);
            Self((before + SIDES * after) as u16)
        })
    }

    /// Every window that holds a cell.
    pub(crate) fn places(rules: Rules, spot: Spot) -> Vec<WindowPlace> {
        let mut places = Vec::new();
        for (direction, step) in (0..).zip(Step::LINES) {
            for (step, nearest) in [(step, 1), (step.times(-1), SIDES as u16)] {
                let values = PLACE_VALUES.map(|value| nearest * value as u16);
                let place = |(centre, value)| WindowPlace { centre, direction, value };
                places.extend(side(rules, spot, step).zip(values).map(place));
            }
        }
        places
    }

    fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn with(self, place: WindowPlace, mark: Mark) -> Self {
        Self(self.0 + place.value * (mark as u16 + 1))
    }

    /// The two sides, with 1 for a player's own marks and 2 for the opponent's.
    fn sides(self, we: Mark) -> [impl Iterator<Item = usize> + Clone; 2] {
        let digit = move |digit: usize| if we == Mark::O { (3 - digit) % 3 } else { digit };
        [self.index() % SIDES, self.index() / SIDES].map(|number| digits(number).map(digit))
    }

    /// A view's row is the sum of six learned rows, each for a part of it, so a rare view gains
    /// from all that are like it. The parts are: both players' shapes, each side alone, the inner
    /// six cells, and each player's marks as far as they have room.
    fn parts(self, table: &ShapeTable) -> [u16; 6] {
        let sides = self.sides(Mark::X);
        let numbers = |reach| sides.clone().map(|side| number(side.take(reach)));
        let open = |own| pair(sides.clone().map(|side| open_part(side, own)));
        let [ours, theirs] = table.shapes(line(sides.clone()), REACH);
        let [before, after] = numbers(REACH);
        let parts = [
            (0, ours as usize * LineShape::ALL.len() + theirs as usize),
            (1, before),
            (1, after),
            (2, pair(numbers(REACH - 1))),
            (3, open(1)),
            (4, open(2)),
        ];
        let first = |kind| PART_KINDS[..kind].iter().sum::<usize>();
        parts.map(|(kind, part)| (first(kind) + part) as u16)
    }
}

impl Views {
    pub(crate) fn new() -> Self {
        let views = |window: Window| Mark::BOTH.map(|we| pair(window.sides(we).map(number)) as u16);
        Self(Window::all().map(views).collect())
    }

    /// The window as X sees it, and as O does.
    #[inline(always)]
    pub(crate) fn of(&self, window: Window) -> [usize; 2] {
        let [x, o] = self.0[window.index()];
        [x.into(), o.into()]
    }

    /// The learned rows that add up to each view's.
    pub(crate) fn parts() -> Vec<[u16; 6]> {
        let table = ShapeTable::new(Rules::GOMOKU);
        let in_order =
            Window::all().filter(|window| window.index() % SIDES <= window.index() / SIDES);
        in_order.map(|window| window.parts(&table)).collect()
    }
}

fn side(rules: Rules, spot: Spot, step: Step) -> impl Iterator<Item = Spot> {
    rules.ray(spot.cell(rules), step).skip(1).take(REACH).map(move |cell| Spot::of(cell, rules))
}

fn digits(number: usize) -> impl Iterator<Item = usize> + Clone {
    let length = FIRST_OF_LENGTH.partition_point(|&first| first <= number) - 1;
    let number = number - FIRST_OF_LENGTH[length];
    PLACE_VALUES.map(|value| number / value % 3).into_iter().take(length)
}

/// The inverse of [`digits`]. Adding one to each digit skips the shorter sides.
fn number(digits: impl Iterator<Item = usize>) -> usize {
    digits.zip(PLACE_VALUES).map(|(digit, value)| (digit + 1) * value).sum()
}

/// A bit for each cell up to the first obstacle, set for a player's marks, and one to end them.
fn open_part(side: impl Iterator<Item = usize>, own: usize) -> usize {
    let open = side.take_while(|&digit| digit == 0 || digit == own);
    open.fold(1, |bits, digit| bits << 1 | usize::from(digit == own))
}

/// The window as the pattern board stores a line.
fn line([before, after]: [impl Iterator<Item = usize>; 2]) -> u64 {
    let cells = before.zip((0..REACH).rev()).chain(after.zip(REACH + 1..));
    cells.map(|(digit, place)| [FREE, MARKS[0], MARKS[1]][digit] << (2 * place)).sum()
}

/// How many unordered pairs there are of this many things.
pub(super) const fn pairs(count: usize) -> usize {
    count * (count + 1) / 2
}

/// A number for a pair that does not depend on its order.
pub(super) fn pair([a, b]: [usize; 2]) -> usize {
    pairs(a.max(b)) + a.min(b)
}
