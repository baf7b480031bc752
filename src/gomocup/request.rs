//! The manager's commands. Coordinates are `x,y`, counted from 0.

use std::time::Duration;

use crate::engine::Threads;
use crate::game::{Cell, GomokuRule};

/// Why a request cannot be met, in the words that follow `ERROR`.
pub(super) type ErrorMessage = &'static str;

pub(super) enum ManagerRequest {
    Start {
        width: usize,
        height: usize,
    },
    Restart,
    Begin,
    Turn(Cell),
    /// Its stones follow, one a line.
    Board(Vec<Stone>),
    /// Its stones follow likewise, in the order of play.
    Swap2Board(Vec<Stone>),
    Takeback(Cell),
    /// `None` for what the brain has no use for.
    Info(Option<InfoSetting>),
    /// Move now.
    Stop,
    About,
    End,
    Unknown,
}

/// For a limit, `None` means that there is none.
#[derive(Clone, Copy)]
pub(super) enum InfoSetting {
    Turn(Duration),
    Match(Option<Duration>),
    TimeLeft(Option<Duration>),
    Bytes(Option<usize>),
    Nodes(Option<u64>),
    Plies(Option<u8>),
    Threads(Threads),
    /// `None` for one that is not played.
    Rule(Option<GomokuRule>),
}

#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub(super) cell: Cell,
    pub(super) is_ours: bool,
}

pub(super) const OFF_BOARD: ErrorMessage = "the cell is off the board";

impl ManagerRequest {
    /// The line must be normalized.
    pub(super) fn read(line: &str) -> Result<Self, ErrorMessage> {
        let (command, rest) = first_word(line);
        Ok(match command {
            "start" | "rectstart" => {
                let square = numbers(rest).map(|[side]| [side, side]);
                square
                    .or_else(|_| numbers(rest))
                    .map(|[width, height]| Self::Start { width, height })?
            }
            "restart" => Self::Restart,
            "begin" => Self::Begin,
            "turn" => Self::Turn(cell(numbers(rest)?)?),
            "board" => Self::Board(Vec::new()),
            "swap2board" => Self::Swap2Board(Vec::new()),
            "takeback" => Self::Takeback(cell(numbers(rest)?)?),
            "info" => Self::Info(InfoSetting::read(rest)),
            "yxstop" => Self::Stop,
            "about" => Self::About,
            "end" => Self::End,
            _ => Self::Unknown,
        })
    }
}

impl InfoSetting {
    fn read(text: &str) -> Option<Self> {
        /// Managers send this for a clock that is not running.
        const FOR_EVER: u64 = i32::MAX as u64;
        let (key, value) = first_word(text);
        let number = u64::try_from(value.parse::<i128>().ok()?.max(0)).unwrap_or(u64::MAX);
        let limit = Some(number).filter(|&number| number > 0);
        let finite =
            |time: Option<u64>| time.filter(|&time| time < FOR_EVER).map(Duration::from_millis);
        Some(match key {
            "timeout_turn" => Self::Turn(Duration::from_millis(number)),
            "timeout_match" => Self::Match(finite(limit)),
            "time_left" => Self::TimeLeft(finite(Some(number))),
            "max_memory" => Self::Bytes(limit.and_then(|bytes| bytes.try_into().ok())),
            "max_node" => Self::Nodes(limit),
            "max_depth" => Self::Plies(limit.and_then(|plies| plies.try_into().ok())),
            "thread_num" => Self::Threads(
                usize::try_from(number)
                    .unwrap_or(usize::MAX)
                    .try_into()
                    .map_or(Threads::Cores, Threads::Exactly),
            ),
            "rule" => Self::Rule(GomokuRule::from_code(value)),
            _ => return None,
        })
    }
}

impl Stone {
    pub(super) fn added_to(self, mut stones: Vec<Self>) -> Result<Vec<Self>, ErrorMessage> {
        if stones.iter().any(|other| other.cell == self.cell) {
            return Err("the cell is taken");
        }
        stones.push(self);
        Ok(stones)
    }

    pub(super) fn read(line: &str) -> Result<Self, ErrorMessage> {
        match numbers(line)? {
            [x, y, owner @ (1 | 2)] => Ok(Self { cell: cell([x, y])?, is_ours: owner == 1 }),
            _ => Err("a stone must belong to 1 or 2"),
        }
    }

    /// A stone of swap2 is nobody's until the colours are chosen.
    pub(super) fn read_unowned(line: &str) -> Result<Self, ErrorMessage> {
        Ok(Self { cell: cell(numbers(line)?)?, is_ours: false })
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
