//! Placing and clearing marks freely on the analysis board.

use super::board::AnalysisBoard;
use super::keeping::Home;
use super::messages::{AnalysisNotice, SetUpStep};
use crate::game::{AnyGame, Cell, Mark, MoveTree, StartDescription, StartError};
use crate::play::Record;

impl AnalysisBoard {
    pub(super) fn set_up(&mut self, step: SetUpStep) -> Option<AnalysisNotice> {
        if !self.can_be_set_up() {
            return Some(AnalysisNotice::OnlyInClassic);
        }
        let (variant, all_cells) =
            (self.game().variant(), Vec::from_iter(self.game().grid().cells()));
        let changed = match step {
            SetUpStep::Put(mark, cells) => self.with(mark, &cells, self.chosen_turn),
            SetUpStep::ClearAll => self.with(None, &all_cells, self.chosen_turn),
            SetUpStep::Turn(mark) => {
                self.with(None, &[], Some(mark)).inspect(|_| self.chosen_turn = Some(mark))
            }
            // A mark that would complete a line is passed over.
            SetUpStep::Cycle(cell) => {
                let put = |mark| self.with(mark, &[cell], self.chosen_turn);
                match self.game().mark_at(cell) {
                    None => put(Some(Mark::X)).or_else(|_| put(Some(Mark::O))),
                    Some(Mark::X) => put(Some(Mark::O)).or_else(|_| put(None)),
                    Some(Mark::O) => put(None),
                }
            }
        };
        match changed {
            Ok(game) if game == *self.game() => {}
            Ok(game) => self.start_from(game),
            Err(error) => return Some(AnalysisNotice::BadStart(variant, error)),
        }
        None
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

    /// Moves belong to the start that they were made from, so they stay behind in their own file.
    fn start_from(&mut self, game: AnyGame) {
        let mut tree = MoveTree::from(game);
        if self.is_of_a_study()
            && self.tree.nodes().is_empty()
            && self.opened.off_the_board.is_none()
        {
            tree.annotation = self.tree.annotation.take();
            tree.annotate(None, |annotation| annotation.proven = None);
        } else {
            (self.opened, self.home) = (Record::study(tree.clone()), Home::NotYetSaved(None));
        }
        (self.tree, self.is_unsaved) = (tree, true);
        self.deleted.clear();
    }
}
