//! A record as the analysis board keeps it: a study, or a game with variations.

use strum::{IntoStaticStr, VariantArray};

use super::players::Players;
use super::record::Record;
use crate::game::MoveTree;
use crate::game::notation::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RecordKind {
    #[default]
    Game,
    /// Nobody played it, so it is neither scored nor continued.
    Study,
}

impl Record {
    pub(crate) fn study(tree: MoveTree) -> Self {
        Self {
            kind: RecordKind::Study,
            assisted: false,
            practice: true,
            ..Self::new(tree, Players::PEOPLE, 0)
        }
    }

    /// It keeps any names and any result.
    pub(crate) fn into_study(self) -> Self {
        Self { names: self.names, off_the_board: self.off_the_board, ..Self::study(self.tree) }
    }

    pub(crate) fn is_a_study(&self) -> bool {
        self.kind == RecordKind::Study
    }

    /// Those of a game that stand, or all of a study's.
    pub(crate) fn move_count(&self) -> usize {
        if self.is_a_study() { self.tree.nodes().len() } else { self.game().moves().len() }
    }

    /// How many moves of the main line no analysis may change: those of a game, undone or not, and
    /// those that a study's result is about.
    pub(crate) fn fixed_moves(&self) -> usize {
        match (self.kind, self.off_the_board) {
            (RecordKind::Game, _) => self.tree.main_line().len() - self.beyond_redo,
            (RecordKind::Study, Some(_)) => {
                self.game().moves().len() + usize::from(self.illegal_move().is_some())
            }
            (RecordKind::Study, None) => 0,
        }
    }

    /// The same record with another tree, which has its fixed moves.
    pub(crate) fn with_analysis(&self, mut tree: MoveTree) -> Self {
        let length = tree.main_line().len();
        let is_free = self.is_a_study() && self.off_the_board.is_none();
        tree.go_along_main_line(if is_free { length } else { self.game().moves().len() });
        let beyond_redo = if self.is_a_study() { 0 } else { length - self.fixed_moves() };
        Self { tree, beyond_redo, names: self.names.clone(), link: self.link.clone(), ..*self }
    }

    /// Whether the two are one finished game, whatever has been added to either since.
    pub(crate) fn is_same_result_as(&self, other: &Self) -> bool {
        let essence = |it: &Self| (it.kind, it.seed, it.players, it.conclusion(), it.practice);
        !self.is_a_study()
            && self.is_over()
            && essence(self) == essence(other)
            && self.game() == other.game()
    }
}

impl Named for RecordKind {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
