//! The rules of five in a row, word for word and with no thought for speed. It shares nothing with
//! the referee that the program uses.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Cell, Foul, Game, GomokuRule, Mark, Pattern, Rules, SeededRng};

pub(super) type Point = (i32, i32);
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// It has an entry for each cell of the board.
#[derive(Clone)]
pub(crate) struct NaiveBoard(GomokuRule, BTreeMap<Point, Option<Mark>>);

fn point(cell: Cell) -> Point {
    (cell.column() as i32, cell.row() as i32)
}

fn along((x, y): Point, (right, down): Point, steps: i32) -> Point {
    (x + right * steps, y + down * steps)
}

impl NaiveBoard {
    pub(crate) fn of(game: &Game) -> Self {
        Self(
            game.rules().rule(),
            game.rules().cells().map(|cell| (point(cell), game.mark_at(cell))).collect(),
        )
    }

    pub(crate) fn wins(&self, cell: Cell, mark: Mark) -> bool {
        self.wins_at(point(cell), mark)
    }

    pub(crate) fn foul(&self, cell: Cell) -> Option<Foul> {
        (self.0 == GomokuRule::Renju).then(|| self.foul_at(point(cell)))?
    }

    /// The greatest shape that a mark would make, by trying every cell on each line.
    pub(crate) fn pattern(&self, cell: Cell, mark: Mark) -> Option<Pattern> {
        let (at, is_legal) = (point(cell), |board: &Self, at| {
            let has_fouls = board.0 == GomokuRule::Renju && mark == Mark::X;
            !(board.wins_at(at, mark) || has_fouls && board.foul_at(at).is_some())
        });
        let board = self.with(at, mark);
        let in_line = |direction| {
            let free = (-4..=4)
                .map(|steps| along(at, direction, steps))
                .filter(|&next| board.has(next, None));
            let is_a_three = |next| {
                board.with(next, mark).four(at, direction, mark) == Some(Pattern::OpenFour)
                    && is_legal(&board, next)
            };
            board
                .four(at, direction, mark)
                .or_else(|| free.into_iter().any(is_a_three).then_some(Pattern::OpenThree))
        };
        let all: Vec<Pattern> = DIRECTIONS.into_iter().filter_map(in_line).collect();
        let count = |pattern| all.iter().filter(|&&other| other == pattern).count();
        let joined = match (count(Pattern::Four), count(Pattern::OpenThree)) {
            (2.., _) => Some(Pattern::DoubleFour),
            (1, 1..) => Some(Pattern::FourThree),
            (0, 2..) => Some(Pattern::DoubleThree),
            _ => None,
        };
        all.iter().copied().chain(joined).max().filter(|_| is_legal(self, at))
    }

    fn four(&self, at: Point, direction: Point, mark: Mark) -> Option<Pattern> {
        let cells = || (-5..=5).filter(|&steps| self.has(along(at, direction, steps), None));
        let fives = |board: &Self| -> Vec<i32> {
            let is_one = |&steps: &i32| {
                let (next, after) = (
                    along(at, direction, steps),
                    board.extent(along(at, direction, steps), direction, mark),
                );
                board.has(next, None)
                    && board.wins_along(next, direction, mark)
                    && (-after[0]..=after[1]).contains(&-steps)
            };
            cells().filter(is_one).collect()
        };
        let can_be_stopped = cells()
            .any(|steps| fives(&self.with(along(at, direction, steps), mark.other())).is_empty());
        match fives(self)[..] {
            [] => None,
            _ if can_be_stopped => Some(Pattern::Four),
            [a, b] if b - a == 5 => Some(Pattern::OpenFour),
            _ => Some(Pattern::DoubleFour),
        }
    }

    fn with(&self, at: Point, mark: Mark) -> Self {
        let mut board = self.clone();
        board.1.insert(at, Some(mark));
        board
    }

    fn has(&self, at: Point, content: Option<Mark>) -> bool {
        self.1.get(&at) == Some(&content)
    }

    /// How many steps back and forth the marks go on.
    fn extent(&self, at: Point, direction: Point, mark: Mark) -> [i32; 2] {
        [-1, 1].map(|sign| {
            (1..)
                .take_while(|steps| self.has(along(at, direction, sign * steps), Some(mark)))
                .count() as i32
        })
    }

