//! Placing and clearing marks freely on the analysis board.

use super::board::AnalysisBoard;
use super::messages::{AnalysisNotice, SetUpStep};
use super::saving::SaveTarget;
use crate::game::{AnyGame, Cell, Mark, StartDescription, StartError};
use crate::play::Record;

#[derive(Clone, Copy)]
pub(super) struct SettingUp {
    /// Who is to move, once the player has said.
    turn: Option<Mark>,
}

impl AnalysisBoard {
    /// It says so if it has left something that was saved.
    pub(super) fn set_up(
        &mut self,
        step: SetUpStep,
    ) -> Result<Option<AnalysisNotice>, AnalysisNotice> {
        if !self.can_be_set_up() {
            return Err(AnalysisNotice::OnlyInClassic);
        }
        let turn = match step {
            SetUpStep::Turn(mark) => Some(mark),
            SetUpStep::ClearAll => None,
            _ => self.setting_up.and_then(|it| it.turn),
        };
        let put = |mark, cells: &[Cell]| self.with(mark, cells, turn);
        let changed = match step {
            SetUpStep::Put(mark, ref cells) => put(mark, cells),
            SetUpStep::ClearAll => Ok(self.game().variant().start()),
            SetUpStep::Turn(_) => put(None, &[]),
            // A mark that would complete a line is passed over.
            SetUpStep::Cycle(cell) => match self.game().mark_at(cell) {
                None => put(Some(Mark::X), &[cell]).or_else(|_| put(Some(Mark::O), &[cell])),
                Some(Mark::X) => put(Some(Mark::O), &[cell]).or_else(|_| put(None, &[cell])),
                Some(Mark::O) => put(None, &[cell]),
            },
        };
        let game =
            changed.map_err(|error| AnalysisNotice::BadStart(self.game().variant(), error))?;
        let mut notice = None;
        // Only a position that is being set up is changed in place. Any other stays in its own file.
        if self.setting_up.is_none() || step == SetUpStep::ClearAll {
            let is_saved = !matches!(self.target, SaveTarget::NotYetSaved(None));
            notice = is_saved.then_some(AnalysisNotice::NewStudy);
            let empty = Record::study(game.variant().start().into());
            *self = Self {
                is_paused: self.is_paused,
                ..Self::new(empty, SaveTarget::NotYetSaved(None))
            };
        }
        self.start_from(game);
        self.setting_up = Some(SettingUp { turn });
        Ok(notice)
    }

    /// The marks on the board as a start, but for these cells.
    fn with(
        &self,
        mark: Option<Mark>,
        cells: &[Cell],
        to_move: Option<Mark>,
    ) -> Result<AnyGame, StartError> {
        let (game, grid) = (self.game(), self.game().grid());
        if let Some(&outside) = cells.iter().find(|&&cell| !grid.contains(cell)) {
            return Err(StartError::OffBoard(outside));
        }
        let mark_at = |cell| if cells.contains(&cell) { mark } else { game.mark_at(cell) };
        let cells_of =
            |owner| Some(grid.cells().filter(|&cell| mark_at(cell) == Some(owner)).collect());
        game.variant().set_up(&StartDescription { cells: Mark::BOTH.map(cells_of), to_move })
    }

    fn start_from(&mut self, game: AnyGame) {
        self.is_unsaved = self.has_own_file() || !game.start().marks.is_empty();
        let annotation = self.tree.annotation.take();
        self.tree = game.into();
        self.tree.annotation = annotation;
        self.tree.annotate(None, |annotation| annotation.proven = None);
    }
}
