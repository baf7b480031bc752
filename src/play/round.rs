//! One game as it is played: turns, undo and redo, and what needs saving.

use super::{Players, Record};
use crate::engine::Level;
use crate::game::notation::Refusal;
use crate::game::{Cell, Game, Mark};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    record: Record,
    /// Moves taken back, the next to redo last.
    undone: Vec<Cell>,
    /// The moves that reached a result. Stepping along them again changes nothing worth saving.
    concluded: Option<Vec<Cell>>,
    unsaved: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Human(Mark),
    Computer(Level),
    Over,
}

/// What came of a player's request, other than a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Refused(Refusal),
    /// `None` if there was nothing to undo.
    Undone(Option<Cell>),
    Redone(Option<Cell>),
}

impl Round {
    /// A new game, from an empty board or a set-up position.
    pub(crate) fn start(record: Record) -> Self {
        let mut round = Self { record, undone: Vec::new(), concluded: None, unsaved: None };
        if !round.game().moves().is_empty() {
            round.note_change();
        }
        round
    }

    /// A stored game, as it was left.
    pub(crate) fn resume(record: Record) -> Self {
        let concluded = record.game.is_over().then(|| record.game.moves().to_vec());
        Self { record, undone: Vec::new(), concluded, unsaved: None }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn game(&self) -> &Game {
        &self.record.game
    }

    pub(crate) fn players(&self) -> Players {
        self.record.players
    }

    pub(crate) fn turn(&self) -> Turn {
        let mark = self.game().to_move();
        match self.players().level_of(mark) {
            _ if self.game().is_over() => Turn::Over,
            Some(level) => Turn::Computer(level),
            None => Turn::Human(mark),
        }
    }

    pub(crate) fn is_humans_turn(&self) -> bool {
        matches!(self.turn(), Turn::Human(_))
    }

    /// Advice before the result marks the game as assisted.
    pub(crate) fn note_advice(&mut self) {
        if self.concluded.is_none() && !self.record.assisted {
            self.record.assisted = true;
            self.unsaved = self.is_under_way().then(|| self.record.clone());
        }
    }

    /// Whether the game has begun and has no result yet.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.game().moves().is_empty() && !self.game().is_over() && self.concluded.is_none()
    }

    /// Plays for whoever is to move.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.record.game.play(cell).map_err(|error| Refusal::of_move(cell, error))?;
        if self.undone.pop() != Some(cell) {
            self.undone.clear();
        }
        self.note_change();
        Ok(())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to a person's previous turn. Returns the move that they made there.
    pub(crate) fn undo(&mut self) -> Option<Cell> {
        let turn = self.previous_turn()?;
        let cell = self.game().moves()[turn];
        self.rewind(turn);
        Some(cell)
    }

    /// Replays what one undo took back. Returns the first of those moves.
    pub(crate) fn redo(&mut self) -> Option<Cell> {
        let first = *self.undone.last()?;
        self.play(first).ok()?;
        if let (Turn::Computer(_), Some(&reply)) = (self.turn(), self.undone.last()) {
            self.play(reply).ok()?;
        }
        Some(first)
    }

    /// Takes moves back until this many are left.
    pub(crate) fn rewind(&mut self, moves: usize) {
        while self.game().moves().len() > moves {
            self.undone.extend(self.record.game.undo());
            self.record.assisted = true;
            self.note_change();
        }
    }

    /// The game as it should now be stored, if that has changed since the last call.
    pub(crate) fn take_unsaved(&mut self) -> Option<Record> {
        self.unsaved.take()
    }

    /// How many moves had been played when a person last had the turn.
    fn previous_turn(&self) -> Option<usize> {
        (0..self.game().moves().len()).rfind(|&moves| self.players().is_human(Mark::after(moves)))
    }

    fn note_change(&mut self) {
        if let Some(concluded) = &self.concluded {
            if concluded.starts_with(self.game().moves()) {
                return;
            }
            self.record.practice = true;
        }
        self.concluded = self.game().is_over().then(|| self.game().moves().to_vec());
        self.unsaved = Some(self.record.clone());
    }
}
