//! Puts puzzles and the player's progress into words.

use super::phrases::Phrases;
use crate::controller::{OpenPuzzle, PuzzleState, Puzzles, Wanted};
use crate::engine::Value;
use crate::puzzle::{Clue, Feedback, PuzzleEnding, PuzzleHint, Solving};

impl Phrases {
    pub(crate) fn kind_of_puzzle(&self, wanted: Wanted) -> &'static str {
        match wanted {
            Wanted::New(..) => self.puzzles.new,
            Wanted::Today => self.puzzles.today,
            Wanted::FromGames => self.puzzles.from_games,
        }
    }

    /// A few words for each figure.
    pub(crate) fn progress(&self, puzzles: &Puzzles) -> Vec<String> {
        let (progress, words) = (&puzzles.progress, &self.puzzles);
        let days = progress.days_in_a_row(puzzles.today);
        [(words.solved_count)(progress.solved()), (words.streak)(progress.streak())]
            .into_iter()
            .chain((days > 0).then(|| (words.days_in_a_row)(days)))
            .collect()
    }

    /// Why there is nothing to solve.
    pub(crate) fn no_puzzle(&self, open: &OpenPuzzle) -> &'static str {
        match (&open.state, open.wanted) {
            (PuzzleState::NotFound, Wanted::FromGames) => self.puzzles.no_missed_wins,
            (PuzzleState::NotFound, _) => self.puzzles.not_found,
            _ => self.puzzles.searching,
        }
    }

    /// What has just happened, and what is left to do.
    pub(crate) fn puzzle_status(&self, solving: &Solving) -> String {
        let words = &self.puzzles;
        let task = (words.task)(solving.player(), solving.moves_left);
        match (solving.feedback, solving.ending()) {
            (_, Some(PuzzleEnding::Solved)) => words.solved.to_owned(),
            (_, Some(PuzzleEnding::Finished)) => words.finished.to_owned(),
            _ if solving.tried.is_some() => self.game.computer_thinks.to_owned(),
            (None, _) => task,
            (Some(Feedback::InTime), _) => {
                let defence = solving.position.last_move().map(self.game.computer_plays);
                self.prose([self.coach.right.to_owned()].into_iter().chain(defence).chain([task]))
            }
            (Some(Feedback::Slower(tried)), _) => (words.slower)(tried),
            (Some(Feedback::Wrong(tried, refutation)), _) => {
                let opponent = solving.player().other();
                match (refutation.reply, refutation.value) {
                    (None, _) => (self.coach.only_draws)(tried),
                    (Some(reply), Some(Value::Loss)) => (words.loses_to)(tried, opponent, reply),
                    (Some(reply), Some(_)) => (words.draws_after)(tried, opponent, reply),
                    (Some(reply), None) => (words.too_slow_after)(tried, opponent, reply),
                }
            }
        }
    }

    pub(crate) fn puzzle_hint(&self, hint: PuzzleHint) -> String {
        let words = &self.puzzles;
        match hint {
            PuzzleHint::Solution(solution) => return (words.solution)(solution),
            PuzzleHint::Clue(Clue::Shape(pattern)) => {
                return (words.look_for)((self.lessons.pattern)(pattern));
            }
            PuzzleHint::Clue(Clue::Win) => words.look_for_win,
            PuzzleHint::Clue(Clue::Fork) => words.look_for_fork,
            PuzzleHint::Clue(Clue::Block) => words.look_for_block,
            PuzzleHint::Clue(Clue::Threat) => words.look_for_threat,
            PuzzleHint::Clue(Clue::FadingMark) => words.look_for_fading_mark,
            PuzzleHint::Clue(Clue::SmallBoard) => words.look_for_small_board,
            PuzzleHint::Clue(Clue::Sending) => words.look_for_sending,
            PuzzleHint::Clue(Clue::Quiet) => words.look_for_quiet_move,
        }
        .to_owned()
    }
}
