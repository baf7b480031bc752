//! What a mark in a cell would make along one direction.
//!
//! The names are those of five in a row. They count back from a win, so with a run of four a
//! "four" is three marks, and so on.

/// From the weakest up. Each is defined by what one more mark on the same line could make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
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
    /// Either of two cells would, so it cannot be blocked.
    OpenFour,
    /// A winning run.
    Five,
}

impl Shape {
    pub(crate) const ALL: [Self; 13] = {
        use Shape::*;
        [
            Dead,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            OpenTwo,
            WideTwo,
            FreeTwo,
            ClosedThree,
            OpenThree,
            WideThree,
            Four,
            OpenFour,
            Five,
        ]
    };
}

/// How a line stores a cell, in two bits. Beyond the edge they are 0, as a shift leaves them.
pub(super) const FREE: u64 = 0b11;
/// The bits of X and of O.
pub(super) const MARKS: [u64; 2] = [0b01, 0b10];

/// The cells on one side of a cell as one player sees them, up to the first that blocks them.
/// The low bits say which are theirs, nearest first, and the highest bit marks the end.
type Half = u8;

const HALVES: usize = 1 << Half::BITS;

/// Looks up both players' shapes from the cells on either side of a free one.
pub(super) struct ShapeTable {
    reach: usize,
    before: Vec<[Half; 2]>,
    after: Vec<[Half; 2]>,
    shapes: Vec<[Shape; HALVES]>,
}

impl ShapeTable {
    pub(super) fn new(run: usize) -> Self {
        let reach = run - 1;
        let halves = |place: &dyn Fn(usize) -> usize| {
            let cells = move |bits: u64| {
                (0..reach).map(move |distance| bits >> (2 * place(distance)) & FREE)
            };
            (0..1 << (2 * reach)).map(|bits| MARKS.map(|own| half(cells(bits), own))).collect()
        };
        // Adding a mark makes a half larger, so going down finds each shape's successors ready.
        let mut shapes = vec![[Shape::Dead; HALVES]; 1 << run];
        let all = || (1..1usize << run).rev().map(|half| half as Half);
        for (a, b) in all().flat_map(|a| all().map(move |b| (a, b))) {
            shapes[usize::from(a)][usize::from(b)] = shape(run, a, b, &shapes);
        }
        for (a, b) in all().flat_map(|a| all().map(move |b| (a, b))) {
            promote(&mut shapes[usize::from(a)][usize::from(b)], run, a, b);
        }
        Self {
            reach,
            before: halves(&|distance| reach - 1 - distance),
            after: halves(&|distance| distance),
            shapes,
        }
    }

    /// `place` counts cells along the line, which must have `reach` places before its first cell.
    pub(super) fn shapes(&self, line: u64, place: usize) -> [Shape; 2] {
        let half = |from: usize| (line >> (2 * from)) as usize & (self.before.len() - 1);
        let (before, after) = (self.before[half(place - self.reach)], self.after[half(place + 1)]);
        [0, 1].map(|mark| self.shapes[usize::from(before[mark])][usize::from(after[mark])])
    }
}

fn half(cells: impl Iterator<Item = u64>, own: u64) -> Half {
    let open = cells.take_while(|&cell| cell == own || cell == FREE);
    let (marks, end) = open.fold((0, 1), |(marks, bit): (Half, Half), cell| {
        (if cell == own { marks | bit } else { marks }, bit << 1)
    });
    marks | end
}

fn shape(run: usize, a: Half, b: Half, known: &[[Shape; HALVES]]) -> Shape {
    use Shape::*;
    let unbroken = |half: Half| half.trailing_ones().min(half.ilog2()) as usize;
    if unbroken(a) + 1 + unbroken(b) >= run {
        return Five;
    }
    if (a.ilog2() + 1 + b.ilog2()) < run as u32 {
        return Dead;
    }
    let with_one_more = |half: Half| {
        (0..half.ilog2()).map(move |bit| half | 1 << bit).filter(move |&more| more != half)
    };
    let next = || {
        let pairs = with_one_more(a).map(|a| (a, b)).chain(with_one_more(b).map(|b| (a, b)));
        pairs.map(|(a, b)| known[usize::from(a)][usize::from(b)])
    };
    let ways = |least| next().filter(|&shape| shape >= least).count();
    match next().max().unwrap_or(Dead) {
        Five if ways(Five) > 1 => OpenFour,
        Five => Four,
        OpenFour if ways(OpenFour) > 1 => WideThree,
        OpenFour => OpenThree,
        Four => ClosedThree,
        OpenThree | WideThree if ways(OpenThree) > 3 => FreeTwo,
        OpenThree | WideThree if ways(OpenThree) > 2 => WideTwo,
        OpenThree | WideThree => OpenTwo,
        ClosedThree => ClosedTwo,
        OpenTwo | WideTwo | FreeTwo => OpenOne,
        _ => ClosedOne,
    }
}

/// With a run over five, a few marks together are still far from a "two". They are rated as one
/// all the same, or the engine would see no reason to start a line.
fn promote(shape: &mut Shape, run: usize, a: Half, b: Half) {
    let neighbours = a.count_ones() + b.count_ones() - 2;
    if run > 5 && *shape != Shape::Dead && neighbours > 0 {
        *shape = (*shape).max(if neighbours > 1 { Shape::OpenTwo } else { Shape::ClosedTwo });
    }
}
