//! The analysis board's tree, and each change to it.

use super::findings::EngineResults;
use super::messages::{AnalysisNotice, AnalysisRequest, Towards};
use super::saving::SaveTarget;
use super::setting_up::SettingUp;
use crate::controller::{Notice, Update};
use crate::game::{AnyGame, Move, MoveTree, Subtree};
use crate::play::Record;
use crate::store::grows_too_large;

pub(crate) struct AnalysisBoard {
    pub(crate) tree: MoveTree,
    /// The game or study as it was opened. Its tree is left as it was.
    pub(super) opened: Record,
    pub(super) target: SaveTarget,
    pub(super) is_unsaved: bool,
    /// The latest is last.
    pub(super) deleted: Vec<Subtree>,
    /// The last request was to delete the move on the board, and a second will do so.
    pub(super) is_confirming_a_deletion: bool,
    pub(super) results: EngineResults,
    pub(super) is_paused: bool,
    /// From the first mark that is set up, until a move is made.
    pub(super) setting_up: Option<SettingUp>,
}

impl AnalysisBoard {
    pub(super) fn new(opened: Record, target: SaveTarget) -> Self {
        let mut tree = opened.tree.clone();
        tree.merge_duplicates();
        Self {
            tree,
            opened,
            target,
            is_unsaved: false,
            deleted: Vec::new(),
            is_confirming_a_deletion: false,
            results: EngineResults::default(),
            is_paused: false,
            setting_up: None,
        }
    }

    pub(crate) fn game(&self) -> &AnyGame {
        self.tree.game()
    }

    pub(crate) fn is_of_a_study(&self) -> bool {
        self.opened.is_a_study()
    }

    pub(crate) fn can_delete(&self) -> bool {
        self.tree.here().is_some_and(|place| place >= self.opened.fixed_moves())
    }

    pub(crate) fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(crate) fn is_being_set_up(&self) -> bool {
        self.setting_up.is_some()
    }

    pub(crate) fn can_be_set_up(&self) -> bool {
        self.game().as_classic().is_some()
    }

    pub(in crate::controller) fn handle(&mut self, request: AnalysisRequest) -> Vec<Update> {
        let before = self.game().clone();
        let mut notice = None;
        self.is_confirming_a_deletion &= request == AnalysisRequest::Delete;
        match request {
            AnalysisRequest::GoTo(place) => self.tree.go_to(place),
            AnalysisRequest::GoToStart => self.tree.rewind(0),
            AnalysisRequest::GoToEnd => self.tree.go_to_end_of_line(),
            AnalysisRequest::SwitchBranch(towards) => notice = self.switch_branch(towards).err(),
            AnalysisRequest::MakeMain => notice = Some(self.make_main()),
            AnalysisRequest::Delete => notice = Some(self.delete()),
            AnalysisRequest::Restore => notice = Some(self.restore()),
            AnalysisRequest::Comment(words) => notice = self.comment(words.trim()).err(),
            AnalysisRequest::PlayOutLine => notice = self.play_out_line().err(),
            AnalysisRequest::LookForFours => notice = self.look_for_fours().err(),
            AnalysisRequest::TogglePause => self.is_paused = !self.is_paused,
            AnalysisRequest::ThinkLonger => self.results.think_longer(),
            AnalysisRequest::SetUp(step) => notice = self.set_up(step).unwrap_or_else(Some),
        }
        let moved = (*self.game() != before).then(|| self.moved());
        moved.into_iter().chain(notice.map(Update::from)).collect()
    }

    pub(in crate::controller) fn play(&mut self, chosen: Move) -> Update {
        match self.game().clone().play(chosen) {
            Ok(()) => self.go_on_with(&[chosen]),
            Err(error) => Update::illegal(self.game().variant(), chosen, error),
        }
    }

    /// Goes on with legal moves.
    pub(in crate::controller) fn go_on_with(&mut self, moves: &[Move]) -> Update {
        match self.add_line(moves) {
            Ok(()) => self.moved(),
            Err(notice) => notice.into(),
        }
    }

    pub(in crate::controller) fn undo(&mut self) -> Update {
        self.tree.undo().map_or(Update::Notice(Notice::Undone(None)), |_| self.moved())
    }

