//! A bot for ultimate that speaks CodinGame's protocol. It must be told its legal moves, so this
//! keeps the board too.

use anyhow::{Context, Result, ensure};
use tictactoe::Cell;

use crate::line_mode::Reply;
use crate::process::Process;

pub struct Bot {
    process: Process,
    moves: Vec<Cell>,
}

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Bot {
    pub fn start(command: &str) -> Result<Self> {
        Ok(Self { process: Process::start(command)?, moves: Vec::new() })
    }

    pub fn reply(&mut self, last: Option<&str>) -> Result<Reply> {
        self.moves.extend(last.map(str::parse::<Cell>).transpose()?);
        let (opponent, legal) = ((self.moves.len() + 1) % 2, self.legal_moves());
        if has_line(|board| self.has_won(opponent, board)) {
            return Ok(Reply::Won);
        } else if legal.is_empty() {
            return Ok(Reply::Drawn);
        }
        let point = |cell: &Cell| format!("{} {}", cell.row(), cell.column());
        let last = self.moves.last().map_or("-1 -1".to_owned(), point);
        let choices: Vec<String> = legal.iter().map(point).collect();
        self.process.say(&format!("{last}\n{}\n{}", legal.len(), choices.join("\n")))?;

        let line = self.process.hear(|line| Some(line.to_owned()))?;
        let mut numbers = line.split_whitespace().map(|number| number.parse().ok());
        let (row, column) = (numbers.next().flatten(), numbers.next().flatten());
        let cell = column.zip(row).and_then(|(column, row)| Cell::new(column, row));
        let cell = cell.with_context(|| format!("{line} is not a move"))?;
        ensure!(legal.contains(&cell), "{cell} is not legal");
        self.moves.push(cell);
        Ok(Reply::Move(cell.to_string()))
    }

    fn legal_moves(&self) -> Vec<Cell> {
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
