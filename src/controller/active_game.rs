//! The game in play, with the advice that the player has asked for and what has come back.

use std::collections::VecDeque;

use super::messages::{Notice, Update};
use super::thinking::{Answer, Job, Task};
use crate::coach::{Attempt, Evaluation, Hint, Retry};
use crate::engine::{Level, Swap2Reply};
use crate::game::{AnyGame, Mark, Move, MoveError, Swap2Choice};
use crate::link::Session;
use crate::play::{Act, Round, Turn};

pub(crate) struct ActiveGame {
    pub(crate) round: Round,
    /// With a friend on another machine.
    pub(crate) session: Option<Session>,
    /// The last move is one that the computer made here, and not one that was set up or redone.
    has_computer_moved: bool,
    shows_evaluation: bool,
    retry: Option<Retry>,
    attempt: Option<Attempt>,
    advice: Advice,
    /// It stands until the other person moves.
    pub(super) draw_offer: Option<Mark>,
    /// Moves that were given while the computer was thinking.
    typed_ahead: VecDeque<Move>,
}

/// All that holds for one position only.
#[derive(Default)]
struct Advice {
    position: Option<AnyGame>,
    /// A hint, a judgement or the answer to an offer, which the player is waiting for.
    asked: Option<Task>,
    hint: Option<Hint>,
    evaluation: Evaluation,
}

impl ActiveGame {
    pub(super) fn new(round: Round) -> Self {
        Self {
            round,
            session: None,
            has_computer_moved: false,
            shows_evaluation: false,
            retry: None,
            attempt: None,
            advice: Advice::default(),
            draw_offer: None,
            typed_ahead: VecDeque::new(),
        }
    }

    /// A game that begins with a second try at a reviewed move.
    pub(super) fn retrying(round: Round, retry: Retry) -> Self {
        Self { retry: Some(retry), ..Self::new(round) }
    }

    pub(super) fn with_session(round: Round, session: Option<Session>) -> Self {
        Self { session, ..Self::new(round) }
    }

    /// Or to ask a friend on another machine for that.
    pub(crate) fn can_undo(&self) -> bool {
        self.round.can_undo() && !(self.session.is_some() && self.round.is_over())
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.round.can_redo() && self.session.is_none()
    }

    /// Whether the player is waiting for the computer's move or for advice.
    pub(crate) fn is_waiting(&self) -> bool {
        self.advice.asked.is_some() || self.round.awaits_computer()
    }

    /// The last move, if the computer made it.
    pub(crate) fn computers_move(&self) -> Option<Move> {
        self.round.game().last_move().filter(|_| self.has_computer_moved)
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.advice.hint.as_ref()
    }

    pub(crate) fn evaluation(&self) -> Option<&Evaluation> {
        (self.shows_evaluation && self.round.can_be_advised()).then_some(&self.advice.evaluation)
    }

