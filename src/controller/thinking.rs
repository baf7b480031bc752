//! The jobs that the controller gives to an engine, their answers, and the time that they may take.

use std::time::Duration;

use crate::coach::{Analysis, Evaluation, Findings, Fours, Hint, ReviewTime};
use crate::engine::{Level, Limit, Swap2Reply, Threads, Value};
use crate::game::{AnyGame, Move, Swap2Step, Variant};
use crate::play::{Players, Record};
use crate::puzzle::{Puzzle, Recipe, Verdict};

const TIME_FOR_A_MOVE: Duration = Duration::from_secs(1);
const TIME_FOR_A_REVIEWED_MOVE: Duration = Duration::from_millis(125);
/// The turning point of a short game is as hard to find as that of a long one.
const LEAST_REVIEWED_MOVES: usize = 40;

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
    pub(super) fn gains_from_threads(&self) -> bool {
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

    pub(super) fn for_a_move_within(self, most: Option<Duration>) -> Limit {
        let usual = self.time.unwrap_or(TIME_FOR_A_MOVE);
        Limit::of(most.map_or(usual, |most| most.min(usual)), self.is_repeatable)
    }

    pub(super) fn for_moves(self, moves: u32) -> Limit {
        Limit::of(self.time.unwrap_or(TIME_FOR_A_MOVE).saturating_mul(moves), self.is_repeatable)
    }
}
