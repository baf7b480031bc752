//! What a mark in a cell would make along one direction.
//!
//! The names are those of five in a row. They count back from a win, so with a run of four a
//! "four" is three marks, and so on.

use strum::VariantArray;

use super::half::{FREE, HALVES, Half};
use crate::game::{Mark, Rules};

/// From the weakest up. Each is defined by what one more mark on the same line could make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum LineShape {
    /// There is no room for a run.
    Dead,
    ClosedOne,
    OpenOne,
    /// Can become a closed three.
    ClosedTwo,
    /// Can become an open three, in one or two ways.
    OpenTwo,
    /// The same in three ways.
    WideTwo,
    /// The same in four ways or more.
    FreeTwo,
    /// Can become a four.
    ClosedThree,
    /// Can become an open four.
    OpenThree,
    /// The same in two ways or more.
    WideThree,
    /// One cell would complete the run.
    Four,
    /// Either of two cells would, and no one mark stops both.
    OpenFour,
    /// A winning run.
    Five,
}

impl LineShape {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;
}

/// How far from a cell another can matter. Outside freestyle, those just beyond a run do.
pub(super) fn reach(rules: Rules) -> usize {
    rules.run() - usize::from(rules.is_freestyle())
}

/// Looks up both players' shapes from the cells on either side of a free one.
pub(crate) struct ShapeTable {
    pub(super) reach: usize,
    /// For each way that a side of a line can be, the number of each player's [`Half`]: where
    /// it lies before the cell, and where it lies after.
    halves: Vec<[[u8; 2]; 2]>,
    /// By the numbers of two halves.
    shapes: Box<[[LineShape; HALVES]; HALVES]>,
}

impl ShapeTable {
    pub(crate) fn new(rules: Rules) -> Self {
        let reach = reach(rules);
        let halves = |bits: u64| {
            let cells = (0..reach).map(|place| bits >> (2 * place) & FREE);
            let before = Mark::BOTH.map(|mark| Half::read(cells.clone().rev(), mark).number(rules));
            [before, Mark::BOTH.map(|mark| Half::read(cells.clone(), mark).number(rules))]
        };
        let mut shapes = Box::new([[LineShape::Dead; HALVES]; HALVES]);
        let is_alike_for_both = !rules.rule().has_fouls_for(Mark::X);
        for &mark in &Mark::BOTH[..if is_alike_for_both { 1 } else { 2 }] {
            // Adding a mark makes a half larger, so going down finds each shape's successors ready.
            let all: Vec<Half> = Half::all(rules, reach, mark).rev().collect();
            let pairs = || all.iter().flat_map(|&a| all.iter().map(move |&b| [a, b]));
            for halves in pairs() {
                let [a, b] = halves.map(|half| usize::from(half.number(rules)));
                shapes[a][b] = shape(rules, halves, &*shapes);
            }
            for halves in pairs() {
                let [a, b] = halves.map(|half| usize::from(half.number(rules)));
                promote(&mut shapes[a][b], rules.run(), halves);
            }
        }
        Self { reach, halves: (0..1 << (2 * reach)).map(halves).collect(), shapes }
    }

    /// `place` counts cells along the line, which must have `reach` places before its first cell.
    pub(crate) fn shapes(&self, line: u64, place: usize) -> [LineShape; 2] {
        self.lookup()(line, place)
    }

    /// [`Self::shapes`] for use in a loop, with the bounds checked only once.
    #[inline(always)]
    pub(super) fn lookup(&self) -> impl Fn(u64, usize) -> [LineShape; 2] {
        let mask = self.halves.len().saturating_sub(1);
        let (halves, shapes, reach) = (&self.halves[..=mask], &*self.shapes, self.reach);
        move |line, place| {
            let half = |from: usize| &halves[(line >> (2 * from)) as usize & mask];
            let (before, after) = (&half(place - reach)[0], &half(place + 1)[1]);
            [0, 1].map(|mark| shapes[usize::from(before[mark])][usize::from(after[mark])])
        }
    }
}

fn shape(rules: Rules, halves: [Half; 2], known: &[[LineShape; HALVES]]) -> LineShape {
    use LineShape::*;
    if is_a_win(rules, halves) {
        return Five;
    }
    let look_up =
        |[a, b]: [Half; 2]| known[usize::from(a.number(rules))][usize::from(b.number(rules))];
    let next = || after_one_move(halves, Half::with_own).map(look_up);
    let ways = |least| next().filter(|&shape| shape >= least).count();
    let can_win = |halves| after_one_move(halves, Half::with_own).any(|next| is_a_win(rules, next));
    let is_unstoppable = || {
        rules.rule().does_a_closed_five_win()
            || after_one_move(halves, Half::with_opponents).all(can_win)
    };
    match next().max().unwrap_or(Dead) {
        Five if ways(Five) > 1 && is_unstoppable() => OpenFour,
        Five => Four,
        OpenFour if ways(OpenFour) > 1 => WideThree,
        OpenFour => OpenThree,
        Four => ClosedThree,
        OpenThree | WideThree if ways(OpenThree) > 3 => FreeTwo,
        OpenThree | WideThree if ways(OpenThree) > 2 => WideTwo,
        OpenThree | WideThree => OpenTwo,
        ClosedThree => ClosedTwo,
        OpenTwo | WideTwo | FreeTwo => OpenOne,
        Dead => Dead,
        _ => ClosedOne,
    }
}

fn is_a_win(rules: Rules, [a, b]: [Half; 2]) -> bool {
    let is_closed = || a.ends_at_an_opponent() && b.ends_at_an_opponent();
    rules.is_a_win(a.owner, a.unbroken() + 1 + b.unbroken(), is_closed)
}

fn after_one_move(
    [a, b]: [Half; 2],
    play: fn(Half, u32) -> Half,
) -> impl Iterator<Item = [Half; 2]> {
    let before = a.free_places().map(move |place| [play(a, place), b]);
    before.chain(b.free_places().map(move |place| [a, play(b, place)]))
}

/// With a run over five, a few marks together are still far from a "two". They are rated as one
/// all the same, or the engine would see no reason to start a line.
fn promote(shape: &mut LineShape, run: usize, [a, b]: [Half; 2]) {
    let neighbours = a.marks() + b.marks();
    if run > 5 && *shape != LineShape::Dead && neighbours > 0 {
        *shape =
            (*shape).max(if neighbours > 1 { LineShape::OpenTwo } else { LineShape::ClosedTwo });
    }
}
