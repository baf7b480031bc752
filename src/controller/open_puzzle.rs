//! One puzzle after another of the kind that the player wants: the search for each, and its result.

use std::collections::VecDeque;

use chrono::NaiveDate;

use super::analysis::AnalysisStart;
use super::messages::{PuzzleChange, PuzzleKind, Update};
use super::puzzles::Puzzles;
use super::thinking::{Answer, Job, Task};
use crate::game::{AnyGame, Move, Variant};
use crate::play::Record;
use crate::puzzle::{
    Feedback, Help, Length, PositionId, Progress, Puzzle, PuzzleResult, Recipe, Solving, Source,
    Verdict,
};
use crate::store::Listing;

pub(crate) struct OpenPuzzle {
    pub(crate) wanted: PuzzleKind,
    pub(crate) state: PuzzleState,
    /// How much longer the player wants the wins than their rating would have them.
    pub(super) extra_moves: i8,
    source: Source,
    /// The player's games that have not been searched yet, the latest last.
    games_left: Vec<Record>,
    /// Missed wins that have been found and not set yet.
    found: VecDeque<Puzzle>,
    /// Moves that were given while another was being judged.
    typed_ahead: VecDeque<Move>,
    /// What [`OpenPuzzle::take_new_result`] saw last.
    last_result: Option<PuzzleResult>,
}

pub(crate) enum PuzzleState {
    /// Waiting for the store to give the progress and the date.
    Loading,
    Generating(Recipe),
    SearchingGames,
    NotFound,
    Solving(Box<Solving>),
}

impl OpenPuzzle {
    pub(super) fn new(wanted: PuzzleKind) -> Self {
        Self {
            wanted,
            state: PuzzleState::Loading,
            extra_moves: 0,
            source: Source::New,
            games_left: Vec::new(),
            found: VecDeque::new(),
            typed_ahead: VecDeque::new(),
            last_result: None,
        }
    }

    /// Starts the search for the first puzzle, or for the next.
    pub(super) fn search(
        &mut self,
        seed: u64,
        puzzles: &Puzzles,
        listing: &Listing,
    ) -> Option<Update> {
        self.typed_ahead.clear();
        (self.source, self.state) = match self.wanted {
            PuzzleKind::New(variant, length) => {
                let moves =
                    puzzles.progress.length_for(variant).saturating_add_signed(self.extra_moves);
                let (least, most) = Length::possible(variant).into_inner();
                let length = length.unwrap_or(Length::AtMost(moves.clamp(least, most)));
                (Source::New, PuzzleState::Generating(Recipe { variant, length, seed }))
            }
            PuzzleKind::Today => (
                Source::Daily(puzzles.today),
                PuzzleState::Generating(Recipe::daily(puzzles.today)),
            ),
            PuzzleKind::FromGames => {
                if matches!(self.state, PuzzleState::Loading | PuzzleState::NotFound) {
                    let records = listing.games.iter().rev().map(|stored| &stored.record);
                    let counts = |record: &&Record| record.is_over() && !record.practice;
                    self.games_left = records.filter(counts).cloned().collect();
                }
                self.source = Source::OwnGame;
                return self.set_next_missed_win();
            }
        };
        None
    }

    pub(super) fn accept(&mut self, answer: Answer, progress: &Progress) -> Option<Update> {
        match (answer, &mut self.state) {
            (Answer::Puzzle(Some(puzzle)), _) => {
                let help = progress.help_so_far(self.source, &puzzle.game);
                return Some(self.set(puzzle, help));
            }
            (Answer::Puzzle(None), state) => *state = PuzzleState::NotFound,
            (Answer::MissedWins(found), _) => {
                self.games_left.pop();
                self.found.extend(
                    found
                        .into_iter()
                        .filter(|puzzle| !progress.has_solved_with_no_help(&puzzle.game)),
                );
                return self.set_next_missed_win();
            }
            (Answer::Verdict(verdict), PuzzleState::Solving(solving)) => {
                solving.accept(verdict);
                if solving.feedback != Some(Feedback::InTime) {
                    self.typed_ahead.clear();
                }
                let change = if verdict == Verdict::Slower {
                    PuzzleChange::TakenBack
                } else {
                    PuzzleChange::Answered
                };
                return Some(Update::Puzzle(change));
            }
            _ => {}
        }
        None
    }

