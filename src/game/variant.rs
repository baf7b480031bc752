//! The list of games. The compiler asks for a new one wherever the games differ.

use strum::{IntoStaticStr, VariantArray};

use super::any_game::AnyGame;
use super::cell::Cell;
use super::classic::{self, Game};
use super::notation::{play_list, write_list};
use super::position::Position;
use super::rules::Rules;
use super::small::{History, Sliding, Vanishing};
use super::start::{Start, StartDescription, StartError};
use super::ultimate::Ultimate;

/// Which game is played, with all that is needed to set it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Variant {
    Classic(Rules),
    Sliding,
    Vanishing,
    Ultimate,
}

/// Which game is played, as the menu and `--game` choose it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameKind {
    #[default]
    Classic,
    Sliding,
    Vanishing,
    Ultimate,
}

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

    pub(crate) fn kind(self) -> GameKind {
        match self {
            Self::Classic(_) => GameKind::Classic,
            Self::Sliding => GameKind::Sliding,
            Self::Vanishing => GameKind::Vanishing,
            Self::Ultimate => GameKind::Ultimate,
        }
    }

    pub(crate) fn board(self) -> BoardKind {
        match self {
            Self::Classic(rules) => BoardKind::Chosen(rules),
            Self::Sliding => BoardKind::JoinedPoints,
            Self::Vanishing => BoardKind::NineCells,
            Self::Ultimate => BoardKind::NineBoards,
        }
    }

    /// A game with no moves yet.
    pub(crate) fn start(self) -> AnyGame {
        let position: Box<dyn Position> = match self {
            Self::Classic(rules) => Box::new(Game::new(rules)),
            Self::Sliding => Box::new(History::<Sliding>::START),
            Self::Vanishing => Box::new(History::<Vanishing>::START),
            Self::Ultimate => Box::new(Ultimate::START),
        };
        AnyGame::new(self, Start::USUAL, position)
    }

    /// A game with no moves yet, from marks that are set up. Only the classic game can have any.
    pub(crate) fn set_up(self, description: &StartDescription) -> Result<AnyGame, StartError> {
        let start = description.start()?;
        match self {
            Self::Classic(rules) => {
                let marks = start.marks.iter().map(|(&cell, &mark)| (cell, mark));
                let game = Game::arranged(rules, marks, start.to_move)?;
                Ok(AnyGame::new(self, start, Box::new(game)))
            }
            _ if start.is_usual() => Ok(self.start()),
            _ => Err(StartError::NotClassic),
        }
    }

    /// A position that shows at a glance what the game is like.
    pub(crate) fn example(self) -> AnyGame {
        let moves = match self {
            Self::Classic(rules) => &write_list(&classic::example(rules)),
            Self::Sliding => "b3-b2 a1-a2",
            Self::Vanishing => "a1 b2 c3 b1 b3 a3",
            Self::Ultimate => "e5 d4 b2 e4 e2 f4 h2 a1 c3 i9 g7 c1 h3",
        };
        play_list(self.start(), moves).unwrap_or_else(|_| self.start())
    }

    /// Everyone knows the classic game, so only the others are explained unasked.
    pub(crate) fn has_unusual_rules(self) -> bool {
        !matches!(self, Self::Classic(rules) if rules.is_freestyle())
    }

    /// Whether it is a classic board so large that it is drawn as a go board, with stones.
    pub(crate) fn has_stones(self) -> bool {
        const LONGEST_SIDE_WITH_MARKS: usize = 6;
        matches!(self, Self::Classic(rules) if rules.width().max(rules.height()) > LONGEST_SIDE_WITH_MARKS)
    }

    /// Whether best play is known to draw from its first position. A test proves each of these.
    pub(crate) fn is_a_proven_draw(self) -> bool {
        match self {
            Self::DEFAULT | Self::Sliding => true,
            Self::Classic(rules) if rules.run() == 4 => rules.area() <= 25,
            Self::Classic(rules) => rules.run() > 4 && rules.area() <= 49 && rules.is_freestyle(),
            Self::Vanishing | Self::Ultimate => false,
        }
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
    /// Only the classic game has a choice of board.
    pub(crate) fn on(self, rules: Rules) -> Variant {
        match self {
            Self::Classic => Variant::Classic(rules),
            Self::Sliding => Variant::Sliding,
            Self::Vanishing => Variant::Vanishing,
            Self::Ultimate => Variant::Ultimate,
        }
    }

    pub(crate) fn has_slides(self) -> bool {
        self.on(Rules::CLASSIC).board() == BoardKind::JoinedPoints
    }
}
