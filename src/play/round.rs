//! One game as it is played: turns, undo and redo, and what needs saving.

use super::record::{Players, Record};
use crate::engine::Level;
use crate::game::{AnyGame, Conclusion, Mark, Move, MoveError};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    record: Record,
    /// Stepping along a game that has a result changes nothing worth saving.
    finished: Option<FinishedLine>,
    /// Whether no person has moved since the position was set up.
    is_only_set_up: bool,
    awaits_opening: bool,
    unsaved: Option<Record>,
}

#[derive(Clone, Debug)]
struct FinishedLine {
    moves: Vec<Move>,
    off_the_board: Option<Conclusion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// Nobody moves until a fair opening has been dealt.
    Opening,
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

    /// A new game that waits for [`Round::take_opening`].
    pub(crate) fn before_opening(record: Record) -> Self {
        Self { awaits_opening: true, ..Self::resume(record) }
    }

    /// A game that others have finished. It is saved, but it scores nothing.
    pub(crate) fn finished_elsewhere(record: Record) -> Self {
        let record = Record { practice: true, ..record };
        Self { unsaved: Some(record.clone()), ..Self::resume(record) }
    }

    /// A stored game, as it was left.
    pub(crate) fn resume(record: Record) -> Self {
        Self {
            finished: FinishedLine::of(&record),
            record,
            is_only_set_up: false,
            awaits_opening: false,
            unsaved: None,
        }
    }

    /// The player had no say in these moves, and so no help. Alone they are not worth saving.
    pub(crate) fn take_opening(&mut self, opening: AnyGame) {
        self.record.opening = opening.moves().len();
        (self.record.tree, self.awaits_opening) = (opening.into(), false);
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn game(&self) -> &AnyGame {
        self.record.game()
    }

    pub(crate) fn players(&self) -> Players {
        self.record.players
    }

    pub(crate) fn turn(&self) -> Turn {
        let mark = self.game().to_move();
        match self.players().level_of(mark) {
            _ if self.awaits_opening => Turn::Opening,
            _ if self.is_over() => Turn::Over,
            Some(level) => Turn::Computer(level),
            None => Turn::Human(mark),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.is_over()
    }

    pub(crate) fn is_humans_turn(&self) -> bool {
        matches!(self.turn(), Turn::Human(_))
    }

    /// Whether the computer has to move, or to deal an opening.
    pub(crate) fn awaits_computer(&self) -> bool {
        matches!(self.turn(), Turn::Computer(_) | Turn::Opening)
    }

    /// Advice before the result marks the game as assisted.
    pub(crate) fn note_advice(&mut self) {
        if self.finished.is_none() && !self.record.assisted {
            self.record.assisted = true;
            self.unsaved = self.is_under_way().then(|| self.record.clone());
        }
    }

    /// Whether the game has begun and has no result yet. Moves that were undone count.
    pub(crate) fn is_under_way(&self) -> bool {
        let has_moves = self.record.tree.nodes().len() > self.record.opening;
        (has_moves || !self.game().start().marks.is_empty()) && self.finished.is_none()
    }

    /// Plays for whoever is to move.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let is_a_persons = self.is_humans_turn();
        self.record.tree.play(chosen)?;
        self.is_only_set_up &= !is_a_persons;
        self.note_change();
        Ok(())
    }

    /// Goes on with legal moves that nobody here played.
    pub(crate) fn set_up(&mut self, moves: &[Move]) {
        for &played in moves {
            let _ = self.record.tree.play(played);
        }
        (self.record.assisted, self.is_only_set_up, self.awaits_opening) = (true, true, false);
        self.note_change();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.record.tree.next_move().is_some() && !self.is_over()
    }

    /// Goes back to a person's previous turn. Returns the move that they made there.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let turn = self.previous_turn()?;
        self.rewind(turn);
        self.record.tree.next_move()
    }

    /// Replays what one undo took back. Returns the first of those moves.
    pub(crate) fn redo(&mut self) -> Option<Move> {
        let first = self.record.tree.next_move()?;
        self.play(first).ok()?;
        if let (Turn::Computer(_), Some(reply)) = (self.turn(), self.record.tree.next_move()) {
            // If the reply is a foul that a record ended with, the computer thinks of its own.
            let _ = self.play(reply);
        }
        Some(first)
    }

    /// Takes moves back until this many are left. They stay in the record.
    pub(crate) fn rewind(&mut self, moves: usize) {
        if self.game().moves().len() > moves {
            self.record.tree.rewind(moves);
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
        let turns = self.game().turns().enumerate().skip(self.record.opening);
        turns.filter(|&(_, (mark, _))| self.players().is_human(mark)).map(|(moves, _)| moves).last()
    }

    fn note_change(&mut self) {
        let record = &mut self.record;
        if let Some(finished) = &self.finished {
            let is_at_its_end = finished.moves == record.game().moves();
            record.off_the_board = finished.off_the_board.filter(|_| is_at_its_end);
            if finished.moves.starts_with(record.game().moves()) {
                return;
            }
            // Whoever played that game, and whatever was said of it, this is another.
            (record.practice, record.names, record.tree.annotation) = (true, [None, None], None);
        }
        // Only a game that the player brings to its end counts.
        record.practice |= self.is_only_set_up && record.is_over();
        (self.finished, self.unsaved) = (FinishedLine::of(record), Some(record.clone()));
    }
}

impl FinishedLine {
    fn of(record: &Record) -> Option<Self> {
        let (moves, off_the_board) = (record.game().moves(), record.off_the_board);
        record.is_over().then(|| Self { moves: moves.to_vec(), off_the_board })
    }
}
