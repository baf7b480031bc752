//! The coach at the table: what the player has asked for, and what has come back.

use super::table::Table;
use crate::coach::{Attempt, Evaluation, Hint, Retry};
use crate::game::{Cell, Game};
use crate::play::{Notice, Turn};
use crate::tui::thinking::{Answer, Task};

#[derive(Default)]
pub(in crate::tui) struct Coaching {
    shows_evaluation: bool,
    retry: Option<Retry>,
    /// The last try at the retry. It stays on the screen through the computer's reply.
    pub(super) attempt: Option<Attempt>,
    advice: Advice,
}

/// All that holds for one position only.
#[derive(Default)]
struct Advice {
    position: Option<Game>,
    /// A hint or a judgement that the player is waiting for.
    asked: Option<Task>,
    hint: Option<Hint>,
    evaluation: Evaluation,
}

impl Table {
    pub(in crate::tui) fn begin_retry(&mut self, retry: Retry) {
        self.cursor = retry.played;
        self.coaching.retry = Some(retry);
    }

    /// Drops the advice if the position has changed, and says what there is to think about.
    pub(in crate::tui) fn next_task(&mut self) -> Option<Task> {
        let (game, advice) = (self.round.game(), &mut self.coaching.advice);
        if advice.position.as_ref() != Some(game) {
            *advice = Advice { position: Some(game.clone()), ..Advice::default() };
        }
        if let Turn::Computer(level) = self.round.turn() {
            return Some(Task::Move(level));
        }
        let unfinished = self.evaluation().filter(|evaluation| !evaluation.is_finished);
        self.coaching.advice.asked.or(unfinished.map(|_| Task::Evaluate))
    }

    pub(in crate::tui) fn accept(&mut self, answer: Answer) {
        let advice = &mut self.coaching.advice;
        match answer {
            Answer::Move(cell) => self.play(cell),
            Answer::Hint(hint) => {
                self.cursor = hint.cell;
                (advice.asked, advice.hint) = (None, Some(hint));
            }
            Answer::Evaluation(mut evaluation) => {
                // After a hint the evaluation starts again, and what it had proven still holds.
                evaluation.proven.append(&mut advice.evaluation.proven);
                advice.evaluation = evaluation;
            }
            Answer::Judged(cell, value) => {
                advice.asked = None;
                if let Some(retry) = self.retry() {
                    self.conclude(retry.judge(cell, value));
                }
            }
            Answer::Note(_) => {}
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.coaching.advice.asked.is_some() || matches!(self.round.turn(), Turn::Computer(_))
    }

    pub(super) fn hint(&self) -> Option<&Hint> {
        self.coaching.advice.hint.as_ref()
    }

    pub(super) fn evaluation(&self) -> Option<&Evaluation> {
        let is_shown = self.coaching.shows_evaluation && self.round.is_humans_turn();
        is_shown.then_some(&self.coaching.advice.evaluation)
    }

    /// The retry, while its position is on the board.
    pub(super) fn retry(&self) -> Option<&Retry> {
        self.coaching.retry.as_ref().filter(|retry| retry.position == *self.round.game())
    }

    pub(super) fn ask_for_hint(&mut self) {
        if let Some(hint) = self.hint() {
            self.cursor = hint.cell;
        } else if self.round.is_humans_turn() {
            self.round.note_advice();
            self.coaching.advice.asked = Some(Task::Hint);
        }
        (self.notice, self.coaching.attempt) = (None, None);
    }

    pub(super) fn toggle_evaluation(&mut self) {
        if !self.round.game().is_over() {
            self.round.note_advice();
            self.coaching.shows_evaluation ^= true;
        }
    }

    /// A person's move. In a retry it is judged first.
    pub(super) fn attempt(&mut self, cell: Cell) {
        (self.coaching.attempt, self.coaching.advice.asked) = (None, None);
        let is_legal = |retry: &&Retry| retry.position.clone().play(cell).is_ok();
        match self.retry().filter(is_legal).map(|retry| retry.recall(cell)) {
            None => self.play(cell),
            Some(Some(attempt)) => self.conclude(attempt),
            Some(None) => self.coaching.advice.asked = Some(Task::Judge(cell)),
        }
    }

    fn conclude(&mut self, attempt: Attempt) {
        (self.notice, self.coaching.attempt) = (None, Some(attempt));
        if attempt.is_accepted {
            self.play(attempt.cell);
        }
    }

    fn play(&mut self, cell: Cell) {
        self.notice = self.round.play(cell).err().map(Notice::Refused);
    }
}
