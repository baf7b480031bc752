//! What the analysis board says.

use super::{Texts, tr};
use crate::coach::Fours;
use crate::controller::{AnalysisBoard, AnalysisNotice};
use crate::game::{AnyGame, Status};

impl Texts {
    pub(super) fn analysis_notice(self, notice: AnalysisNotice) -> String {
        let words = match notice {
            AnalysisNotice::NoOtherBranch => tr!(self, "study-no-other-branch"),
            AnalysisNotice::MadeMain => tr!(self, "study-made-main"),
            AnalysisNotice::MadeFirstBranch => tr!(self, "study-made-first-branch"),
            AnalysisNotice::GamesOwnMove => tr!(self, "study-games-own-move"),
            AnalysisNotice::NothingToDelete => tr!(self, "study-nothing-to-delete"),
            AnalysisNotice::ConfirmDeletion => tr!(self, "study-confirm-deletion"),
            AnalysisNotice::Deleted(count) => return tr!(self, "study-deleted", count),
            AnalysisNotice::Restored(count) => return tr!(self, "study-restored", count),
            AnalysisNotice::NothingToRestore => tr!(self, "study-nothing-to-restore"),
            AnalysisNotice::NoLineYet => tr!(self, "study-no-line-yet"),
            AnalysisNotice::NewStudy => tr!(self, "study-is-new"),
            AnalysisNotice::TooLarge => tr!(self, "study-too-large"),
            AnalysisNotice::OnlyInClassic => tr!(self, "study-only-in-classic"),
            AnalysisNotice::BadStart(variant, error) => return self.start_error(variant, error),
        };
        words.to_owned()
    }

    /// What has been proven of the position, in a few words.
    pub(crate) fn proven(self, board: &AnalysisBoard) -> Option<String> {
        Some(match board.proven().filter(|_| !board.game().is_over())? {
            Status::Win(mark) => tr!(self, "coach-can-win", mark),
            _ => tr!(self, "study-proven-draw").to_owned(),
        })
    }

    /// `None` while there are no estimates.
    pub(crate) fn depth(self, board: &AnalysisBoard) -> Option<String> {
        let depth = board.analysis().depth;
        (depth > 0).then(|| tr!(self, "study-depth", depth))
    }

    pub(crate) fn fours(self, game: &AnyGame, fours: &Fours) -> String {
        let mark = game.to_move();
        match fours {
            Fours::Searching => tr!(self, "fours-searching").to_owned(),
            Fours::Found(line) => tr!(self, "fours-found", mark, count = line.len().div_ceil(2)),
            Fours::ThereIsNone => tr!(self, "fours-none", mark),
            Fours::OutOfTime => tr!(self, "fours-out-of-time").to_owned(),
        }
    }

    /// With the moves, where no board shows them.
    pub(crate) fn fours_in_full(self, game: &AnyGame, fours: &Fours) -> String {
        match fours {
            Fours::Found(line) => self
                .prose([self.fours(game, fours), tr!(self, "fours-line", moves = self.list(line))]),
            _ => self.fours(game, fours),
        }
    }
}
