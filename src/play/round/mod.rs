//! One game as it is played: turns, undo and redo, and what needs saving.

mod timing;

use std::time::Duration;

use super::players::{Players, Seat};
use super::record::Record;
use super::remote::SavedLink;
use crate::engine::Level;
use crate::game::{AnyGame, Conclusion, Mark, Move, MoveError, Swap2, Swap2Choice, Swap2Step};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    record: Record,
    /// The game as it ended. Stepping along it afterwards changes nothing worth saving.
    finished: Option<Box<Record>>,
    /// Whether no person has moved since the position was set up.
    is_only_set_up: bool,
    awaits_opening: bool,
    unsaved: Option<Record>,
    /// What has gone from the clock since the game was last saved.
    unsaved_time: Duration,
    /// The part of a millisecond that has passed, and is not yet off the clock.
    uncounted_time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// Nobody moves until a fair opening has been dealt.
    Opening,
    /// With the level whose step it is, unless it is a person's.
    Swap2(Swap2Step, Option<Level>),
    Human(Mark),
    Computer(Level),
    /// Only a message, or the link to another machine, can make this move.
    Friend,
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
            finished: if_finished(&record),
            record,
            is_only_set_up: false,
            awaits_opening: false,
            unsaved: None,
            unsaved_time: Duration::ZERO,
            uncounted_time: Duration::ZERO,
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

    pub(crate) fn as_it_finished(&self) -> Option<&Record> {
        self.finished.as_deref()
    }

    pub(crate) fn players(&self) -> Players {
        self.record.players
    }

    pub(crate) fn turn(&self) -> Turn {
        let mark = self.record.to_act();
        match (self.record.swap2_step(), self.players().level_of(mark)) {
            _ if self.awaits_opening => Turn::Opening,
            _ if self.is_over() => Turn::Over,
            (_, None) if !self.is_played_here(mark) => Turn::Friend,
            (Some(step), level) => Turn::Swap2(step, level),
            (None, Some(level)) => Turn::Computer(level),
            (None, None) => Turn::Human(mark),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.is_over()
    }

    pub(crate) fn is_humans_turn(&self) -> bool {
        matches!(self.turn(), Turn::Human(_) | Turn::Swap2(_, None))
    }

    /// Whether a person is to make a move of the game itself, which is all that the coach can judge.
    pub(crate) fn can_be_advised(&self) -> bool {
        matches!(self.turn(), Turn::Human(_)) && !self.record.bars_the_coach()
    }

    /// What a person has to choose from before any more stones are placed.
    pub(crate) fn choices(&self) -> &'static [Swap2Choice] {
        if let Turn::Swap2(step, None) = self.turn() { step.choices() } else { &[] }
    }

    /// Whether the computer has to move, or to deal an opening.
    pub(crate) fn awaits_computer(&self) -> bool {
        matches!(self.turn(), Turn::Computer(_) | Turn::Swap2(_, Some(_)) | Turn::Opening)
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
        let dealt = if self.record.swap2.is_some() { 0 } else { self.record.opening };
        let has_moves = self.record.tree.nodes().len() > dealt;
        (has_moves || !self.game().start().marks.is_empty()) && self.finished.is_none()
    }

    /// Plays for whoever is to move.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let (is_a_persons, mover) = (self.is_humans_turn(), self.game().to_move());
        // A move that was undone has had its increment, so the one in its place gets none.
        let is_timed = self.record.swap2_step().is_none()
            && self.finished.is_none()
            && self.move_to_redo().is_none();
        self.add_move(chosen)?;
        if let Some(clock) = self.record.clock.as_mut().filter(|_| is_timed) {
            clock.note_move(mover);
        }
        self.is_only_set_up &= !is_a_persons;
        self.note_change();
        Ok(())
    }

    /// Says whether it is a choice that can be made now.
    pub(crate) fn choose(&mut self, choice: Swap2Choice) -> bool {
        let record = &mut self.record;
        let Some(chosen) = record.swap2_step().and_then(|step| step.after(choice)) else {
            return false;
        };
        (record.swap2, record.opening) = (Some(chosen), record.game().moves().len());
        if chosen.opener() != Mark::X {
            record.players.own = record.players.own.other();
            record.names.reverse();
        }
        self.note_change();
        true
    }

    /// Goes on with legal moves that nobody here played.
    pub(crate) fn set_up(&mut self, moves: &[Move]) {
        (self.record.assisted, self.is_only_set_up, self.awaits_opening) = (true, true, false);
        self.take_moves(moves);
    }

    /// Goes on with legal moves. In swap2, a choice that they pass over is the one that they imply.
    pub(crate) fn take_moves(&mut self, moves: &[Move]) {
        let stones = self.game().moves().len() + moves.len();
        for &played in moves {
            if stones != Swap2Step::PlaceTwo.stones() || !self.choose(Swap2Choice::PlaceTwo) {
                self.choose(Swap2Choice::Take(Mark::O));
            }
            let _ = self.add_move(played);
        }
        self.note_change();
    }

    /// Ends the game in a way that the board does not show.
    pub(crate) fn end(&mut self, conclusion: Conclusion) {
        if self.is_over() || self.awaits_opening {
            return;
        }
        if self.finished.is_some() {
            self.become_practice();
        }
        self.record.off_the_board = Some(conclusion);
        self.note_change();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.move_to_redo().is_some() && !self.is_over()
    }

    /// Goes back to a person's previous turn. Returns the move that they made there.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let turn = self.previous_turn()?;
        self.rewind(turn);
        self.record.tree.next_move()
    }

    /// Replays what one undo took back. Returns the first of those moves.
    pub(crate) fn redo(&mut self) -> Option<Move> {
        let first = self.move_to_redo()?;
        self.play(first).ok()?;
        if let (Turn::Computer(_) | Turn::Friend, Some(reply)) = (self.turn(), self.move_to_redo())
        {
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

    /// The same game, with what the analysis board has added.
    pub(crate) fn take_analysis(&mut self, Record { tree, beyond_redo, .. }: Record) {
        (self.record.tree, self.record.beyond_redo) = (tree, beyond_redo);
        self.unsaved = Some(self.record.clone());
    }

    /// Another copy of the program has the game that counts.
    pub(crate) fn stop_counting(&mut self) {
        self.record.practice = true;
        self.finished = if_finished(&self.record);
    }

    pub(crate) fn set_link(&mut self, link: Option<SavedLink>) {
        self.record.link = link.map(Box::new);
        self.finished = if_finished(&self.record);
        self.unsaved = Some(self.record.clone());
    }

    /// The game as it should now be stored, if that has changed since the last call.
    pub(crate) fn take_unsaved(&mut self) -> Option<Record> {
        self.unsaved.take().inspect(|_| self.unsaved_time = Duration::ZERO)
    }

    fn move_to_redo(&self) -> Option<Move> {
        self.record
            .tree
            .next_move()
            .filter(|_| self.game().moves().len() < self.record.fixed_moves())
    }

    /// A move may lead into a variation, whose other moves the opponent never made.
    fn add_move(&mut self, chosen: Move) -> Result<(), MoveError> {
        let is_redone = self.move_to_redo() == Some(chosen);
        self.record.tree.play(chosen)?;
        if !is_redone {
            self.record.beyond_redo =
                self.record.tree.main_line().len() - self.game().moves().len();
        }
        Ok(())
    }

    /// Whether a person at this keyboard has that mark.
    fn is_played_here(&self, mark: Mark) -> bool {
        self.players().is_human(mark)
            && (mark == self.players().own
                || self.record.seat == Seat::Here
                || self.finished.is_some())
    }

    fn previous_turn(&self) -> Option<usize> {
        self.previous_turn_of(|mark| self.is_played_here(mark))
    }

    /// How many moves had been played when one of these players last had the turn.
    pub(super) fn previous_turn_of(&self, is_one: impl Fn(Mark) -> bool) -> Option<usize> {
        if let Some(swap2) = self.record.swap2.filter(|_| self.record.swap2_step().is_some()) {
            // One player has placed all the stones since the last choice, whatever their colours.
            let placer = if swap2 == Swap2::FiveStones { Mark::O } else { Mark::X };
            let before = self.game().moves().len().checked_sub(1);
            return before.filter(|&moves| moves >= self.record.opening && is_one(placer));
        }
        let turns = self.game().turns().enumerate().skip(self.record.opening);
        turns.filter(|&(_, (mark, _))| is_one(mark)).map(|(moves, _)| moves).last()
    }

    fn note_change(&mut self) {
        let record = &mut self.record;
        if let Some(finished) = &self.finished {
            let is_at_its_end = finished.game().moves() == record.game().moves();
            record.off_the_board = finished.off_the_board.filter(|_| is_at_its_end);
            if finished.game().moves().starts_with(record.game().moves()) {
                return;
            }
            self.become_practice();
        }
        // Only a game that the player brings to its end counts.
        let record = &mut self.record;
        record.practice |= self.is_only_set_up && record.is_over();
        (self.finished, self.unsaved) = (if_finished(record), Some(record.clone()));
    }

    /// Play has left a game that has a result. Whatever was said of that game, this is another.
    fn become_practice(&mut self) {
        let (record, finished) = (&mut self.record, self.finished.take());
        let opening = finished.as_ref().and_then(|it| it.game().moves().get(..record.opening));
        if !opening.is_some_and(|opening| record.game().moves().starts_with(opening)) {
            (record.opening, record.swap2) = (0, None);
        }
        (record.names, record.tree.annotation) = (record.names_for_practice(), None);
        (record.practice, record.clock, record.seat) = (true, None, Seat::Here);
    }
}

fn if_finished(record: &Record) -> Option<Box<Record>> {
    record.is_over().then(|| Box::new(record.clone()))
}
