//! A round as the screen holds it, with its cursor and what was last said about it.

use super::coaching::Coaching;
use crate::game::Cell;
use crate::game::notation::{LONGEST_LINE, Refusal, read_move};
use crate::play::{Notice, Round};
use crate::tui::keys::{Direction, Key};

pub(in crate::tui) struct Table {
    pub(in crate::tui) round: Round,
    pub(in crate::tui) cursor: Cell,
    pub(super) notice: Option<Notice>,
    pub(super) mode: Mode,
    pub(super) coaching: Coaching,
}

#[derive(Default)]
pub(super) enum Mode {
    #[default]
    Board,
    /// A cell is being typed.
    Typing(String),
    /// The list of commands is open, with this one selected.
    Commands(usize),
}

impl Table {
    pub(in crate::tui) fn new(round: Round) -> Self {
        Self {
            cursor: round.game().rules().centre(),
            round,
            notice: None,
            mode: Mode::Board,
            coaching: Coaching::default(),
        }
    }

    /// Gives a key to the cell being typed. Returns whether it was used up.
    pub(in crate::tui) fn type_key(&mut self, key: Key) -> bool {
        let Mode::Typing(typed) = &mut self.mode else { return false };
        match key {
            Key::Char(c) if typed.len() <= LONGEST_LINE => {
                typed.push(if c == '\t' { ' ' } else { c })
            }
            Key::Char(_) => {}
            Key::Backspace if typed.pop().is_some() => {}
            Key::Backspace | Key::Esc => self.mode = Mode::Board,
            Key::Enter => {
                let typed = std::mem::take(typed);
                self.mode = Mode::Board;
                self.place_typed(&typed);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let rules = self.round.game().rules();
        let (column, row) = (self.cursor.column(), self.cursor.row());
        self.cursor = match direction {
            Direction::Left | Direction::Right => {
                Cell::clamped(direction.step(column, rules.width()), row)
            }
            Direction::Up | Direction::Down => {
                Cell::clamped(column, direction.step(row, rules.height()))
            }
        };
        self.notice.take_if(|notice| matches!(notice, Notice::Refused(_)));
    }

    pub(super) fn place(&mut self, cell: Cell) {
        if self.round.game().rules().contains(cell) {
            self.cursor = cell;
        }
        if self.round.is_humans_turn() {
            self.attempt(cell);
        }
    }

    pub(super) fn undo(&mut self) {
        let undone = self.round.undo();
        self.cursor = undone.unwrap_or(self.cursor);
        (self.notice, self.coaching.attempt) = (Some(Notice::Undone(undone)), None);
    }

    pub(super) fn redo(&mut self) {
        let redone = self.round.redo();
        self.cursor = redone.unwrap_or(self.cursor);
        (self.notice, self.coaching.attempt) = (Some(Notice::Redone(redone)), None);
    }

    fn place_typed(&mut self, typed: &str) {
        let read =
            if typed.len() > LONGEST_LINE { Err(Refusal::TooLong) } else { read_move(typed) };
        match read {
            Ok(cell) => self.place(cell),
            Err(Refusal::Unreadable(what)) if what.is_empty() => {}
            Err(refusal) => self.notice = Some(Notice::Refused(refusal)),
        }
    }
}
