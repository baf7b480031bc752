//! A board on which both sides can be moved freely. Nothing on it is saved or scored.

use super::messages::{Notice, Update};
use crate::coach::Analysis;
use crate::game::{AnyGame, Move, MoveTree};

pub(crate) struct AnalysisBoard {
    /// Its main line begins with the game that the board was opened with.
    pub(crate) tree: MoveTree,
    pub(crate) analysis: Analysis,
    /// How many moves that game has. Wherever the board is on it, going forward follows it.
    game_length: usize,
}

impl AnalysisBoard {
    pub(super) fn new(mut tree: MoveTree, moves: usize) -> Self {
        let game_length = tree.game().moves().len();
        tree.rewind(moves);
        Self { tree, analysis: Analysis::default(), game_length }
    }

    pub(crate) fn game(&self) -> &AnyGame {
        self.tree.game()
    }

    pub(super) fn needs_thought(&self) -> bool {
        !self.analysis.is_finished && !self.game().is_over()
    }

    pub(super) fn play(&mut self, chosen: Move) -> Update {
        let is_within_game = self.tree.leaves_main_line_at().is_none()
            && self.game().moves().len() < self.game_length;
        let played =
            if is_within_game { self.tree.play_variation(chosen) } else { self.tree.play(chosen) };
        match played {
            Ok(()) => self.moved(),
            Err(refusal) => Update::Notice(Notice::Refused(self.game().variant(), refusal)),
        }
    }

    pub(super) fn undo(&mut self) -> Update {
        self.tree.undo().map_or(Update::Notice(Notice::Undone(None)), |_| self.moved())
    }

    pub(super) fn redo(&mut self) -> Update {
        self.tree.next_move().map_or(Update::Notice(Notice::Redone(None)), |next| self.play(next))
    }

    /// Goes on with legal moves.
    pub(super) fn go_on_with(&mut self, moves: &[Move]) -> Update {
        moves.iter().fold(Update::AnalysisMoved, |_, &next| self.play(next))
    }

    fn moved(&mut self) -> Update {
        self.analysis = Analysis::default();
        Update::AnalysisMoved
    }
}
