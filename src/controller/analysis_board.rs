//! A board on which both sides can be moved freely. Nothing on it is saved or scored.

use super::messages::{Notice, Update};
use super::thinking::{Job, Task};
use crate::coach::Analysis;
use crate::game::{AnyGame, Move, MoveTree};
use crate::store::Stored;

/// What the analysis board opens with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnalysisStart {
    pub(super) tree: MoveTree,
    pub(super) moves_shown: usize,
    /// Where the game is stored, if it came from there.
    pub(super) file: Option<Box<Stored>>,
}

pub(crate) struct AnalysisBoard {
    /// Its main line begins with the game that the board was opened with.
    pub(crate) tree: MoveTree,
    pub(crate) analysis: Analysis,
    /// How many moves that game has. Wherever the board is on it, going forward follows it.
    game_length: usize,
}

impl AnalysisStart {
    /// At the position that the tree has on its board.
    pub(crate) fn new(tree: MoveTree) -> Self {
        Self { moves_shown: tree.game().moves().len(), tree, file: None }
    }

    pub(crate) fn stored(stored: Stored) -> Self {
        let start = Self::new(stored.record.tree.clone());
        Self { file: Some(Box::new(stored)), ..start }
    }

    /// The same game, with only this many of its moves on the board.
    pub(crate) fn showing(self, moves_shown: usize) -> Self {
        Self { moves_shown, ..self }
    }
}

impl AnalysisBoard {
    pub(super) fn new(mut tree: MoveTree, moves_shown: usize) -> Self {
        let game_length = tree.game().moves().len();
        tree.rewind(moves_shown);
        Self { tree, analysis: Analysis::default(), game_length }
    }

    pub(crate) fn game(&self) -> &AnyGame {
        self.tree.game()
    }

    pub(super) fn job(&self) -> Option<Job> {
        let needs_thought = !self.analysis.is_finished && !self.game().is_over();
        needs_thought.then(|| Job::new(Task::Analyze, self.game().clone(), 0))
    }

    pub(super) fn play(&mut self, chosen: Move) -> Update {
        let is_within_game = self.tree.leaves_main_line_at().is_none()
            && self.game().moves().len() < self.game_length;
        let played =
            if is_within_game { self.tree.play_variation(chosen) } else { self.tree.play(chosen) };
        match played {
            Ok(()) => self.moved(),
            Err(error) => Update::illegal(self.game().variant(), chosen, error),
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
