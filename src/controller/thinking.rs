//! The jobs that the controller gives to an engine, and how they are run.

use std::time::Duration;

use crate::coach::{self, Analysis, Evaluation, Findings, Fours, Hint, ReviewTime};
use crate::engine::{
    Budget, Engine, Level, Limit, SearchControl, Swap2Reply, Threads, USUAL_BYTES, Value,
    accepts_a_draw, swap2_reply,
};
use crate::game::{AnyGame, Move, Swap2Step, Variant};
use crate::play::{Players, Record};
use crate::puzzle::{self, Puzzle, Recipe, Verdict};

const TIME_FOR_A_MOVE: Duration = Duration::from_secs(1);
const TIME_FOR_A_REVIEWED_MOVE: Duration = Duration::from_millis(400);
/// The turning point of a short game is as hard to find as that of a long one.
const LEAST_REVIEWED_MOVES: usize = 40;
/// For a search by fours that the player waits for, and for any analysis that `--time` bounds.
const ANALYSIS_TIME_FACTOR: u32 = 10;
/// An evaluation has many moves to prove, and nobody has to wait for it.
const EVALUATION_TIME_FACTOR: u32 = 4;

/// Tells an answer to the current job from a late one to a job that is gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct JobId(u64);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub(super) task: Task,
    pub(crate) game: AnyGame,
    pub(super) seed: u64,
    /// What a running clock can spare for it.
    pub(crate) most_time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    DealOpening,
    Swap2(Swap2Step, Level),
    Move(Level),
    ConsiderADraw,
    Hint,
    Evaluate,
    /// Finds what this move is worth.
    Judge(Move),
    Review,
    /// With its time doubled so often.
    Analyze {
        doublings: u8,
    },
    FindFours,
    Generate(Recipe),
    FindMissedWins(Players),
    JudgeInPuzzle {
        tried: Move,
        win_in: u8,
    },
}

/// An evaluation, a review and an analysis each give many answers.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    /// `None` if no level one was found.
    Opening(Option<AnyGame>),
    Swap2(Swap2Reply),
    Move(Move),
    DrawAccepted,
    DrawDeclined,
    Hint(Hint),
    Evaluation(Evaluation),
    Judged(Move, Option<Value>),
    /// About the move that has this index.
    Findings(usize, Box<Findings>),
    Analysis(Analysis),
    Fours(Fours),
    Puzzle(Option<Puzzle>),
    MissedWins(Vec<Puzzle>),
    Verdict(Verdict),
}

/// How long the engine may think, and on how many threads.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ThinkingTime {
    /// What the player asked for, if anything.
    pub(crate) time: Option<Duration>,
    /// A seeded game must repeat itself, so it cannot depend on the clock, or on threads.
    pub(crate) is_repeatable: bool,
    pub(crate) threads: Threads,
}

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

impl JobId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Job {
    pub(super) fn new(task: Task, game: AnyGame, seed: u64) -> Self {
        Self { task, game, seed, most_time: None }
    }

    pub(super) fn about(record: &Record, task: Task) -> Self {
        Self::new(task, record.game().clone(), record.seed)
    }

    /// Puzzles and the levels below `best` are to be the same on any machine.
    fn gains_from_threads(&self) -> bool {
        use Task::*;
        !self.is_instant()
            && matches!(
                self.task,
                Move(Level::Best) | Hint | Evaluate | Judge(_) | Review | Analyze { .. }
            )
    }

    /// Whether it takes less time than handing it to a thread and drawing another frame would.
    pub(crate) fn is_instant(&self) -> bool {
        match self.task {
            Task::Move(Level::Random | Level::Easy) => true,
            // These can come to nothing many times over.
            Task::DealOpening | Task::Generate(_) | Task::FindMissedWins(_) => false,
            // A review must know where to open, and this game's table takes only a moment to make.
            Task::Review if self.game.variant() == Variant::Vanishing => true,
            _ => [Variant::DEFAULT, Variant::Sliding].contains(&self.game.variant()),
        }
    }
}

impl ThinkingTime {
    pub(crate) fn for_a_review(self) -> ReviewTime {
        ReviewTime {
            a_move: Limit::of(self.time.unwrap_or(TIME_FOR_A_REVIEWED_MOVE), self.is_repeatable),
            least_moves: if self.time.is_none() { LEAST_REVIEWED_MOVES } else { 0 },
        }
    }

    fn for_a_move_within(self, most: Option<Duration>) -> Limit {
        let usual = self.time.unwrap_or(TIME_FOR_A_MOVE);
        Limit::of(most.map_or(usual, |most| most.min(usual)), self.is_repeatable)
    }

    fn for_moves(self, moves: u32) -> Limit {
        Limit::of(self.time.unwrap_or(TIME_FOR_A_MOVE).saturating_mul(moves), self.is_repeatable)
    }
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
