//! One puzzle as it is being solved.

use std::collections::BTreeSet;

use super::clue::Clue;
use super::judge::{Refutation, Verdict};
use super::position::Puzzle;
use super::result::{Help, PuzzleEnding};
use crate::coach::Idea;
use crate::game::{AnyGame, Cell, Mark, Move, MoveError, Status};

pub(crate) struct Solving {
    pub(crate) puzzle: Puzzle,
    /// The player is to move in it, or has won. A move that is not in time never enters it.
    pub(crate) position: AnyGame,
    pub(crate) moves_left: u8,
    /// The move that waits for its verdict.
    pub(crate) tried: Option<Move>,
    pub(crate) feedback: Option<Feedback>,
    pub(crate) hint: Option<PuzzleHint>,
    pub(crate) help: Help,
    solution: Option<Move>,
}

/// What came of the player's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feedback {
    InTime,
    Slower(Move),
    Wrong(Move, Refutation),
}

/// Each has what the solution does. A clue only tells its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleHint {
    Clue(Idea),
    Solution(Idea),
}

impl Solving {
    pub(crate) fn new(puzzle: Puzzle, help: Help) -> Self {
        Self {
            position: puzzle.game.clone(),
            moves_left: puzzle.win_in,
            tried: None,
            feedback: None,
            hint: None,
            help,
            solution: puzzle.solutions.first().copied(),
            puzzle,
        }
    }

    pub(crate) fn player(&self) -> Mark {
        self.puzzle.game.to_move()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.position.is_over()
    }

    pub(crate) fn is_refuted(&self) -> bool {
        matches!(self.feedback, Some(Feedback::Wrong(..)))
    }

    /// How it has gone so far. `None` until it is won or missed.
    pub(crate) fn ending(&self) -> Option<PuzzleEnding> {
        match (self.is_won(), self.help != Help::NONE) {
            (true, false) => Some(PuzzleEnding::Solved),
            (true, true) => Some(PuzzleEnding::Finished),
            (false, true) => Some(PuzzleEnding::Missed),
            (false, false) => None,
        }
    }

    /// The position, with any move that is being judged or refuted.
    pub(crate) fn shown(&self) -> AnyGame {
        let extra = match self.feedback {
            Some(Feedback::Wrong(wrong, refutation)) => [Some(wrong), refutation.reply],
            _ => [self.tried, None],
        };
        self.position.after_all(&Vec::from_iter(extra.into_iter().flatten()))
    }

    /// A move that wins at once needs no verdict.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        if chosen == Move::Pass {
            return Err(MoveError::NoPassing);
        }
        self.take_back();
        let mut next = self.position.clone();
        next.play(chosen)?;
        if next.status() == Status::Win(self.player()) {
            (self.position, self.moves_left, self.hint) = (next, 0, None);
        } else {
            self.tried = Some(chosen);
        }
        Ok(())
    }

    pub(crate) fn accept(&mut self, verdict: Verdict) {
        let Some(tried) = self.tried.take() else { return };
        self.feedback = Some(match verdict {
            Verdict::InTime { defence, next_solution } => {
                self.position = self.position.after_all(&[tried, defence]);
                self.moves_left -= 1;
                (self.solution, self.hint) = (Some(next_solution), None);
                Feedback::InTime
            }
            Verdict::Slower => Feedback::Slower(tried),
            Verdict::Wrong(refutation) => {
                self.help.wrong_tries = self.help.wrong_tries.saturating_add(1);
                Feedback::Wrong(tried, refutation)
            }
        });
    }

    /// Clears a wrong move and its refutation off the board.
    pub(crate) fn take_back(&mut self) {
        self.feedback = None;
    }

    /// The first hint for a move names its kind, and the second the move.
    pub(crate) fn ask_for_hint(&mut self) {
        let Some(solution) = self.solution.filter(|_| !self.is_won() && self.tried.is_none())
        else {
            return;
        };
        self.take_back();
        self.help.was_hinted = true;
        let idea = Idea::of(&self.position, solution);
        self.hint = Some(match self.hint {
            None => PuzzleHint::Clue(idea),
            Some(_) => PuzzleHint::Solution(idea),
        });
    }

    /// The cells that the hint speaks of, if there is one.
    pub(crate) fn hinted_cells(&self) -> BTreeSet<Cell> {
        match &self.hint {
            Some(PuzzleHint::Clue(idea)) => Clue::marks(idea, &self.position),
            Some(PuzzleHint::Solution(idea)) => idea.other_cells(),
            None => BTreeSet::new(),
        }
    }
}
