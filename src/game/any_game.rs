//! What every form of the game has in common: a move, the legal moves and a result.
//!
//! Each form implements [`Position`]. The controller, the store, the coach and the screens only
//! ever see an [`AnyGame`], so none of them is written for one form.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;

use super::{Cell, Mark, MoveError, Rules, Status};

/// Which game is played. `variants` turns one of these into a position and an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Variant {
    Classic(Rules),
}

impl Variant {
    /// Three in a row on 3×3.
    pub(crate) const DEFAULT: Self = Self::Classic(Rules::CLASSIC);

    /// The cells that the game is played on.
    pub(crate) fn grid(self) -> Rules {
        match self {
            Self::Classic(rules) => rules,
        }
    }
}

/// One turn of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Move {
    Place(Cell),
}

impl Move {
    /// The cell that holds the player's mark afterwards.
    pub(crate) fn target(self) -> Cell {
        match self {
            Self::Place(cell) => cell,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
        }
    }
}

/// Why a move that a player gave was not played. Strings hold what they typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Unreadable(String),
    TooLong,
    Zero,
    OffBoard(String),
    Taken(Cell),
    GameOver,
}

impl Refusal {
    pub(crate) fn of_move(cell: Cell, error: MoveError) -> Self {
        match error {
            MoveError::Taken => Self::Taken(cell),
            MoveError::OffBoard => Self::OffBoard(cell.to_string()),
            MoveError::GameOver => Self::GameOver,
        }
    }
}

/// What a move does, as far as that can be seen with no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    Wins,
    Blocks,
    /// It threatens to win with each of these moves.
    Forks(Vec<Move>),
    /// The opponent could have forked with these moves, and now cannot.
    StopsFork(Vec<Move>),
}

/// A tactic, and the cells to highlight when it is explained.
pub(crate) struct Explanation {
    pub(crate) tactic: Tactic,
    pub(crate) cells: BTreeSet<Cell>,
}

/// The rules of one form of the game, applied to one position.
pub(crate) trait Position: fmt::Debug + Send + Sync {
    fn status(&self) -> Status;

    fn mark_at(&self, cell: Cell) -> Option<Mark>;

    /// In reading order. There are none once the game is over.
    fn legal_moves(&self) -> Vec<Move>;

    /// [`AnyGame`] has checked that the game is not over. A refused move must change nothing.
    fn play(&mut self, chosen: Move) -> Result<(), Refusal>;

    /// Takes back the last move.
    fn undo(&mut self);

    /// The cells that won the game, in reading order.
    fn winning_cells(&self) -> Vec<Cell>;

    /// The moves with which `mark` would win at once, if it were that mark's turn.
    fn winning_moves(&self, mark: Mark) -> Vec<Move>;

    /// What a legal move does, for a hint.
    fn explain(&self, chosen: Move) -> Option<Explanation>;

    /// `Clone` cannot be called on a trait object, so this stands in for it.
    fn boxed_clone(&self) -> Box<dyn Position>;
}

/// A game of any form: its moves, and the position that they lead to.
#[derive(Debug)]
pub(crate) struct AnyGame {
    variant: Variant,
    moves: Vec<Move>,
    position: Box<dyn Position>,
}

impl AnyGame {
    pub(crate) fn new(variant: Variant, start: Box<dyn Position>) -> Self {
        Self { variant, moves: Vec::new(), position: start }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn grid(&self) -> Rules {
        self.variant.grid()
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    pub(crate) fn to_move(&self) -> Mark {
        Mark::after(self.moves.len())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Continue
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.position.play(chosen)?;
        self.moves.push(chosen);
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position.undo();
        Some(last)
    }

    /// The game as it stood after this many moves.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        let mut game = self.clone();
        for _ in moves..self.moves.len() {
            game.undo();
        }
        game
    }

    /// The game after one more move, or as it is if that move is refused.
    pub(crate) fn after(&self, chosen: Move) -> Self {
        let mut game = self.clone();
        let _ = game.play(chosen);
        game
    }

    /// The cell that a digit from 1 to 9 plays, if digits play cells in this game.
    pub(crate) fn cell_for_digit(&self, digit: usize) -> Option<Cell> {
        let grid = self.grid();
        (grid == Rules::CLASSIC && (1..=9).contains(&digit)).then(|| grid.cell(digit - 1))
    }
}

/// Lets callers read the position. There is no `DerefMut`, so only `play` and `undo` change it.
impl Deref for AnyGame {
    type Target = dyn Position;

    fn deref(&self) -> &Self::Target {
        self.position.as_ref()
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        Self { variant: self.variant, moves: self.moves.clone(), position: self.boxed_clone() }
    }
}

/// The position follows from the moves, so it need not be compared.
impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.variant == other.variant && self.moves == other.moves
    }
}

impl Eq for AnyGame {}
