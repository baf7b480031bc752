//! What a record says, in any format, before it is played through the rules.

use crate::game::notation::{ListError, ListedMove};
use crate::game::{Description, Mark, Status};

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) description: Description,
    pub(super) moves: Vec<ListedMove>,
    /// Whether it is a referee's record, in which a last move on a taken cell is no slip of the pen.
    pub(super) is_refereed: bool,
    pub(super) has_result: bool,
    /// Only SGF says which colour won. The `1-0` of a list can mean the first player or White.
    pub(super) named_result: Option<Status>,
    pub(super) caveats: Vec<Caveat>,
}

/// What the reader of a record should be told about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// The game is read up to this move, which lost it for this player.
    LostByIllegalMove(Mark, ListError),
    /// The record gives a result, though play could go on. `None` if it is not clear which.
    EndedEarly(Option<Status>),
    AssumedBoard,
    FirstOfSeveral,
    AssumedRule,
}

impl Caveat {
    /// Whether it says how a game ended that is not over on the board.
    pub(crate) fn is_an_ending(&self) -> bool {
        matches!(self, Self::LostByIllegalMove(..) | Self::EndedEarly(_))
    }
}
