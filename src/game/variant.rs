//! The forms of the game, by name. `variants` turns each into a position and an engine.

use strum::{IntoStaticStr, VariantArray};

use super::cell::Cell;
use super::rules::Rules;

/// The games besides the classic one, each with its module in `variants` and its [`BoardKind`].
///
/// A new game is one more line here. The list is handed to another macro so that it stands only
/// once: `define_variants` below makes the enums from it, and `variants` finds each game's code.
macro_rules! list_games {
    ($receiver:ident) => {
        $receiver! {
            Sliding in sliding on JoinedPoints,
            Vanishing in vanishing on NineCells,
            Ultimate in ultimate on NineBoards,
        }
    };
}
pub(crate) use list_games;

macro_rules! define_variants {
    ($($game:ident in $module:ident on $board:ident,)*) => {
        /// Which game is played, with all that is needed to set it up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Variant {
            Classic(Rules),
            $($game,)*
        }

        /// Which game is played, as the menu and `--game` choose it.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub(crate) enum GameKind {
            #[default]
            Classic,
            $($game,)*
        }

        impl Variant {
            pub(crate) fn kind(self) -> GameKind {
                match self {
                    Self::Classic(_) => GameKind::Classic,
                    $(Self::$game => GameKind::$game,)*
                }
            }

            pub(crate) fn board(self) -> BoardKind {
                match self {
                    Self::Classic(rules) => BoardKind::Chosen(rules),
                    $(Self::$game => BoardKind::$board,)*
                }
            }
        }

        impl GameKind {
            /// Only the classic game has a choice of board.
            pub(crate) fn on(self, rules: Rules) -> Variant {
                match self {
                    Self::Classic => Variant::Classic(rules),
                    $(Self::$game => Variant::$game,)*
                }
            }
        }
    };
}
list_games!(define_variants);

/// What a game is played on. The notation and the front ends go by this, and not by the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardKind {
    /// Cells, as many as the player chose.
    Chosen(Rules),
    NineCells,
    /// Nine points, with lines between them for pieces to slide along.
    JoinedPoints,
    NineBoards,
}

/// In a game whose board never fills, this many moves without a winner are a draw.
pub(crate) const MOST_MOVES: usize = 1_000;

impl Variant {
    /// Three in a row on 3×3.
    pub(crate) const DEFAULT: Self = Self::Classic(Rules::CLASSIC);

    /// Whether it is a classic board so large that it is drawn as a go board, with stones.
    pub(crate) fn has_stones(self) -> bool {
        const LONGEST_SIDE_WITH_MARKS: usize = 6;
        matches!(self, Self::Classic(rules) if rules.width().max(rules.height()) > LONGEST_SIDE_WITH_MARKS)
    }

    /// The row that is drawn this far from the top, and also the reverse. A board with stones has
    /// row 1 at the bottom, as gomoku books and sites have it.
    pub(crate) fn row_drawn_at(self, from_the_top: usize) -> usize {
        let from_the_bottom = self.grid().height().saturating_sub(from_the_top + 1);
        if self.has_stones() { from_the_bottom } else { from_the_top }
    }

    /// The cell in this column and this row of the picture, counted from 0, if the board has one.
    pub(crate) fn cell_drawn_at(self, column: usize, from_the_top: usize) -> Option<Cell> {
        let unturned =
            Cell::new(column, from_the_top).filter(|&cell| self.grid().contains(cell))?;
        Cell::new(column, self.row_drawn_at(unturned.row()))
    }

    /// The cells that the game is played on.
    pub(crate) fn grid(self) -> Rules {
        match self.board() {
            BoardKind::Chosen(rules) => rules,
            BoardKind::NineCells | BoardKind::JoinedPoints => Rules::CLASSIC,
            BoardKind::NineBoards => Rules::NINE_BOARDS,
        }
    }

    /// Whether a move slides a piece. In any other game it places a mark.
    pub(crate) fn has_slides(self) -> bool {
        self.kind().has_slides()
    }
}

impl GameKind {
    pub(crate) fn has_slides(self) -> bool {
        self.on(Rules::CLASSIC).board() == BoardKind::JoinedPoints
    }
}
