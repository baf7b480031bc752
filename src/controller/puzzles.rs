//! Which puzzle comes next, the search for it, and what is noted of it.

use std::collections::VecDeque;

use chrono::NaiveDate;

use super::messages::{Notice, PuzzleChange, Update, Wanted};
use super::thinking::{Answer, Job, Task};
use crate::game::{Move, Variant};
use crate::play::Record;
use crate::puzzle::{
    Feedback, Length, Progress, Puzzle, PuzzleResult, Recipe, Solving, Source, Verdict,
};
use crate::store::Listing;

/// All that the controller knows of puzzles. Nothing is read from the store until they are opened.
#[derive(Default)]
pub(crate) struct Puzzles {
    pub(crate) progress: Progress,
    pub(crate) today: NaiveDate,
    pub(super) open: Option<OpenPuzzle>,
}

pub(crate) struct OpenPuzzle {
    pub(crate) wanted: Wanted,
    pub(crate) state: PuzzleState,
    source: Source,
    /// The player's games that have not been searched yet, the latest last.
    games_left: Vec<Record>,
    /// Missed wins that have been found and not set yet.
    found: VecDeque<Puzzle>,
    /// Moves that were given while another was being judged.
    typed_ahead: VecDeque<Move>,
}

pub(crate) enum PuzzleState {
    /// Waiting for the store to give the progress and the date.
    Loading,
    Generating(Recipe),
    SearchingGames,
    NotFound,
    Solving(Box<Solving>),
}

impl Puzzles {
    pub(super) fn open(&mut self, wanted: Wanted) {
        self.open = Some(OpenPuzzle {
            wanted,
            state: PuzzleState::Loading,
            source: Source::New,
            games_left: Vec::new(),
            found: VecDeque::new(),
            typed_ahead: VecDeque::new(),
        });
    }

    pub(super) fn is_loading(&self) -> bool {
        self.open.as_ref().is_some_and(|open| matches!(open.state, PuzzleState::Loading))
    }

    /// Starts the search for the first puzzle, or for the next.
    pub(super) fn search(&mut self, seed: u64, listing: &Listing) -> Option<Update> {
        let open = self.open.as_mut()?;
        open.typed_ahead.clear();
        (open.source, open.state) = match open.wanted {
            Wanted::New(variant, length) => {
                let length = length.unwrap_or(Length::AtMost(self.progress.length_for(variant)));
                (Source::New, PuzzleState::Generating(Recipe { variant, length, seed }))
            }
            Wanted::Today => {
                (Source::Daily(self.today), PuzzleState::Generating(Recipe::daily(self.today)))
            }
            Wanted::FromGames => {
                if matches!(open.state, PuzzleState::Loading | PuzzleState::NotFound) {
                    let records = listing.games.iter().rev().map(|stored| &stored.record);
                    let counts = |record: &&Record| record.is_over() && !record.practice;
                    open.games_left = records.filter(counts).cloned().collect();
                }
                open.source = Source::OwnGame;
                return open.set_next_missed_win();
            }
        };
        None
    }

    pub(super) fn accept(&mut self, answer: Answer) -> Option<Update> {
        let open = self.open.as_mut()?;
        match (answer, &mut open.state) {
            (Answer::Puzzle(Some(puzzle)), _) => return Some(open.set(puzzle)),
            (Answer::Puzzle(None), state) => *state = PuzzleState::NotFound,
            (Answer::MissedWins(found), _) => {
                open.games_left.pop();
                open.found.extend(
                    found.into_iter().filter(|puzzle| !self.progress.has_solved(&puzzle.game)),
                );
                return open.set_next_missed_win();
            }
            (Answer::Verdict(verdict), PuzzleState::Solving(solving)) => {
                solving.accept(verdict);
                if solving.feedback != Some(Feedback::InTime) {
                    open.typed_ahead.clear();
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

    /// The open puzzle's result as it stands.
    pub(super) fn result(&self) -> Option<PuzzleResult> {
        let open = self.open.as_ref()?;
        let solving = open.solving()?;
        let (ending, Puzzle { game, win_in, .. }) = (solving.ending()?, &solving.puzzle);
        Some(PuzzleResult { game: game.clone(), win_in: *win_in, source: open.source, ending })
    }
}

impl OpenPuzzle {
    pub(crate) fn solving(&self) -> Option<&Solving> {
        if let PuzzleState::Solving(solving) = &self.state { Some(solving) } else { None }
    }

    /// The game that the puzzle is of, once that is known.
    pub(crate) fn variant(&self) -> Option<Variant> {
        match (&self.state, self.wanted) {
            (PuzzleState::Solving(solving), _) => Some(solving.position.variant()),
            (PuzzleState::Generating(recipe), _) => Some(recipe.variant),
            (_, Wanted::New(variant, _)) => Some(variant),
            (_, Wanted::Today | Wanted::FromGames) => None,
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
            Err(refusal) => {
                self.typed_ahead.clear();
                Update::Notice(Notice::Refused(solving.position.variant(), refusal))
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
        Some(Job { task, game, seed })
    }

    fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let PuzzleState::Solving(solving) = &mut self.state { Some(solving) } else { None }
    }

    fn set(&mut self, puzzle: Puzzle) -> Update {
        self.state = PuzzleState::Solving(Box::new(Solving::new(puzzle)));
        Update::Puzzle(PuzzleChange::Set)
    }

    fn set_next_missed_win(&mut self) -> Option<Update> {
        self.state = if self.games_left.is_empty() {
            PuzzleState::NotFound
        } else {
            PuzzleState::SearchingGames
        };
        self.found.pop_front().map(|puzzle| self.set(puzzle))
    }
}