    /// A record's line may end in a foul. That is passed over if there is another way on.
    pub(in crate::controller) fn redo(&mut self) -> Update {
        let mut tried =
            self.tree.branches().into_iter().map(|place| self.tree.nodes()[place].played);
        let legal = tried.find(|&played| self.game().clone().play(played).is_ok());
        legal
            .or(self.tree.next_move())
            .map_or(Update::Notice(Notice::Redone(None)), |next| self.play(next))
    }

    pub(super) fn go_along_game(&mut self, moves: usize) {
        self.tree.go_along_main_line(moves);
        self.moved();
    }

    pub(super) fn add_line(&mut self, moves: &[Move]) -> Result<(), AnalysisNotice> {
        let mut proven = moves.first().and_then(|&first| self.proven_after(first));
        let mut longer = self.tree.clone();
        for &played in moves {
            if longer.play_variation(played).is_ok() && proven.is_some() {
                longer.annotate(longer.here(), |annotation| annotation.proven = proven.take());
            }
        }
        if longer.nodes().len() > self.tree.nodes().len() {
            return self.change_to(longer);
        }
        self.tree = longer;
        Ok(())
    }

    fn change_to(&mut self, tree: MoveTree) -> Result<(), AnalysisNotice> {
        if grows_too_large(&self.opened, &tree) {
            return Err(AnalysisNotice::TooLarge);
        }
        (self.tree, self.is_unsaved) = (tree, true);
        Ok(())
    }

    /// It goes round, and passes over a move that the rules refuse.
    fn switch_branch(&mut self, towards: Towards) -> Result<(), AnalysisNotice> {
        let (mut rivals, chosen) = self.tree.last_fork().ok_or(AnalysisNotice::NoOtherBranch)?;
        // The one on the board goes last, whichever way they are tried.
        match towards {
            Towards::Next => rivals.rotate_left(chosen + 1),
            Towards::Previous => {
                rivals.rotate_left(chosen);
                rivals.reverse();
            }
        }
        for rival in rivals {
            self.tree.go_to(rival);
            if self.tree.here() == Some(rival) {
                break;
            }
        }
        Ok(())
    }

    fn make_main(&mut self) -> AnalysisNotice {
        self.is_unsaved |= self.tree.leaves_main_line_at().is_some();
        self.tree.make_main(self.opened.fixed_moves());
        match self.tree.leaves_main_line_at() {
            Some(_) => AnalysisNotice::MadeFirstBranch,
            None => AnalysisNotice::MadeMain,
        }
    }

    fn delete(&mut self) -> AnalysisNotice {
        if self.tree.here().is_some() && !self.can_delete() {
            return AnalysisNotice::GamesOwnMove;
        }
        let mut rest = self.tree.clone();
        let Some(subtree) = rest.cut() else { return AnalysisNotice::NothingToDelete };
        // Once the player has left it cannot be brought back, so a stray key must not be enough.
        if subtree.has_a_comment_or_a_branch() && !self.is_confirming_a_deletion {
            self.is_confirming_a_deletion = true;
            return AnalysisNotice::ConfirmDeletion;
        }
        let notice = AnalysisNotice::Deleted(subtree.moves());
        self.deleted.push(subtree);
        (self.tree, self.is_unsaved) = (rest, true);
        notice
    }

    fn restore(&mut self) -> AnalysisNotice {
        let Some(subtree) = self.deleted.last() else { return AnalysisNotice::NothingToRestore };
        let (mut restored, moves) = (self.tree.clone(), subtree.moves());
        restored.put_back(subtree);
        if let Err(refusal) = self.change_to(restored) {
            return refusal;
        }
        self.deleted.pop();
        AnalysisNotice::Restored(moves)
    }

    fn comment(&mut self, words: &str) -> Result<(), AnalysisNotice> {
        if self.tree.comment(self.game().moves().len()).unwrap_or_default() == words {
            return Ok(());
        }
        let mut commented = self.tree.clone();
        commented.annotate(commented.here(), |annotation| annotation.comment = words.to_owned());
        self.change_to(commented)
    }

    fn moved(&mut self) -> Update {
        (self.results, self.is_confirming_a_deletion) = (EngineResults::default(), false);
        if !self.game().moves().is_empty() {
            self.setting_up = None;
        }
        Update::AnalysisMoved
    }
}

impl From<AnalysisNotice> for Update {
    fn from(notice: AnalysisNotice) -> Self {
        Self::Notice(Notice::Analysis(notice))
    }
}
