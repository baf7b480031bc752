//! A small game as a [`Position`]: every board that has stood, so that repetitions can be counted.

use std::collections::{BTreeSet, HashSet};

use super::small_game::SmallGame;
use crate::game::{Cell, Line, MOST_MOVES, Mark, Move, MoveError, Place, Position, Remark, Status};

#[derive(Clone, Debug)]
pub(crate) struct History<B> {
    now: B,
    earlier: Vec<B>,
}

impl<B: SmallGame> History<B> {
    pub(crate) const START: Self = Self { now: B::START, earlier: Vec::new() };

    /// The moves must be legal.
    pub(crate) fn replay(moves: &[Move]) -> Self {
        let mut history = Self::START;
        for &played in moves {
            history.earlier.push(history.now);
            history.now = history.now.after(played);
        }
        history
    }

    pub(crate) fn now(&self) -> B {
        self.now
    }

    /// The boards that would draw the game if they came again.
    pub(crate) fn twice_stood(&self) -> Vec<B> {
        let mut seen = HashSet::new();
        self.boards().filter(|&board| !seen.insert(board.key())).collect()
    }

    fn boards(&self) -> impl Iterator<Item = B> {
        self.earlier.iter().copied().chain([self.now])
    }

    fn times_stood(&self, board: B) -> usize {
        self.boards().filter(|&stood| stood == board).count()
    }

    fn turn_of(&self, mark: Mark) -> B {
        if self.now.to_move() == mark { self.now } else { self.now.passed() }
    }
}

impl<B: SmallGame> Position for History<B> {
    fn status(&self) -> Status {
        match self.now.status() {
            Status::Continue
                if self.earlier.len() >= MOST_MOVES || self.times_stood(self.now) >= 3 =>
            {
                Status::Draw
            }
            status => status,
        }
    }

    fn to_move(&self) -> Mark {
        self.now.to_move()
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.now.marks(mark).iter().any(|held| held.cell() == cell))
    }

    fn legal_moves(&self) -> Vec<Move> {
        let is_open = self.status() == Status::Continue;
        self.now.moves().filter(|_| is_open).collect()
    }

    fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        let first_cell = chosen.start().ok_or(MoveError::NoPassing)?;
        if !self.now.moves().any(|legal| legal == chosen) {
            return Err(self.now.why_not(first_cell, chosen));
        }
        self.earlier.push(self.now);
        self.now = self.now.after(chosen);
        Ok(())
    }

    fn undo(&mut self) {
        self.now = self.earlier.pop().unwrap_or(B::START);
    }

    fn winning_cells(&self) -> Vec<Cell> {
        self.now.final_line().iter().map(Place::cell).collect()
    }

    fn winning_moves(&self, mark: Mark) -> Vec<Move> {
        let (board, is_open) = (self.turn_of(mark), self.status() == Status::Continue);
        let mut targets = BTreeSet::new();
        let wins = |&tried: &Move| {
            board.after(tried).status() == Status::Win(mark) && targets.insert(tried.target())
        };
        board.moves().filter(|_| is_open).filter(wins).collect()
    }

    fn passed(&self) -> Option<Box<dyn Position>> {
        let passed = Self { now: self.now.passed(), earlier: Vec::new() };
        (self.status() == Status::Continue).then(|| passed.boxed_clone())
    }

    fn is_worth_filling(&self, line: Line, mark: Mark) -> bool {
        B::does_count(line.cells().map(Place::of).collect(), mark)
    }

    fn remarks(&self) -> Vec<Remark> {
        let (times, mover) = (self.times_stood(self.now), self.now.to_move());
        match self.status() {
            Status::Draw if times >= 3 => vec![Remark::DrawnByRepetition],
            Status::Draw if self.earlier.len() >= MOST_MOVES => vec![Remark::DrawnByLimit],
            Status::Win(_) | Status::Draw => Vec::new(),
            Status::Continue => {
                let repeating =
                    self.now.moves().filter(|&legal| self.times_stood(self.now.after(legal)) == 2);
                let mut remarks: Vec<Remark> = repeating.map(Remark::WouldRepeat).collect();
                if remarks.is_empty() && times == 2 {
                    remarks.push(Remark::StandsTwice);
                }
                let fading = |mark| Some(Remark::Fading(mark, self.fading(mark)?));
                remarks.extend([mover, mover.other()].into_iter().filter_map(fading));
                remarks
            }
        }
    }

    fn fading(&self, mark: Mark) -> Option<Cell> {
        self.now.fading(mark).filter(|_| self.status() == Status::Continue).map(Place::cell)
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
