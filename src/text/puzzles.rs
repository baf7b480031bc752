//! Puts puzzles and the player's progress into words.

use super::{Texts, tr};
use crate::controller::{Offer, OpenPuzzle, PuzzleKind, PuzzleState, Puzzles};
use crate::engine::Value;
use crate::puzzle::{Clue, Feedback, PuzzleEnding, PuzzleHint, Solving};

impl Texts {
    pub(crate) fn kind_of_puzzle(self, wanted: PuzzleKind) -> &'static str {
        match wanted {
            PuzzleKind::New(..) => tr!(self, "puzzle-new"),
            PuzzleKind::Today => tr!(self, "puzzle-today"),
            PuzzleKind::FromGames => tr!(self, "puzzle-from-games"),
        }
    }

    pub(crate) fn offer(self, offer: Offer) -> String {
        match offer {
            Offer::Game(game) => tr!(self, "puzzle-try-game", game),
            Offer::TodaysPuzzle => self.kind_of_puzzle(PuzzleKind::Today).to_owned(),
        }
    }

    /// A few words for each figure.
    pub(crate) fn progress(self, puzzles: &Puzzles) -> Vec<String> {
        let progress = &puzzles.progress;
        let days = progress.days_in_a_row(puzzles.today);
        [
            tr!(self, "puzzle-solved-count", count = progress.solved()),
            tr!(self, "puzzle-streak", count = progress.streak()),
        ]
        .into_iter()
        .chain((days > 0).then(|| tr!(self, "puzzle-days-in-a-row", days)))
        .collect()
    }

    /// Why there is nothing to solve.
    pub(crate) fn no_puzzle(self, open: &OpenPuzzle) -> &'static str {
        match (&open.state, open.wanted) {
            (PuzzleState::NotFound, PuzzleKind::FromGames) => tr!(self, "puzzle-no-missed-wins"),
            (PuzzleState::NotFound, _) => tr!(self, "puzzle-not-found"),
            _ => tr!(self, "puzzle-searching"),
        }
    }

    /// What has just happened, and what is left to do.
    pub(crate) fn puzzle_status(self, solving: &Solving) -> String {
        let task = tr!(self, "puzzle-task", mark = solving.player(), count = solving.moves_left);
        match (solving.feedback, solving.ending()) {
            (_, Some(PuzzleEnding::Solved)) => tr!(self, "puzzle-solved").to_owned(),
            (_, Some(PuzzleEnding::Finished)) => match solving.was_hinted {
                true => tr!(self, "puzzle-solved-with-a-hint").to_owned(),
                false => tr!(self, "puzzle-solved-on-try", count = solving.wrong_tries + 1),
            },
            _ if solving.tried.is_some() => tr!(self, "game-computer-thinks").to_owned(),
            (None, _) => task,
            (Some(Feedback::InTime), _) => {
                let defence =
                    solving.position.last_move().map(|played| self.computer_plays(played));
                self.prose(
                    [tr!(self, "puzzle-right").to_owned()].into_iter().chain(defence).chain([task]),
                )
            }
            (Some(Feedback::Slower(tried)), _) => tr!(self, "puzzle-slower", tried),
            (Some(Feedback::Wrong(tried, refutation)), _) => {
                let opponent = solving.player().other();
                match (refutation.reply, refutation.value) {
                    (None, _) => tr!(self, "puzzle-ends-in-a-draw", tried),
                    (Some(reply), Some(Value::Loss)) => {
                        tr!(self, "puzzle-loses-to", tried, mark = opponent, reply)
                    }
                    (Some(reply), Some(_)) => {
                        tr!(self, "puzzle-draws-after", tried, mark = opponent, reply)
                    }
                    (Some(reply), None) => {
                        tr!(self, "puzzle-too-slow-after", tried, mark = opponent, reply)
                    }
                }
            }
        }
    }

    pub(crate) fn puzzle_hint(self, hint: &PuzzleHint) -> String {
        let clue = match hint {
            PuzzleHint::Clue(idea) => Clue::of(idea),
            PuzzleHint::Solution(idea) => {
                let advice = tr!(self, "hint-play", played = idea.played);
                return self.prose([advice].into_iter().chain(self.reasons(idea)));
            }
        };
        match clue {
            Clue::Shape(shape) => return tr!(self, "clue-shape", shape),
            Clue::PreparesFork(Some(shape)) => return tr!(self, "clue-prepares-shape", shape),
            Clue::Builds(count) => return tr!(self, "clue-builds", count),
            Clue::Win => tr!(self, "clue-win"),
            Clue::Block => tr!(self, "clue-block"),
            Clue::Defend => tr!(self, "clue-defend"),
            Clue::Foul => tr!(self, "clue-foul"),
            Clue::Fork => tr!(self, "clue-fork"),
            Clue::Threat => tr!(self, "clue-threat"),
            Clue::FadingMark => tr!(self, "clue-fading-mark"),
            Clue::PreparesFork(None) => tr!(self, "clue-prepares-fork"),
            Clue::PreparesTrap => tr!(self, "clue-prepares-trap"),
            Clue::Waiting => tr!(self, "clue-waiting"),
            Clue::Restricts => tr!(self, "clue-restricts"),
            Clue::SmallBoard => tr!(self, "clue-small-board"),
            Clue::Sending => tr!(self, "clue-sending"),
            Clue::Apart => tr!(self, "clue-apart"),
        }
        .to_owned()
    }
}
