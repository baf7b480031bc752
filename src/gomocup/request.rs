//! The manager's commands. Coordinates are `x,y`, counted from 0.

use crate::game::Cell;

/// Why a request cannot be met, in the words that follow `ERROR`.
pub(super) type ErrorMessage = &'static str;

pub(super) enum Request<'a> {
    Start {
        width: usize,
        height: usize,
    },
    Restart,
    Begin,
    Turn(Cell),
    /// Stones follow, one a line.
    Board,
    Takeback(Cell),
    Info(&'a str, &'a str),
    About,
    End,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub(super) cell: Cell,
    pub(super) is_ours: bool,
}

pub(super) const OFF_BOARD: ErrorMessage = "the cell is off the board";

impl<'a> Request<'a> {
    /// The line must be normalized.
    pub(super) fn read(line: &'a str) -> Result<Self, ErrorMessage> {
        let (command, rest) = first_word(line);
        Ok(match command {
            "start" => numbers(rest).map(|[side]| Self::Start { width: side, height: side })?,
            "rectstart" => numbers(rest).map(|[width, height]| Self::Start { width, height })?,
            "restart" => Self::Restart,
            "begin" => Self::Begin,
            "turn" => Self::Turn(cell(numbers(rest)?)?),
            "board" => Self::Board,
            "takeback" => Self::Takeback(cell(numbers(rest)?)?),
            "info" => Self::Info(first_word(rest).0, first_word(rest).1),
            "about" => Self::About,
            "end" => Self::End,
            _ => Self::Unknown,
        })
    }
}

impl Stone {
    pub(super) fn read(line: &str) -> Result<Self, ErrorMessage> {
        match numbers(line)? {
            [x, y, owner @ (1 | 2)] => Ok(Self { cell: cell([x, y])?, is_ours: owner == 1 }),
            _ => Err("a stone must belong to 1 or 2"),
        }
    }
}

pub(super) fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn cell([x, y]: [usize; 2]) -> Result<Cell, ErrorMessage> {
    Cell::new(x, y).ok_or(OFF_BOARD)
}

fn numbers<const COUNT: usize>(text: &str) -> Result<[usize; COUNT], ErrorMessage> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    numbers.and_then(|all| all.try_into().ok()).ok_or("the numbers are missing or unreadable")
}
