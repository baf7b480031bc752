//! A board on which both sides can be moved freely. Nothing on it is saved or scored.

use super::messages::{Notice, Update};
use crate::coach::Analysis;
use crate::game::{AnyGame, Move};

pub(crate) struct AnalysisBoard {
    pub(crate) game: AnyGame,
    pub(crate) analysis: Analysis,
    /// The game that it was opened with. Wherever the board is on it, going forward follows it.
    original: AnyGame,
    /// Moves taken back off another branch, the next to redo last.
    undone: Vec<Move>,
}

impl AnalysisBoard {
    pub(super) fn new(original: AnyGame, moves: usize) -> Self {
        Self {
            game: original.rewound(moves),
            analysis: Analysis::default(),
            original,
            undone: Vec::new(),
        }
    }

    /// The number of the first move that is not the original game's.
    pub(crate) fn branches_at(&self) -> Option<usize> {
        let shared =
            self.game.moves().iter().zip(self.original.moves()).take_while(|(a, b)| a == b).count();
        (shared < self.game.moves().len().min(self.original.moves().len())).then_some(shared + 1)
    }

    pub(crate) fn next_move(&self) -> Option<Move> {
        let rest = self.original.moves().strip_prefix(self.game.moves());
        rest.and_then(<[Move]>::first).or(self.undone.last()).copied()
    }

    pub(super) fn needs_thought(&self) -> bool {
        !self.analysis.is_finished && !self.game.is_over()
    }

    pub(super) fn play(&mut self, chosen: Move) -> Update {
        if let Err(refusal) = self.game.play(chosen) {
            return Update::Notice(Notice::Refused(self.game.variant(), refusal));
        }
        if self.undone.pop() != Some(chosen) {
            self.undone.clear();
        }
        self.moved()
    }

    pub(super) fn undo(&mut self) -> Update {
        let Some(last) = self.game.undo() else { return Update::Notice(Notice::Undone(None)) };
        self.undone.push(last);
        self.moved()
    }

    pub(super) fn redo(&mut self) -> Update {
        self.next_move().map_or(Update::Notice(Notice::Redone(None)), |next| self.play(next))
    }

    /// Jumps to a later position.
    pub(super) fn go_on_to(&mut self, game: AnyGame) -> Update {
        self.game = game;
        self.undone.clear();
        self.moved()
    }

    fn moved(&mut self) -> Update {
        self.analysis = Analysis::default();
        Update::AnalysisMoved
    }
}
