//! Every board of a small game with the moves between them, solved by retrograde analysis.
//!
//! The analysis works back from the boards that are won. A board is a win if some move leads to a
//! loss, and a loss once every move is known to lead to a win. What is never reached is a draw.

use std::collections::{HashMap, VecDeque};
use std::marker::PhantomData;

use crate::engine::Value;
use crate::game::small::SmallGame;

/// The result of best play for the player to move, with the number of moves until it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    LossIn(u16),
    Draw,
    WinIn(u16),
}

/// Boards are numbered in the order that they were found.
pub(crate) struct Graph<B> {
    /// By [`SmallGame::key`].
    numbers: HashMap<u32, u32>,
    /// For each board, how many moves it has. One that ends the game has none.
    move_counts: Vec<u8>,
    /// The boards that end the game with a winner.
    won: Vec<(usize, Outlook)>,
    /// The boards from which a move leads to board 0, then those for board 1, and so on.
    parents: Vec<u32>,
    /// For each board, and one past the last, where its parents begin.
    first_parents: Vec<u32>,
    game: PhantomData<B>,
}

/// An outlook for each board of a graph.
pub(super) struct Outlooks(Vec<Outlook>);

impl Outlook {
    pub(super) fn value(self) -> Value {
        match self {
            Self::LossIn(_) => Value::Loss,
            Self::Draw => Value::Draw,
            Self::WinIn(_) => Value::Win,
        }
    }

    /// The outlook on the move that leads here, for the player who makes it.
    pub(super) fn one_move_earlier(self) -> Self {
        match self {
            Self::LossIn(moves) => Self::WinIn(moves + 1),
            Self::Draw => Self::Draw,
            Self::WinIn(moves) => Self::LossIn(moves + 1),
        }
    }

    /// The outlook if play stops after this many moves.
    pub(super) fn within(self, most: usize) -> Self {
        match self {
            Self::LossIn(moves) | Self::WinIn(moves) if usize::from(moves) > most => Self::Draw,
            _ => self,
        }
    }

    /// Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss.
    pub(super) fn merit(self) -> (Value, i32) {
        match self {
            Self::LossIn(moves) => (Value::Loss, moves.into()),
            Self::Draw => (Value::Draw, 0),
            Self::WinIn(moves) => (Value::Win, -i32::from(moves)),
        }
    }
}

impl<B: SmallGame> Graph<B> {
    /// Finds every board that can be reached from the start.
    pub(crate) fn new() -> Self {
        let (mut numbers, mut unvisited) =
            (HashMap::from([(B::START.key(), 0)]), VecDeque::from([B::START]));
        let (mut move_counts, mut moves, mut won) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(board) = unvisited.pop_front() {
            let (from, moves_before) = (move_counts.len(), moves.len());
            let value = Value::of(board.status(), board.to_move());
            match value {
                Some(Value::Win) => won.push((from, Outlook::WinIn(0))),
                Some(Value::Loss) => won.push((from, Outlook::LossIn(0))),
                Some(Value::Draw) | None => {}
            }
            for next in board.moves().filter(|_| value.is_none()).map(|legal| board.after(legal)) {
                let unused = numbers.len() as u32;
                let to = *numbers.entry(next.key()).or_insert(unused);
                unvisited.extend((to == unused).then_some(next));
                moves.push((to as usize, from as u32));
            }
            move_counts.push((moves.len() - moves_before) as u8);
        }
        // A counting sort: find where each board's parents end, then fill them in backwards.
        let (mut first_parents, mut parents) = (vec![0; numbers.len() + 1], vec![0; moves.len()]);
        for &(to, _) in &moves {
            first_parents[to] += 1;
        }
        for board in 1..first_parents.len() {
            first_parents[board] += first_parents[board - 1];
        }
        for (to, from) in moves {
            first_parents[to] -= 1;
            parents[first_parents[to] as usize] = from;
        }
        Self { numbers, move_counts, won, parents, first_parents, game: PhantomData }
    }

    /// Solves every board, given that reaching one of `drawn` ends the game.
    ///
    /// That is all that the past can change. Each move of a shortest win brings the end nearer, so
    /// no board comes twice on the way, and one that has stood only once does no harm.
    pub(super) fn solve(&self, drawn: &[B]) -> Outlooks {
        let mut outlooks = vec![Outlook::Draw; self.move_counts.len()];
        // The queue keeps the boards in order of distance, so each gets its shortest win.
        let mut queue = VecDeque::new();
        for &(board, outlook) in &self.won {
            outlooks[board] = outlook;
            queue.push_back(board);
        }
        // For each board, how many of its moves are not yet known to lose. A settled one has none.
        let mut open_moves = self.move_counts.clone();
        for &number in drawn.iter().filter_map(|board| self.numbers.get(&board.key())) {
            open_moves[number as usize] = 0;
        }
        while let Some(board) = queue.pop_front() {
            let outlook = outlooks[board].one_move_earlier();
            let parents =
                self.first_parents[board] as usize..self.first_parents[board + 1] as usize;
            for from in self.parents[parents].iter().map(|&from| from as usize) {
                let Some(left) = open_moves[from].checked_sub(1) else { continue };
                open_moves[from] = if outlook.value() == Value::Win { 0 } else { left };
                if open_moves[from] == 0 {
                    outlooks[from] = outlook;
                    queue.push_back(from);
                }
            }
        }
        Outlooks(outlooks)
    }

    pub(super) fn outlook(&self, outlooks: &Outlooks, board: B) -> Outlook {
        self.numbers.get(&board.key()).map_or(Outlook::Draw, |&number| outlooks.0[number as usize])
    }

    /// How many boards there are, how many of them are won, and how many are drawn.
    #[cfg(test)]
    pub(crate) fn totals(&self) -> [usize; 3] {
        let Outlooks(outlooks) = self.solve(&[]);
        let count = |wanted| outlooks.iter().filter(|&&outlook| outlook == wanted).count();
        [outlooks.len(), count(Outlook::LossIn(0)), count(Outlook::Draw)]
    }
}
