//! Puts a puzzle into words, as it is being solved.

use super::{Texts, tr};
use crate::controller::{OpenPuzzle, PuzzleKind, PuzzleState};
use crate::engine::Value;
use crate::game::Mark;
use crate::puzzle::{Clue, Feedback, Help, PuzzleHint, Solving, daily_number};

impl Texts {
    pub(crate) fn kind_of_puzzle(self, wanted: PuzzleKind) -> &'static str {
        match wanted {
            PuzzleKind::New(..) => tr!(self, "puzzle-new"),
            PuzzleKind::Today => tr!(self, "puzzle-today"),
            PuzzleKind::FromGames => tr!(self, "puzzle-from-games"),
        }
    }

    pub(crate) fn puzzle_title(self, open: &OpenPuzzle) -> String {
        match (open.day(), open.wanted) {
            (Some(day), _) => tr!(self, "puzzle-of-the-day", number = daily_number(day)),
            (None, PuzzleKind::New(..)) => tr!(self, "puzzle-title").to_owned(),
            (None, wanted) => self.kind_of_puzzle(wanted).to_owned(),
        }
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
        match solving.feedback {
            _ if solving.is_won() => {
                let theme = solving.puzzle.theme.map(|theme| tr!(self, "puzzle-theme", theme));
                self.prose([self.solved(solving.help)].into_iter().chain(theme))
            }
            _ if solving.tried.is_some() => tr!(self, "game-computer-thinks").to_owned(),
            None => task,
            Some(Feedback::InTime) => {
                let defence =
                    solving.position.last_move().map(|played| self.computer_plays(played));
                self.prose(
                    [tr!(self, "puzzle-right").to_owned()].into_iter().chain(defence).chain([task]),
                )
            }
            Some(Feedback::Slower(tried)) => tr!(self, "puzzle-slower", tried),
            Some(Feedback::Wrong(tried, refutation)) => {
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

    pub(super) fn solved(self, help: Help) -> String {
        match help {
            Help::NONE => tr!(self, "puzzle-solved").to_owned(),
            Help { was_hinted: true, .. } => tr!(self, "puzzle-solved-with-a-hint").to_owned(),
            _ => tr!(self, "puzzle-solved-on-try", count = u32::from(help.wrong_tries) + 1),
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
            Clue::Foul => return tr!(self, "clue-foul", x = Mark::X),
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
