//! The questions that the screen puts to the engine and the coach, and their answers.

use crate::coach::{self, Evaluation, Hint, Note};
use crate::engine::{Engine, Level, Meter, Value, Watch};
use crate::game::{Cell, Game, Rules};
use crate::play::Pace;

/// Tells an answer to the current job from a late one to a job that is gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct JobId(u64);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Job {
    pub(super) task: Task,
    pub(super) game: Game,
    pub(super) seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    Move(Level),
    Hint,
    Evaluate,
    /// What is this move worth?
    Judge(Cell),
    Review,
}

/// An evaluation and a review each give many.
#[derive(Clone, Debug)]
pub(super) enum Answer {
    Move(Cell),
    Hint(Hint),
    Evaluation(Evaluation),
    Judged(Cell, Option<Value>),
    Note(Note),
}

impl JobId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Job {
    /// Whether it takes less time than starting a thread and drawing another frame would.
    pub(super) fn is_instant(&self) -> bool {
        self.game.rules() == Rules::CLASSIC
            || matches!(self.task, Task::Move(Level::Random | Level::Easy))
    }

    pub(super) fn run(&self, pace: Pace, watch: &Watch, mut answer: impl FnMut(Answer)) {
        let Self { task, game, seed } = self;
        let (engine, meter) =
            (|| Engine::new(game.rules()), &mut Meter::start(pace.for_move(), watch));
        let only_answer = match *task {
            Task::Move(level) => engine().choose(game, level, *seed, meter).map(Answer::Move),
            Task::Hint => coach::hint(game, *seed, meter).map(Answer::Hint),
            Task::Judge(cell) => Some(Answer::Judged(cell, engine().value_of(game, cell, meter))),
            Task::Evaluate => {
                let meter = &mut Meter::start(pace.for_evaluation(), watch);
                return coach::evaluate(game, meter, |step| answer(Answer::Evaluation(step)));
            }
            Task::Review => {
                let limit = pace.for_reviewed_move();
                return coach::review(game, limit, watch, |note| answer(Answer::Note(note)));
            }
        };
        only_answer.into_iter().for_each(answer);
    }
}
