//! The analysis board's tree, and each change to it.

use super::findings::Thoughts;
use super::keeping::Home;
use super::messages::{AnalysisNotice, AnalysisRequest};
use crate::controller::{Notice, Update};
use crate::game::{AnyGame, Cutting, Mark, Move, MoveTree};
use crate::play::Record;
use crate::store::is_too_large_to_read;

pub(crate) struct AnalysisBoard {
    pub(crate) tree: MoveTree,
    /// The game or study as it was opened. Its tree is left as it was.
    pub(super) opened: Record,
    pub(super) home: Home,
    pub(super) is_unsaved: bool,
    /// The latest is last.
    pub(super) deleted: Vec<Cutting>,
    pub(super) thoughts: Thoughts,
    pub(super) is_paused: bool,
    /// Who the player has said is to move, in the position that is being set up.
    pub(super) chosen_turn: Option<Mark>,
}

impl AnalysisBoard {
    pub(super) fn new(opened: Record, home: Home) -> Self {
        Self {
            tree: opened.tree.clone(),
            opened,
            home,
            is_unsaved: false,
            deleted: Vec::new(),
            thoughts: Thoughts::default(),
            is_paused: false,
            chosen_turn: None,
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

    pub(crate) fn can_be_set_up(&self) -> bool {
        self.game().as_classic().is_some()
    }

    pub(in crate::controller) fn handle(&mut self, request: AnalysisRequest) -> Vec<Update> {
        let before = (self.tree.here(), self.game().clone());
        let outcome = match request {
            AnalysisRequest::GoTo(place) => self.go(|tree| tree.go_to(place)),
            AnalysisRequest::GoToStart => self.go(|tree| tree.rewind(0)),
            AnalysisRequest::GoToEnd => self.go(MoveTree::go_to_end_of_line),
            AnalysisRequest::PreviousBranch => self.switch_branch(|count| count - 1),
            AnalysisRequest::NextBranch => self.switch_branch(|_| 1),
            AnalysisRequest::MakeMain => self.make_main(),
            AnalysisRequest::Delete => self.delete(),
            AnalysisRequest::Restore => self.restore(),
            AnalysisRequest::Comment(words) => self.comment(words.trim()),
            AnalysisRequest::PlayOutLine => self.play_out_line(),
            AnalysisRequest::LookForFours => self.look_for_fours(),
            AnalysisRequest::TogglePause => {
                self.is_paused = !self.is_paused;
                None
            }
            AnalysisRequest::ThinkLonger => {
                self.thoughts.think_longer();
                None
            }
            AnalysisRequest::SetUp(step) => self.set_up(step),
        };
        let moved =
            (before != (self.tree.here(), self.game().clone())).then(|| self.moved_from(&before.1));
        moved.into_iter().chain(outcome.map(Update::from)).collect()
    }

    pub(in crate::controller) fn play(&mut self, chosen: Move) -> Update {
        match self.game().clone().play(chosen) {
            Ok(()) => self.go_on_with(&[chosen]),
            Err(error) => Update::illegal(self.game().variant(), chosen, error),
        }
    }

    /// Goes on with legal moves.
    pub(in crate::controller) fn go_on_with(&mut self, moves: &[Move]) -> Update {
        let before = self.game().clone();
        self.add_line(moves).map_or_else(|| self.moved_from(&before), Update::from)
    }

    pub(in crate::controller) fn undo(&mut self) -> Update {
        let before = self.game().clone();
        self.tree.undo().map_or(Update::Notice(Notice::Undone(None)), |_| self.moved_from(&before))
    }

    pub(in crate::controller) fn redo(&mut self) -> Update {
        self.tree.next_move().map_or(Update::Notice(Notice::Redone(None)), |next| self.play(next))
    }

    pub(super) fn go_along_game(&mut self, moves: usize) {
        self.tree.go_along_main_line(moves);
        self.thoughts = Thoughts::default();
    }

    pub(super) fn add_line(&mut self, moves: &[Move]) -> Option<AnalysisNotice> {
        let proven = moves.first().and_then(|&first| self.proven_after(first));
        let size = self.tree.nodes().len();
        let mut longer = self.tree.clone();
        for (index, &played) in moves.iter().enumerate() {
            if longer.play_variation(played).is_ok() && index == 0 && proven.is_some() {
                longer.annotate(longer.here(), |annotation| annotation.proven = proven);
            }
        }
        if longer.nodes().len() == size {
            self.tree = longer;
            return None;
        }
        self.grow_to(longer)
    }

    /// What has grown too large to be opened again is refused.
    fn grow_to(&mut self, tree: MoveTree) -> Option<AnalysisNotice> {
        if is_too_large_to_read(&self.opened, &tree) {
            return Some(AnalysisNotice::TooLarge);
        }
        (self.tree, self.is_unsaved) = (tree, true);
        None
    }

    fn go(&mut self, step: impl FnOnce(&mut MoveTree)) -> Option<AnalysisNotice> {
        step(&mut self.tree);
        None
    }

    /// It goes round, by so many of the branches. One that the rules refuse is passed over.
    fn switch_branch(&mut self, step_among: impl Fn(usize) -> usize) -> Option<AnalysisNotice> {
        let Some((rivals, mut chosen)) = self.tree.last_fork() else {
            return Some(AnalysisNotice::NoOtherBranch);
        };
        loop {
            chosen = (chosen + step_among(rivals.len())) % rivals.len();
            self.tree.go_to(rivals[chosen]);
            if self.tree.here() == Some(rivals[chosen]) {
                return None;
            }
        }
    }

    fn make_main(&mut self) -> Option<AnalysisNotice> {
        self.is_unsaved |= self.tree.leaves_main_line_at().is_some();
        self.tree.make_main(self.opened.fixed_moves());
        Some(match self.tree.leaves_main_line_at() {
            Some(_) => AnalysisNotice::MadeFirstBranch,
            None => AnalysisNotice::MadeMain,
        })
    }

    fn delete(&mut self) -> Option<AnalysisNotice> {
        if self.tree.here().is_some() && !self.can_delete() {
            return Some(AnalysisNotice::GamesOwnMove);
        }
        let Some(cutting) = self.tree.cut() else { return Some(AnalysisNotice::NothingToDelete) };
        let notice = AnalysisNotice::Deleted(cutting.moves());
        self.deleted.push(cutting);
        self.is_unsaved = true;
        Some(notice)
    }

    fn restore(&mut self) -> Option<AnalysisNotice> {
        let Some(cutting) = self.deleted.last() else {
            return Some(AnalysisNotice::NothingToRestore);
        };
        let mut restored = self.tree.clone();
        restored.put_back(cutting);
        self.grow_to(restored)
            .or_else(|| Some(AnalysisNotice::Restored(self.deleted.pop()?.moves())))
    }

    fn comment(&mut self, words: &str) -> Option<AnalysisNotice> {
        let old = self.tree.comment(self.game().moves().len()).unwrap_or_default();
        if old == words {
            return None;
        }
        let (mut commented, is_longer) = (self.tree.clone(), words.len() > old.len());
        commented.annotate(commented.here(), |annotation| annotation.comment = words.to_owned());
        if is_longer {
            return self.grow_to(commented);
        }
        (self.tree, self.is_unsaved) = (commented, true);
        None
    }

    fn moved_from(&mut self, before: &AnyGame) -> Update {
        if self.game() != before {
            self.thoughts = Thoughts::default();
        }
        if !self.game().moves().is_empty() {
            self.chosen_turn = None;
        }
        Update::AnalysisMoved
    }
}

impl From<AnalysisNotice> for Update {
    fn from(notice: AnalysisNotice) -> Self {
        Self::Notice(Notice::Analysis(notice))
    }
}