    /// The retry, while its position is on the board.
    pub(crate) fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref().filter(|retry| retry.position == *self.round.game())
    }

    /// The last try at the retry. It stays through the computer's reply.
    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// A person's move. In a retry it is judged first, and out of turn it waits.
    pub(super) fn play(&mut self, chosen: Move) -> Option<Update> {
        if self.session.is_some() {
            return self.act_remotely(Act::Play(chosen));
        }
        if chosen == Move::Pass {
            let variant = self.round.game().variant();
            return Some(Update::illegal(variant, chosen, MoveError::NoPassing));
        }
        if self.round.turn() == Turn::Friend {
            return Some(Update::Notice(Notice::FriendsTurn));
        }
        if !self.round.choices().is_empty() {
            return Some(Update::Notice(Notice::StillInOpening));
        }
        // In swap2 a player cannot know ahead whose stone it would be.
        if self.round.awaits_computer() && self.round.record().swap2_step().is_none() {
            // A held key gives the same move again and again.
            let latest = self.typed_ahead.back().copied().or(self.round.game().last_move());
            self.typed_ahead.extend((latest != Some(chosen)).then_some(chosen));
        }
        if !self.round.is_humans_turn() {
            return None;
        }
        (self.attempt, self.advice.asked) = (None, None);
        let is_legal = |retry: &&Retry| retry.position.legal_moves().contains(&chosen);
        let Some(retry) = self.retry().filter(is_legal) else {
            return Some(self.make_move(chosen));
        };
        if let Some(attempt) = retry.known_result(chosen) {
            return self.finish_attempt(attempt);
        }
        self.advice.asked = Some(Task::Judge(chosen));
        None
    }

    /// A person's choice in swap2.
    pub(super) fn choose(&mut self, choice: Swap2Choice) -> Option<Update> {
        if self.session.is_some() {
            return self.act_remotely(Act::Choose(choice));
        }
        (self.round.is_humans_turn() && self.round.choose(choice))
            .then_some(Update::ChosenInSwap2(choice))
    }

    /// The next move that was given ahead, if its turn has come.
    pub(super) fn next_typed_ahead(&mut self) -> Option<Move> {
        self.round.is_humans_turn().then(|| self.typed_ahead.pop_front())?
    }

    pub(super) fn forget_typed_ahead(&mut self) {
        self.typed_ahead.clear();
    }

    /// Goes on with legal moves that nobody here played.
    pub(super) fn go_on_with(&mut self, moves: &[Move]) -> Update {
        if !moves.is_empty() {
            self.forget_typed_ahead();
            (self.has_computer_moved, self.draw_offer) = (false, None);
            self.round.set_up(moves);
        }
        Update::GameOpened
    }

    pub(super) fn undo(&mut self) -> Option<Update> {
        if self.session.is_some() {
            return self.ask_for_a_takeback();
        }
        self.forget_typed_ahead();
        (self.attempt, self.draw_offer) = (None, None);
        let undone = self.round.undo();
        self.has_computer_moved &= undone.is_none();
        Some(Update::Notice(Notice::Undone(undone)))
    }

    pub(super) fn redo(&mut self) -> Update {
        (self.attempt, self.draw_offer) = (None, None);
        let redone = if self.can_redo() { self.round.redo() } else { None };
        self.has_computer_moved &= redone.is_none();
        Update::Notice(Notice::Redone(redone))
    }

    pub(super) fn ask_for_hint(&mut self) -> Option<Update> {
        self.attempt = None;
        if self.hint().is_some() {
            return Some(Update::HintReady);
        }
        if self.round.can_be_advised() {
            self.round.note_advice();
            self.ask_for(Task::Hint);
        }
        self.refusal_to_advise()
    }

    pub(super) fn ask_for(&mut self, task: Task) {
        self.advice.asked = Some(task);
    }

    pub(super) fn toggle_evaluation(&mut self) -> Option<Update> {
        if !self.round.is_over() && self.refusal_to_advise().is_none() {
            self.round.note_advice();
            self.shows_evaluation = !self.shows_evaluation;
        }
        self.refusal_to_advise()
    }

    /// The best move for a colour would be the worst stone for swap2, whose aim is to be level.
    fn refusal_to_advise(&self) -> Option<Update> {
        let record = self.round.record();
        let barred = record.bars_the_coach().then_some(Notice::CoachIsOff);
        barred.or(record.swap2_step().map(|_| Notice::StillInOpening)).map(Update::Notice)
    }

    /// If no fair opening was found, the game starts from its first position.
    pub(super) fn take_opening(&mut self, found: Option<AnyGame>) -> Vec<Update> {
        let notice = found.is_none().then_some(Update::Notice(Notice::NoOpeningFound));
        self.round.take_opening(found.unwrap_or_else(|| self.round.game().clone()));
        [Update::OpeningDealt].into_iter().chain(notice).collect()
    }

    pub(super) fn accept(&mut self, answer: Answer) -> Option<Update> {
        match answer {
            Answer::Move(chosen) => Some(self.make_move(chosen)),
            Answer::Swap2(Swap2Reply::Choose(choice)) => {
                self.round.choose(choice).then_some(Update::ChosenInSwap2(choice))
            }
            Answer::Swap2(Swap2Reply::Place(stones)) => {
                self.round.take_moves(&stones);
                Some(Update::StonesPlaced(stones))
            }
            Answer::DrawAccepted => Some(self.agree_to_a_draw()),
            Answer::DrawDeclined => {
                self.advice.asked = None;
                Some(self.decline_a_draw())
            }
            Answer::Hint(hint) => {
                (self.advice.asked, self.advice.hint) = (None, Some(hint));
                Some(Update::HintReady)
            }
            Answer::Evaluation(mut evaluation) => {
                // After a hint the evaluation starts again, and what it had proven still holds.
                evaluation.proven.append(&mut self.advice.evaluation.proven);
                self.advice.evaluation = evaluation;
                None
            }
            Answer::Judged(tried, value) => {
                self.advice.asked = None;
                self.finish_attempt(self.retry()?.judge(tried, value))
            }
            _ => None,
        }
    }

    pub(super) fn drop_stale_advice(&mut self) {
        if self.round.is_over() {
            self.forget_typed_ahead();
            self.advice = Advice::default();
        } else if self.advice.position.as_ref() != Some(self.round.game()) {
            self.advice = Advice { position: Some(self.round.game().clone()), ..Advice::default() };
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        Some(Job::about(self.round.record(), self.task()?))
    }

    fn task(&self) -> Option<Task> {
        match self.round.turn() {
            Turn::Opening => return Some(Task::DealOpening),
            Turn::Swap2(step, level) => return Some(Task::Swap2(step, level?)),
            // That level takes no time at all, and still sees a win or a block.
            Turn::Computer(level) if self.round.is_down_to_the_reserve() => {
                return Some(Task::Move(level.min(Level::Easy)));
            }
            Turn::Computer(level) => return Some(Task::Move(level)),
            Turn::Human(_) | Turn::Friend | Turn::Over => {}
        }
        let is_evaluating = self.evaluation().is_some_and(|evaluation| !evaluation.is_finished);
        self.advice.asked.or(is_evaluating.then_some(Task::Evaluate))
    }

    fn finish_attempt(&mut self, attempt: Attempt) -> Option<Update> {
        let accepted = attempt.is_accepted().then_some(attempt.idea.played);
        self.attempt = Some(attempt);
        accepted.map(|played| self.make_move(played))
    }

    fn make_move(&mut self, chosen: Move) -> Update {
        let is_a_persons = self.round.is_humans_turn();
        match self.round.play(chosen).inspect(|()| self.has_computer_moved = !is_a_persons) {
            Ok(()) if is_a_persons => {
                self.draw_offer.take_if(|&mut by| by == self.round.game().to_move());
                Update::PersonMoved(chosen)
            }
            Ok(()) => Update::ComputerMoved(chosen),
            Err(error) => {
                // Any later moves were meant to follow this one.
                self.forget_typed_ahead();
                Update::illegal(self.round.game().variant(), chosen, error)
            }
        }
    }
}
