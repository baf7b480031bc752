//! The rules of sliding, vanishing and ultimate once more, as plainly as they can be put.
//! A move is text, and a point is `(x, y)`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::naive_rules::Point;
use crate::engine::Value;
use crate::game::{AnyGame, Mark, Status, Variant};

/// No forced win in either small game takes longer.
const LONGEST_WIN: usize = 21;

/// Each player's points, the oldest first where that matters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NaivePosition {
    points: [Vec<Point>; 2],
    mover: usize,
    /// In ultimate, the last move's place within its small board.
    sent_to: Option<Point>,
}

pub(crate) struct NaiveReferee(pub(crate) Variant);

/// For a board and a player: a number of moves, and whether that player wins within them.
type KnownWins = HashMap<(NaivePosition, usize), (usize, bool)>;

/// What a referee has worked out, for each list of boards that would draw the game.
#[derive(Default)]
pub(crate) struct RefereeMemory(HashMap<Vec<NaivePosition>, KnownWins>);

fn name((x, y): Point) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

fn square(side: i32) -> impl Iterator<Item = Point> {
    (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)))
}

fn has_line(holds: impl Fn(Point) -> bool) -> bool {
    let full = |point: &dyn Fn(i32) -> Point| (0..3).all(|step| holds(point(step)));
    (0..3).any(|at| full(&|step| (at, step)) || full(&|step| (step, at)))
        || full(&|step| (step, step))
        || full(&|step| (step, 2 - step))
}

impl NaivePosition {
    fn is_free(&self, point: Point) -> bool {
        !self.points.iter().any(|points| points.contains(&point))
    }

    fn has_small_board(&self, player: usize, (x, y): Point) -> bool {
        has_line(|(right, down)| self.points[player].contains(&(3 * x + right, 3 * y + down)))
    }

    fn is_open(&self, board @ (x, y): Point) -> bool {
        !self.has_small_board(0, board)
            && !self.has_small_board(1, board)
            && square(3).any(|(right, down)| self.is_free((3 * x + right, 3 * y + down)))
    }
}

impl NaiveReferee {
    /// Every board that a game has gone through.
    pub(crate) fn boards(&self, game: &AnyGame) -> Vec<NaivePosition> {
        let row =
            |y| if self.0 == Variant::Sliding { vec![(0, y), (1, y), (2, y)] } else { vec![] };
        let mut boards = vec![NaivePosition { points: [row(2), row(0)], mover: 0, sent_to: None }];
        for played in game.moves() {
            let moves = self.moves(boards.last().unwrap());
            boards.push(moves.into_iter().find(|(name, _)| *name == played.to_string()).unwrap().1);
        }
        boards
    }

    pub(crate) fn status(&self, boards: &[NaivePosition]) -> Status {
        let now = boards.last().unwrap();
        if self.is_won(now) {
            Status::Win(Mark::BOTH[1 - now.mover])
        } else if self.moves(now).is_empty()
            || boards.iter().filter(|&board| board == now).count() == 3
        {
            Status::Draw
        } else {
            Status::Continue
        }
    }

    /// Each move, and the board that it leads to.
    pub(crate) fn moves(&self, board: &NaivePosition) -> Vec<(String, NaivePosition)> {
        let side = if self.0 == Variant::Ultimate { 9 } else { 3 };
        let mut moves = Vec::new();
        for to @ (x, y) in square(side).filter(|&point| board.is_free(point)) {
            let mut next = NaivePosition { mover: 1 - board.mover, ..board.clone() };
            next.points[board.mover].push(to);
            match self.0 {
                Variant::Sliding => {
                    for &from in &board.points[board.mover] {
                        let (across, down) = ((from.0 - x).abs(), (from.1 - y).abs());
                        if across + down == 1
                            || (across, down) == (1, 1) && [from, to].contains(&(1, 1))
                        {
                            let mut next = next.clone();
                            next.points[board.mover].retain(|&point| point != from);
                            next.points[board.mover].sort_unstable();
                            moves.push((format!("{}-{}", name(from), name(to)), next));
                        }
                    }
                }
                Variant::Ultimate => {
                    let within = (x / 3, y / 3);
                    if board.is_open(within)
                        && board.sent_to.is_none_or(|sent| sent == within || !board.is_open(sent))
                    {
                        moves.push((
                            name(to),
                            NaivePosition { sent_to: Some((x % 3, y % 3)), ..next },
                        ));
                    }
                }
                _ => {
                    if next.points[board.mover].len() == 4 {
                        next.points[board.mover].remove(0);
                    }
                    moves.push((name(to), next));
                }
            }
        }
        moves
    }

