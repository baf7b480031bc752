//! Runs the controller's jobs on an engine. A front end owns the [`Thinker`], and chooses its thread.

use super::thinking::{Answer, Job, Task, ThinkingTime};
use crate::coach::{self, Fours};
use crate::engine::{
    Budget, Engine, Limit, SearchControl, USUAL_BYTES, accepts_a_draw, swap2_reply,
};
use crate::game::Variant;
use crate::puzzle;

/// For a search by fours that the player waits for, and for any analysis that `--time` bounds.
const ANALYSIS_TIME_FACTOR: u32 = 10;
/// An evaluation has many moves to prove, and nobody has to wait for it.
const EVALUATION_TIME_FACTOR: u32 = 4;

/// Runs jobs, and keeps one engine through a game so that each search builds on the last.
pub(crate) struct Thinker {
    time: ThinkingTime,
    pace: Pace,
    /// The engine, and the variant and seed of the game that it is for.
    engine: Option<((Variant, u64), Box<dyn Engine>)>,
}

#[derive(Clone, Copy)]
enum Pace {
    /// The player can go on meanwhile, so the analysis board thinks for as long as they stay.
    InBackground,
    Blocking,
}

impl Thinker {
    pub(crate) fn new(time: ThinkingTime) -> Self {
        Self { time, pace: Pace::InBackground, engine: None }
    }

    /// For a front end whose player has to wait for each job to end.
    pub(crate) fn blocking(time: ThinkingTime) -> Self {
        Self { pace: Pace::Blocking, ..Self::new(time) }
    }

    pub(crate) fn run(
        &mut self,
        job: &Job,
        control: &SearchControl,
        mut report: impl FnMut(Answer),
    ) {
        let (Job { task, game, seed, most_time }, time) = (job, self.time);
        let analysis_time = self.analysis_time(*task);
        if !time.is_repeatable && job.gains_from_threads() {
            control.allow(time.threads);
        }
        let engine = self.engine_for(job);
        let budget = &mut Budget::start(time.for_a_move_within(*most_time), control);
        let answer = match *task {
            Task::DealOpening => Some(Answer::Opening(game.variant().fair_opening(*seed, control))),
            Task::Move(level) => engine.choose(game, level, *seed, budget).map(Answer::Move),
            Task::Swap2(step, level) => {
                Some(Answer::Swap2(swap2_reply(engine, game, step, level, *seed, budget)))
            }
            Task::ConsiderADraw if accepts_a_draw(engine, game, budget) => {
                Some(Answer::DrawAccepted)
            }
            Task::ConsiderADraw => Some(Answer::DrawDeclined),
            Task::Hint => coach::hint(engine, game, *seed, budget).map(Answer::Hint),
            Task::Judge(tried) => Some(Answer::Judged(tried, engine.value_of(game, tried, budget))),
            Task::Generate(recipe) => Some(Answer::Puzzle(recipe.generate(control))),
            Task::FindMissedWins(players) => {
                let budget = &mut Budget::start(Limit::None, control);
                Some(Answer::MissedWins(puzzle::missed_wins(engine, game, players, budget)))
            }
            Task::JudgeInPuzzle { tried, win_in } => {
                let budget = &mut Budget::start(Limit::None, control);
                puzzle::judge(engine, game, win_in, tried, budget).ok().map(Answer::Verdict)
            }
            Task::Evaluate => {
                let budget = &mut Budget::start(time.for_moves(EVALUATION_TIME_FACTOR), control);
                return coach::evaluate(engine, game, budget, |step| {
                    report(Answer::Evaluation(step))
                });
            }
            Task::FindFours => {
                let budget = &mut Budget::start(analysis_time, control);
                Some(Answer::Fours(Fours::search(game, USUAL_BYTES, budget)))
            }
            Task::Analyze { .. } => {
                let budget = &mut Budget::start(analysis_time, control);
                return coach::analyze(engine, game, budget, |step| report(Answer::Analysis(step)));
            }
            Task::Review => {
                return coach::review(
                    engine,
                    game,
                    time.for_a_review(),
                    control,
                    |index, findings| report(Answer::Findings(index, Box::new(findings))),
                );
            }
        };
        if let Some(answer) = answer {
            report(answer);
        }
    }

    fn analysis_time(&self, task: Task) -> Limit {
        match (self.pace, task) {
            (Pace::InBackground, _) if self.time.time.is_none() => Limit::None,
            (Pace::Blocking, Task::Analyze { doublings }) => {
                self.time.for_moves(1 << doublings.min(12))
            }
            _ => self.time.for_moves(ANALYSIS_TIME_FACTOR),
        }
    }

    /// In a seeded game each job starts afresh. Otherwise a hint, an undo or a restart would change
    /// what the engine knows, and so the moves that it plays.
    fn engine_for(&mut self, job: &Job) -> &mut dyn Engine {
        let (variant, is_repeatable) = (job.game.variant(), self.time.is_repeatable);
        let key = (variant, job.seed);
        self.engine.take_if(|(last, _)| *last != key || is_repeatable);
        self.engine.get_or_insert_with(|| (key, variant.engine(USUAL_BYTES))).1.as_mut()
    }
}
