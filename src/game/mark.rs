//! The two marks, and how a game between them stands.

use std::fmt;

/// What a player puts in a cell. X always moves first.
///
/// ```
/// use tictactoe::Mark;
///
/// assert_eq!(Mark::X.other(), Mark::O);
/// assert_eq!(Mark::O.to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The first player's mark.
    X,
    /// The second player's mark.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// This mark, then the other, and so on for ever.
    pub(crate) fn in_turn(self) -> impl Iterator<Item = Self> + Clone {
        [self, self.other()].into_iter().cycle()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// This mark has a winning run.
    Win(Mark),
    /// The board is full and nobody has won.
    Draw,
    /// There are moves still to play.
    Continue,
}