    fn is_won(&self, board: &NaivePosition) -> bool {
        let last = 1 - board.mover;
        let is_home = |&(_, y): &Point| self.0 == Variant::Sliding && y == [2, 0][last];
        match self.0 {
            Variant::Ultimate => has_line(|small| board.has_small_board(last, small)),
            _ => {
                has_line(|point| board.points[last].contains(&point))
                    && !board.points[last].iter().all(is_home)
            }
        }
    }

    /// Plain minimax, for a game in which no position comes back.
    pub(crate) fn value(&self, board: &NaivePosition) -> Value {
        if self.is_won(board) {
            return Value::Loss;
        }
        let mut best = None;
        for (_, next) in self.moves(board) {
            if best != Some(Value::Win) {
                best = best.max(Some(-self.value(&next)));
            }
        }
        best.unwrap_or(Value::Draw)
    }

    /// What each move is worth to its player in a small game, given the positions that have stood.
    pub(crate) fn values(
        &self,
        game: &AnyGame,
        memory: &mut RefereeMemory,
    ) -> BTreeMap<String, Value> {
        let boards = self.boards(game);
        let has_stood_twice =
            |board: &&NaivePosition| boards.iter().filter(|other| other == board).count() == 2;
        let drawn: Vec<NaivePosition> = boards.iter().filter(has_stood_twice).cloned().collect();
        self.values_given(boards.last().unwrap(), &drawn, memory)
    }

    /// The same, if just the `drawn` boards end the game.
    pub(crate) fn values_given(
        &self,
        board: &NaivePosition,
        drawn: &[NaivePosition],
        memory: &mut RefereeMemory,
    ) -> BTreeMap<String, Value> {
        let known = memory.0.entry(drawn.to_vec()).or_default();
        let value = |(name, next)| {
            let mut wins = |player| self.wins_within(&next, player, LONGEST_WIN, drawn, known);
            if wins(board.mover) {
                (name, Value::Win)
            } else if wins(1 - board.mover) {
                (name, Value::Loss)
            } else {
                (name, Value::Draw)
            }
        };
        self.moves(board).into_iter().map(value).collect()
    }

    /// Whether `player` can force a win within this many moves of both, if `drawn` boards end the game.
    fn wins_within(
        &self,
        board: &NaivePosition,
        player: usize,
        moves: usize,
        drawn: &[NaivePosition],
        known: &mut KnownWins,
    ) -> bool {
        if self.is_won(board) || moves == 0 || drawn.contains(board) {
            return self.is_won(board) && board.mover != player;
        }
        // A win holds with more moves, and the lack of one with fewer.
        let key = (board.clone(), player);
        if let Some(&(within, wins)) = known.get(&key)
            && (if wins { within <= moves } else { within >= moves })
        {
            return wins;
        }
        let wins = |(_, next): (String, NaivePosition)| {
            self.wins_within(&next, player, moves - 1, drawn, known)
        };
        let mut all = self.moves(board).into_iter();
        let wins = if board.mover == player { all.any(wins) } else { all.all(wins) };
        known.insert(key, (moves, wins));
        wins
    }

    pub(crate) fn names(&self, board: &NaivePosition) -> BTreeSet<String> {
        self.moves(board).into_iter().map(|(name, _)| name).collect()
    }
}