    /// The position that was set and how it has gone, if that has changed since the last call.
    pub(super) fn take_new_result(&mut self) -> Option<(AnyGame, PuzzleResult)> {
        let result =
            self.result().filter(|&result| self.last_result.replace(result) != Some(result))?;
        Some((self.solving()?.puzzle.game.clone(), result))
    }

    fn result(&self) -> Option<PuzzleResult> {
        let solving = self.solving()?;
        let Puzzle { game, win_in, .. } = &solving.puzzle;
        Some(PuzzleResult {
            ending: solving.ending()?,
            variant: game.variant(),
            position: PositionId::of(game),
            win_in: *win_in,
            source: self.source,
            help: solving.help,
        })
    }

    /// The day whose puzzle this is, if it is one's.
    pub(crate) fn day(&self) -> Option<NaiveDate> {
        if let Source::Daily(day) = self.source { Some(day) } else { None }
    }

    /// The analysis board would give the answer away, so it waits until the puzzle is won.
    pub(super) fn analysis_start(&self) -> Option<AnalysisStart> {
        let solving = self.solving().filter(|solving| solving.is_won())?;
        let whole = AnalysisStart::new(solving.position.clone().into());
        Some(whole.showing(solving.puzzle.game.moves().len()))
    }

    pub(crate) fn solving(&self) -> Option<&Solving> {
        if let PuzzleState::Solving(solving) = &self.state { Some(solving) } else { None }
    }

    /// The game that the puzzle is of, once that is known.
    pub(crate) fn variant(&self) -> Option<Variant> {
        match (&self.state, self.wanted) {
            (PuzzleState::Solving(solving), _) => Some(solving.position.variant()),
            (PuzzleState::Generating(recipe), _) => Some(recipe.variant),
            (_, PuzzleKind::New(variant, _)) => Some(variant),
            (_, PuzzleKind::Today | PuzzleKind::FromGames) => None,
        }
    }

    pub(super) fn play(&mut self, chosen: Move) -> Option<Update> {
        let PuzzleState::Solving(solving) = &mut self.state else { return None };
        if let Some(tried) = solving.tried {
            // A held key gives the same move again and again.
            let is_new = *self.typed_ahead.back().unwrap_or(&tried) != chosen;
            self.typed_ahead.extend(is_new.then_some(chosen));
            return None;
        }
        Some(match solving.play(chosen) {
            Ok(()) => Update::Puzzle(PuzzleChange::Moved),
            Err(error) => {
                self.typed_ahead.clear();
                Update::illegal(solving.position.variant(), chosen, error)
            }
        })
    }

    pub(super) fn next_typed_ahead(&mut self) -> Option<Move> {
        self.solving()?.tried.is_none().then(|| self.typed_ahead.pop_front())?
    }

    pub(super) fn take_back(&mut self) -> Option<Update> {
        self.solving_mut()?.take_back();
        None
    }

    pub(super) fn ask_for_hint(&mut self) -> Option<Update> {
        self.solving_mut()?.ask_for_hint();
        Some(Update::Puzzle(PuzzleChange::Hinted))
    }

    pub(super) fn job(&self) -> Option<Job> {
        let (task, game, seed) = match &self.state {
            PuzzleState::Loading | PuzzleState::NotFound => return None,
            PuzzleState::Generating(recipe) => (Task::Generate(*recipe), recipe.variant.start(), 0),
            // Two games can be alike, and the seed tells their jobs apart.
            PuzzleState::SearchingGames => {
                let record = self.games_left.last()?;
                (
                    Task::FindMissedWins(record.players),
                    record.game().clone(),
                    self.games_left.len() as u64,
                )
            }
            PuzzleState::Solving(solving) => {
                let task =
                    Task::JudgeInPuzzle { tried: solving.tried?, win_in: solving.moves_left };
                (task, solving.position.clone(), 0)
            }
        };
        Some(Job::new(task, game, seed))
    }

    fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let PuzzleState::Solving(solving) = &mut self.state { Some(solving) } else { None }
    }

    fn set(&mut self, puzzle: Puzzle, help: Help) -> Update {
        self.state = PuzzleState::Solving(Box::new(Solving::new(puzzle, help)));
        self.last_result = self.result();
        Update::Puzzle(PuzzleChange::Set)
    }

    fn set_next_missed_win(&mut self) -> Option<Update> {
        self.state = if self.games_left.is_empty() {
            PuzzleState::NotFound
        } else {
            PuzzleState::SearchingGames
        };
        self.found.pop_front().map(|puzzle| self.set(puzzle, Help::NONE))
    }
}
