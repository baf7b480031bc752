//! A position of ultimate as bitboards, small enough to copy at every step of a search.

use crate::game::{Cell, Mark, Move, Place, Places, Status};

/// A cell, as its small board and its place within that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct UltimateCell {
    pub(crate) board: Place,
    pub(crate) place: Place,
}

/// The arrays go by `Mark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UltimateState {
    marks: [[Places; 2]; 9],
    won: [Places; 2],
    /// The boards that are won or full.
    closed: Places,
    /// The board that the player was sent to, unless they have a free choice.
    pub(crate) sent_to: Option<Place>,
    pub(crate) to_move: Mark,
}

impl UltimateCell {
    pub(crate) fn of(cell: Cell) -> Self {
        Self { board: Place::around(cell), place: Place::of(cell) }
    }

    pub(crate) fn as_move(self) -> Move {
        Move::Place(self.place.cell_in(self.board))
    }
}

impl UltimateState {
    pub(crate) const START: Self = Self {
        marks: [[Places::NONE; 2]; 9],
        won: [Places::NONE; 2],
        closed: Places::NONE,
        sent_to: None,
        to_move: Mark::X,
    };

    /// The moves must be legal.
    pub(crate) fn replay(moves: &[Move]) -> Self {
        moves
            .iter()
            .filter_map(|played| played.target())
            .map(UltimateCell::of)
            .fold(Self::START, Self::after)
    }

    /// The move must be legal.
    pub(crate) fn after(mut self, UltimateCell { board, place }: UltimateCell) -> Self {
        let mover = self.to_move as usize;
        let marks = &mut self.marks[board.index()][mover];
        *marks = *marks | Places::only(place);
        let is_won = marks.has_line();
        if is_won {
            self.won[mover] = self.won[mover] | Places::only(board);
        }
        if is_won || self.free(board).is_empty() {
            self.closed = self.closed | Places::only(board);
        }
        self.sent_to = Some(place).filter(|&next| !self.closed.contains(next));
        self.to_move = self.to_move.other();
        self
    }

    pub(crate) fn status(&self) -> Status {
        let last = self.to_move.other();
        match self.closed {
            _ if self.won(last).has_line() => Status::Win(last),
            Places::ALL => Status::Draw,
            _ => Status::Continue,
        }
    }

    /// The game must not be over.
    pub(crate) fn moves(self) -> impl Iterator<Item = UltimateCell> {
        let within =
            move |board| self.free(board).iter().map(move |place| UltimateCell { board, place });
        self.in_play().iter().flat_map(within)
    }

    pub(crate) fn in_play(&self) -> Places {
        self.sent_to.map_or(!self.closed, Places::only)
    }

    pub(crate) fn marks(&self, board: Place, mark: Mark) -> Places {
        self.marks[board.index()][mark as usize]
    }

    pub(crate) fn free(&self, board: Place) -> Places {
        !(self.marks(board, Mark::X) | self.marks(board, Mark::O))
    }

    pub(crate) fn won(&self, mark: Mark) -> Places {
        self.won[mark as usize]
    }

    pub(crate) fn closed(&self) -> Places {
        self.closed
    }

    /// The free places with which `mark` would win an open board.
    pub(crate) fn threats(&self, board: Place, mark: Mark) -> Places {
        self.marks(board, mark).completions() & self.free(board)
    }

    /// Whether a board still has a line without the other's marks.
    pub(crate) fn could_win_board(&self, board: Place, mark: Mark) -> bool {
        (!self.marks(board, mark.other())).has_line()
    }

    /// The moves that win the game at once.
    pub(crate) fn winning_moves(self) -> impl Iterator<Item = UltimateCell> {
        let within = move |board| {
            self.threats(board, self.to_move).iter().map(move |place| UltimateCell { board, place })
        };
        (self.won(self.to_move).completions() & self.in_play()).iter().flat_map(within)
    }

    /// Whether some line of boards could still be `mark`'s.
    pub(crate) fn could_win(&self, mark: Mark) -> bool {
        let open: Places =
            (!self.closed).iter().filter(|&board| self.could_win_board(board, mark)).collect();
        (self.won(mark) | open).has_line()
    }

    /// The same game. A closed board's marks no longer matter, and without them more positions meet.
    pub(crate) fn without_closed_marks(mut self) -> Self {
        for board in self.closed.iter() {
            self.marks[board.index()] = [Places::NONE; 2];
        }
        self
    }

    /// A number that seldom is the same for two positions. The standard hasher is slow for this.
    pub(crate) fn fingerprint(&self) -> u64 {
        const LARGE_ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let turn = 2 * self.sent_to.map_or(9, Place::index) as u64 + self.to_move as u64;
        self.marks.iter().chain([&self.won]).fold(turn, |mixed, [x, o]| {
            (mixed ^ u64::from(x.bits()) << 8 ^ u64::from(o.bits()) << 20)
                .wrapping_mul(LARGE_ODD)
                .rotate_left(29)
        })
    }
}
