//! The keys of the analysis board. Only its own help lists them.

use super::Action::InAnalysis;
use super::Binding;
use super::Key::Char;
use crate::text::tr;

/// What only the analysis board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnalysisAction {
    /// A click on the move at this place in the tree.
    GoTo(usize),
    GoToStart,
    GoToEnd,
    PreviousBranch,
    NextBranch,
    MakeMain,
    Delete,
    Restore,
    Comment,
    ReadComment,
    PlayOutLine,
    LookForFours,
    SetUp,
    ChangeTurn,
    ListAll,
}

use AnalysisAction::*;

const ENDS: Binding = Binding {
    keys: &[(Char('<'), InAnalysis(GoToStart)), (Char('>'), InAnalysis(GoToEnd))],
    about: |text| tr!(text, "key-about-ends"),
};
pub(crate) const BRANCH: Binding = Binding {
    keys: &[(Char(']'), InAnalysis(NextBranch)), (Char('['), InAnalysis(PreviousBranch))],
    about: |text| tr!(text, "key-about-branch"),
};
pub(crate) const MAKE_MAIN: Binding = Binding {
    keys: &[(Char('m'), InAnalysis(MakeMain))],
    about: |text| tr!(text, "key-about-make-main"),
};
pub(crate) const DELETE: Binding = Binding {
    keys: &[(Char('x'), InAnalysis(Delete))],
    about: |text| tr!(text, "key-about-delete"),
};
pub(crate) const RESTORE: Binding = Binding {
    keys: &[(Char('z'), InAnalysis(Restore))],
    about: |text| tr!(text, "key-about-restore"),
};
const COMMENT: Binding = Binding {
    keys: &[(Char('w'), InAnalysis(Comment)), (Char('i'), InAnalysis(ReadComment))],
    about: |text| tr!(text, "key-about-comment"),
};
const PLAY_OUT: Binding = Binding {
    keys: &[(Char('o'), InAnalysis(PlayOutLine))],
    about: |text| tr!(text, "key-about-play-out"),
};
pub(crate) const FOURS: Binding = Binding {
    keys: &[(Char('f'), InAnalysis(LookForFours))],
    about: |text| tr!(text, "key-about-fours"),
};
pub(crate) const SET_UP: Binding = Binding {
    keys: &[(Char('s'), InAnalysis(SetUp))],
    about: |text| tr!(text, "key-about-set-up"),
};
pub(crate) const CHANGE_TURN: Binding = Binding {
    keys: &[(Char('/'), InAnalysis(ChangeTurn))],
    about: |text| tr!(text, "key-about-change-turn"),
};
pub(crate) const LIST_ALL: Binding = Binding {
    keys: &[(Char('.'), InAnalysis(ListAll))],
    about: |text| tr!(text, "key-about-list-all"),
};

pub(crate) const ANALYSIS_BINDINGS: &[Binding] = &[
    ENDS,
    BRANCH,
    MAKE_MAIN,
    DELETE,
    RESTORE,
    COMMENT,
    PLAY_OUT,
    FOURS,
    SET_UP,
    CHANGE_TURN,
    LIST_ALL,
];
