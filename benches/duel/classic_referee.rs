//! The rules of the classic game. It shares no code with the program, which is one of the players.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use tictactoe::{Cell, Mark, Status};

/// Each is numbered as in the Gomocup protocol.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    Freestyle = 0,
    Standard = 1,
    Renju = 4,
    Caro = 8,
    CaroExact = 9,
}

type Point = (i32, i32);
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct ClassicReferee {
    side: i32,
    run: i32,
    rule: Rule,
    marks: HashMap<Point, Mark>,
}

fn along((x, y): Point, (right, down): Point, steps: i32) -> Point {
    (x + right * steps, y + down * steps)
}

impl ClassicReferee {
    pub fn new(side: u8, run: u8, rule: Rule) -> Self {
        Self { side: side.into(), run: run.into(), rule, marks: HashMap::new() }
    }

    /// X moves first. An illegal move is an error.
    pub fn play(&mut self, cell: Cell) -> Result<Status> {
        let at = (cell.column() as i32, cell.row() as i32);
        let mark = if self.marks.len().is_multiple_of(2) { Mark::X } else { Mark::O };
        ensure!(self.is_legal(at, mark), "{cell} is not legal");
        self.marks.insert(at, mark);
        let mut points = (0..self.side).flat_map(|x| (0..self.side).map(move |y| (x, y)));
        Ok(if self.wins(at, mark) {
            Status::Win(mark)
        } else if points.any(|next| self.is_legal(next, mark.other())) {
            Status::Continue
        } else {
            Status::Draw
        })
    }

    fn is_legal(&self, at: Point, mark: Mark) -> bool {
        self.is_free(at) && !(self.rule == Rule::Renju && mark == Mark::X && self.is_foul(at))
    }

    fn is_free(&self, at @ (x, y): Point) -> bool {
        (0..self.side).contains(&x) && (0..self.side).contains(&y) && !self.marks.contains_key(&at)
    }

    fn holds(&self, at: Point, mark: Mark) -> bool {
        self.marks.get(&at) == Some(&mark)
    }

    fn with_x(&self, at: Point) -> Self {
        let mut next = self.clone();
        next.marks.insert(at, Mark::X);
        next
    }

    /// How many steps back and forth a player's marks go on from a point.
    fn extent(&self, at: Point, direction: Point, mark: Mark) -> [i32; 2] {
        [-1, 1].map(|sign| {
            let goes_on = |steps: &i32| self.holds(along(at, direction, sign * steps), mark);
            (1..).take_while(goes_on).count() as i32
        })
    }

    fn wins(&self, at: Point, mark: Mark) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let [back, forth] = self.extent(at, direction, mark);
            let length = back + 1 + forth;
            let is_blocked = |steps| self.holds(along(at, direction, steps), mark.other());
            let is_open = !(is_blocked(-back - 1) && is_blocked(forth + 1));
            match self.rule {
                Rule::Freestyle => length >= self.run,
                Rule::Standard => length == 5,
                Rule::Renju => length == 5 || (length > 5 && mark == Mark::O),
                Rule::Caro => (length == 5 && is_open) || length > 5,
                Rule::CaroExact => length == 5 && is_open,
            }
        })
    }

    /// Renju forbids X a run over five, two fours and two threes, unless the move makes five.
    fn is_foul(&self, at: Point) -> bool {
        let after = self.with_x(at);
        let is_too_long = |direction| self.extent(at, direction, Mark::X).iter().sum::<i32>() >= 5;
        let fours = |direction| BTreeSet::from_iter(after.fours(at, direction)).len();
        let is_a_three = |&direction: &Point| {
            let near = (-3..=3).map(|steps| along(at, direction, steps));
            near.filter(|&next| after.is_free(next)).any(|next| {
                let fours = after.with_x(next).fours(at, direction);
                let is_open = |pair: &[Vec<Point>]| pair[0] == pair[1] && pair[0].contains(&next);
                fours.windows(2).any(is_open) && !after.wins(next, Mark::X) && !after.is_foul(next)
            })
        };
        !self.wins(at, Mark::X)
            && (DIRECTIONS.into_iter().any(is_too_long)
                || DIRECTIONS.into_iter().map(fours).sum::<usize>() > 1
                || DIRECTIONS.into_iter().filter(is_a_three).count() > 1)
    }

    /// X's four marks in each stretch through a point that one more would make exactly five. An
    /// open four comes twice.
    fn fours(&self, at: Point, direction: Point) -> Vec<Vec<Point>> {
        let is_x = |point: &Point| self.holds(*point, Mark::X);
        let four_from = |start: i32| {
            let stretch = (start..start + 5).map(|steps| along(at, direction, steps));
            let (marks, rest): (Vec<Point>, Vec<Point>) = stretch.partition(is_x);
            let ends = [start - 1, start + 5].map(|steps| along(at, direction, steps));
            (marks.len() == 4 && self.is_free(rest[0]) && !ends.iter().any(is_x)).then_some(marks)
        };
        (-4..=0).filter_map(four_from).collect()
    }
}
