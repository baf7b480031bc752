//! One game as it is played: turns, undo and redo, and what needs saving.

use super::record::{Players, Record};
use crate::engine::Level;
use crate::game::{AnyGame, Mark, Move, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    record: Record,
    /// Moves taken back, the next to redo last.
    undone: Vec<Move>,
    /// The moves that reached a result. Stepping along them again changes nothing worth saving.
    concluded: Option<Vec<Move>>,
    /// Whether no person has moved since the position was set up.
    is_only_set_up: bool,
    /// How many moves were the opening's. They are not undone, and alone are not worth saving.
    opening: usize,
    unsaved: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Human(Mark),
    Computer(Level),
    Over,
}

impl Round {
    /// A new game, from an empty board or a set-up position.
    pub(crate) fn start(record: Record) -> Self {
        let mut round = Self { is_only_set_up: true, ..Self::resume(record) };
        // A set-up position is worth saving once it is a person's to play.
        if round.is_under_way() && round.is_humans_turn() {
            round.note_change();
        }
        round
    }

    /// A new game from an opening that the player had no say in, and so no help from.
    pub(crate) fn from_opening(record: Record) -> Self {
        let opening = record.game.moves().len();
        Self { opening, ..Self::resume(Record { assisted: false, ..record }) }
    }

    /// A game that others have finished, perhaps by resigning. It is not saved, and to play on
    /// from it is practice.
    pub(crate) fn finished_elsewhere(record: Record) -> Self {
        Self { concluded: Some(record.game.moves().to_vec()), ..Self::resume(record) }
    }

    /// A stored game, as it was left.
    pub(crate) fn resume(record: Record) -> Self {
        let concluded = record.game.is_over().then(|| record.game.moves().to_vec());
        Self {
            record,
            undone: Vec::new(),
            concluded,
            is_only_set_up: false,
            opening: 0,
            unsaved: None,
        }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn game(&self) -> &AnyGame {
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
        self.game().moves().len() > self.opening
            && !self.game().is_over()
            && self.concluded.is_none()
    }

    /// Plays for whoever is to move.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        let is_a_persons = self.is_humans_turn();
        self.record.game.play(chosen)?;
        self.is_only_set_up &= !is_a_persons;
        if self.undone.pop() != Some(chosen) {
            self.undone.clear();
        }
        self.note_change();
        Ok(())
    }

    /// Jumps to a later position, with moves that nobody here played.
    pub(crate) fn set_up(&mut self, game: AnyGame) {
        self.record.game = game;
        self.record.assisted = true;
        self.is_only_set_up = true;
        self.undone.clear();
        self.note_change();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to a person's previous turn. Returns the move that they made there.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let turn = self.previous_turn()?;
        let chosen = self.game().moves()[turn];
        self.rewind(turn);
        Some(chosen)
    }

    /// Replays what one undo took back. Returns the first of those moves.
    pub(crate) fn redo(&mut self) -> Option<Move> {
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
        (self.opening..self.game().moves().len())
            .rfind(|&moves| self.players().is_human(Mark::after(moves)))
    }

    fn note_change(&mut self) {
        if let Some(concluded) = &self.concluded {
            if concluded.starts_with(self.game().moves()) {
                return;
            }
            self.record.practice = true;
        }
        // Only a game that the player brings to its end counts.
        self.record.practice |= self.is_only_set_up && self.game().is_over();
        self.concluded = self.game().is_over().then(|| self.game().moves().to_vec());
        self.unsaved = Some(self.record.clone());
    }
}
