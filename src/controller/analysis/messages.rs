//! What can be asked of the analysis board besides a move, and what it may answer.

use crate::game::{Cell, Mark, StartError, Variant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnalysisRequest {
    /// To the move at this place in the tree.
    GoTo(usize),
    GoToStart,
    GoToEnd,
    /// At the last fork.
    SwitchBranch(Towards),
    MakeMain,
    /// The last move on the board, and all that follows it.
    Delete,
    /// What was deleted last.
    Restore,
    /// In place of any that the last move has.
    Comment(String),
    /// Adds the win by fours that is shown, or else the engine's best line.
    PlayOutLine,
    /// Or puts away what that found.
    LookForFours,
    TogglePause,
    /// For a front end whose player waits for the engine.
    ThinkLonger,
    SetUp(SetUpStep),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Towards {
    Previous,
    Next,
}

/// A change to the position on the board, which makes it the start of a study.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SetUpStep {
    /// `None` clears the cells.
    Put(Option<Mark>, Vec<Cell>),
    /// From empty to X, to O and to empty again.
    Cycle(Cell),
    ClearAll,
    Turn(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisNotice {
    NoOtherBranch,
    MadeMain,
    /// The line on the board leaves the game's moves, and is now the first branch there.
    MadeFirstBranch,
    GamesOwnMove,
    NothingToDelete,
    ConfirmDeletion,
    /// So many moves.
    Deleted(usize),
    Restored(usize),
    NothingToRestore,
    NoLineYet,
    TooLarge,
    NewStudy,
    OnlyInClassic,
    BadStart(Variant, StartError),
}