    fn wins_at(&self, at: Point, mark: Mark) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.wins_along(at, direction, mark))
    }

    fn wins_along(&self, at: Point, direction: Point, mark: Mark) -> bool {
        let [back, forth] = self.extent(at, direction, mark);
        let is_closed = [-back - 1, forth + 1]
            .iter()
            .all(|&end| self.has(along(at, direction, end), Some(mark.other())));
        match (self.0, back + 1 + forth) {
            (_, ..5) => false,
            (GomokuRule::Caro | GomokuRule::CaroExact, 5) => !is_closed,
            (_, 5) | (GomokuRule::Freestyle | GomokuRule::Caro, _) => true,
            (GomokuRule::Renju, _) => mark == Mark::O,
            (GomokuRule::Standard | GomokuRule::CaroExact, _) => false,
        }
    }

    /// Each set of four of X's marks with this one among them, and the ways to make it exactly five.
    fn fours(&self, at: Point, direction: Point) -> BTreeMap<BTreeSet<Point>, usize> {
        let mut fours = BTreeMap::new();
        for start in -4..=0 {
            let is_x = |steps| self.has(along(at, direction, steps), Some(Mark::X));
            let five = || (start..start + 5).map(|steps| along(at, direction, steps));
            let marks: BTreeSet<Point> =
                five().filter(|&cell| self.has(cell, Some(Mark::X))).collect();
            if marks.len() == 4
                && five().any(|cell| self.has(cell, None))
                && !is_x(start - 1)
                && !is_x(start + 5)
            {
                *fours.entry(marks).or_default() += 1;
            }
        }
        fours
    }

    fn foul_at(&self, at: Point) -> Option<Foul> {
        let board = self.with(at, Mark::X);
        let is_a_three = |&direction: &Point| {
            (-3..=3)
                .map(|steps| along(at, direction, steps))
                .filter(|&next| board.has(next, None))
                .any(|next| {
                    let fours = board.with(next, Mark::X).fours(at, direction);
                    fours.iter().any(|(marks, &ways)| ways == 2 && marks.contains(&next))
                        && !board.wins_at(next, Mark::X)
                        && board.foul_at(next).is_none()
                })
        };
        if self.wins_at(at, Mark::X) {
            None
        } else if DIRECTIONS
            .iter()
            .any(|&direction| self.extent(at, direction, Mark::X).iter().sum::<i32>() >= 5)
        {
            Some(Foul::TooLong)
        } else if DIRECTIONS
            .iter()
            .map(|&direction| board.fours(at, direction).len())
            .sum::<usize>()
            > 1
        {
            Some(Foul::TwoFours)
        } else {
            (DIRECTIONS.iter().filter(|direction| is_a_three(direction)).count() > 1)
                .then_some(Foul::TwoThrees)
        }
    }
}

/// A game that is not over, with up to this many moves. Each side keeps to its own marks, which
/// makes the long runs and the fouls that random play seldom would.
pub(crate) fn crowded_game(rules: Rules, seed: u64, moves: usize) -> Game {
    let (mut game, rng) = (Game::new(rules), &mut SeededRng::new(seed));
    while game.moves().len() < moves {
        let (mark, referee) = (game.to_move(), game.referee());
        let neighbours = |cell: Cell| {
            let is_in_line = |other: &&Cell| {
                let (across, down) =
                    (other.column().abs_diff(cell.column()), other.row().abs_diff(cell.row()));
                across.max(down) <= 2 && (across == down || across.min(down) == 0)
            };
            game.moves().iter().skip(mark as usize).step_by(2).filter(is_in_line).count()
        };
        let quiet: Vec<Cell> =
            game.legal_cells().filter(|&cell| !referee.wins(cell, mark)).collect();
        let picks = [(); 3].map(|()| rng.pick(&quiet));
        match picks
            .into_iter()
            .flatten()
            .max_by_key(|&cell| neighbours(cell))
            .map(|cell| game.after(cell))
        {
            Some(next) if !next.is_over() => game = next,
            _ => break,
        }
    }
    game
}
