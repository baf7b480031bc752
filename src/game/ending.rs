//! How a game ended, on the board or off it.

use strum::{IntoStaticStr, VariantArray};

use super::mark::{Mark, Status};

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conclusion {
    /// `None` for a draw.
    pub(crate) winner: Option<Mark>,
    pub(crate) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ending {
    Line,
    NoMoves,
    Repetition,
    Resignation,
    /// Two passes in a row are one way to agree to a draw.
    Agreement,
    Time,
    /// The loser made a move that the rules do not allow.
    Foul,
    /// A record gives the result, and no cause.
    Recorded,
}

impl Conclusion {
    /// `None` while the game goes on.
    pub(crate) fn of(status: Status, ending: Ending) -> Option<Self> {
        match status {
            Status::Win(winner) => Some(Self::won_by(winner, ending)),
            Status::Draw => Some(Self::drawn(ending)),
            Status::Continue => None,
        }
    }

    pub(crate) fn won_by(winner: Mark, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub(crate) fn drawn(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    pub(crate) fn status(self) -> Status {
        self.winner.map_or(Status::Draw, Status::Win)
    }
}
