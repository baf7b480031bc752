//! The rules of ultimate. It shares no code with the program, which is one of the players.

use anyhow::{Result, ensure};
use tictactoe::{Cell, Mark, Status};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Default)]
pub struct UltimateReferee {
    moves: Vec<Cell>,
}

impl UltimateReferee {
    /// X moves first. An illegal move is an error.
    pub fn play(&mut self, cell: Cell) -> Result<Status> {
        ensure!(self.legal_moves().contains(&cell), "{cell} is not legal");
        let mover = self.moves.len() % 2;
        self.moves.push(cell);
        Ok(if has_line(|board| self.has_won(mover, board)) {
            Status::Win([Mark::X, Mark::O][mover])
        } else if self.legal_moves().is_empty() {
            Status::Draw
        } else {
            Status::Continue
        })
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    pub fn legal_moves(&self) -> Vec<Cell> {
        let free_in = |board| {
            let is_won = self.has_won(0, board) || self.has_won(1, board);
            let cells = (0..9).filter_map(move |place| cell_at(board, place));
            cells.filter(|cell| !is_won && !self.moves.contains(cell)).collect::<Vec<_>>()
        };
        let sent_to = self.moves.last().map(|last| free_in(last.row() % 3 * 3 + last.column() % 3));
        sent_to
            .filter(|free| !free.is_empty())
            .unwrap_or_else(|| (0..9).flat_map(free_in).collect())
    }

    fn has_won(&self, player: usize, board: usize) -> bool {
        has_line(|place| {
            self.moves
                .iter()
                .skip(player)
                .step_by(2)
                .any(|&cell| Some(cell) == cell_at(board, place))
        })
    }
}

fn cell_at(board: usize, place: usize) -> Option<Cell> {
    Cell::new(board % 3 * 3 + place % 3, board / 3 * 3 + place / 3)
}

fn has_line(holds: impl Fn(usize) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&place| holds(place)))
}
