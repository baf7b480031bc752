//! Ultimate as a [`Position`].

use super::state::{UltimateCell, UltimateState};
use crate::game::{
    Cell, Line, Mark, Move, MoveError, Place, Places, Position, Remark, SmallBoards, Status,
};

#[derive(Clone, Debug)]
pub(crate) struct Ultimate {
    now: UltimateState,
    earlier: Vec<UltimateState>,
}

impl Ultimate {
    pub(crate) const START: Self = Self { now: UltimateState::START, earlier: Vec::new() };

    fn in_play(&self) -> Places {
        if self.status() == Status::Continue { self.now.in_play() } else { Places::NONE }
    }
}

impl Position for Ultimate {
    fn status(&self) -> Status {
        self.now.status()
    }

    fn to_move(&self) -> Mark {
        self.now.to_move
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let UltimateCell { board, place } = UltimateCell::of(cell);
        Mark::BOTH.into_iter().find(|&mark| self.now.marks(board, mark).contains(place))
    }

    fn legal_moves(&self) -> Vec<Move> {
        let legal = self.now.moves().filter(|_| self.status() == Status::Continue);
        let mut moves: Vec<Move> = legal.map(UltimateCell::as_move).collect();
        moves.sort_unstable();
        moves
    }

    fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        let cell = chosen.target().ok_or(MoveError::NoPassing)?;
        let spot = UltimateCell::of(cell);
        if !self.now.in_play().contains(spot.board) {
            return Err(self
                .now
                .sent_to
                .map_or(MoveError::ClosedBoard(spot.board), MoveError::MustPlayIn));
        }
        if !self.now.free(spot.board).contains(spot.place) {
            return Err(MoveError::Taken);
        }
        self.earlier.push(self.now);
        self.now = self.now.after(spot);
        Ok(())
    }

    fn undo(&mut self) {
        self.now = self.earlier.pop().unwrap_or(UltimateState::START);
    }

    fn winning_cells(&self) -> Vec<Cell> {
        let boards = self.now.won(self.now.to_move.other()).full_lines();
        boards.iter().map(|board| Place::CENTRE.cell_in(board)).collect()
    }

    /// The other player has none, because where they may play is not settled yet.
    fn winning_moves(&self, mark: Mark) -> Vec<Move> {
        let has_turn = mark == self.now.to_move && self.status() == Status::Continue;
        self.now.winning_moves().filter(|_| has_turn).map(UltimateCell::as_move).collect()
    }

    fn passed(&self) -> Option<Box<dyn Position>> {
        None
    }

    fn is_worth_filling(&self, line: Line, _: Mark) -> bool {
        let [first, last] = line.ends().map(Place::around);
        first == last
    }

    fn remarks(&self) -> Vec<Remark> {
        let only_board = self.small_boards().and_then(SmallBoards::only_board);
        let remark = only_board.map_or(Remark::FreeChoice, Remark::MustPlayIn);
        if self.status() == Status::Continue { vec![remark] } else { Vec::new() }
    }

    fn small_boards(&self) -> Option<SmallBoards> {
        Some(SmallBoards {
            won: Mark::BOTH.map(|mark| self.now.won(mark)),
            in_play: self.in_play(),
        })
    }

    fn boxed_clone(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
