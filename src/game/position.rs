//! What each form of the game implements for its rules, and what it can say about a position.

use std::fmt;

use super::cell::Cell;
use super::classic::{Foul, Game, Line, Shape};
use super::mark::{Mark, Status};
use super::move_error::MoveError;
use super::moves::Move;
use super::nine::{Place, Places};

/// The rules of one form of the game, applied to one position.
pub(crate) trait Position: fmt::Debug + Send + Sync + 'static {
    fn status(&self) -> Status;

    fn to_move(&self) -> Mark;

    fn mark_at(&self, cell: Cell) -> Option<Mark>;

    /// In reading order. There are none once the game is over.
    fn legal_moves(&self) -> Vec<Move>;

    /// The game is not over, and the move is on the grid. A refused move must change nothing.
    fn play(&mut self, chosen: Move) -> Result<(), MoveError>;

    /// Takes back the last move.
    fn undo(&mut self);

    /// The cells that won the game, in reading order. A small board's centre stands for that board.
    fn winning_cells(&self) -> Vec<Cell>;

    /// The moves with which `mark` would win at once if it were that mark's turn, one for each cell.
    fn winning_moves(&self, mark: Mark) -> Vec<Move>;

    /// The same marks with the other player to move. `None` once the game is over, and in a game
    /// where that would leave open where they may play.
    fn passed(&self) -> Option<Box<dyn Position>>;

    /// The position after one more move. `None` if the game is over or the move is refused.
    fn with_move(&self, chosen: Move) -> Option<Box<dyn Position>> {
        let mut next = (self.status() == Status::Continue).then(|| self.boxed_clone())?;
        next.play(chosen).ok().map(|()| next)
    }

    /// The legal moves after which the opponent cannot win at once.
    fn safe_moves(&self) -> Vec<Move> {
        let is_safe = |&chosen: &Move| {
            self.with_move(chosen).is_some_and(|next| next.wins_at_once().is_empty())
        };
        self.legal_moves().into_iter().filter(is_safe).collect()
    }

    /// The moves that could leave the opponent with no safe move. A large board must leave out
    /// most of the others, to be quick.
    fn attacking_moves(&self) -> Vec<Move> {
        self.legal_moves()
    }

    /// The legal moves that could stop all of these traps of the opponent's, in the same spirit.
    fn defending_moves(&self, _traps: &[Move]) -> Vec<Move> {
        self.legal_moves()
    }

    /// Whether it would count if `mark` filled this line of the grid.
    fn is_worth_filling(&self, _line: Line, _mark: Mark) -> bool {
        true
    }

    /// What a legal move makes, in a game whose players have names for that.
    fn shape(&self, _chosen: Move) -> Option<Shape> {
        None
    }

    /// What a player needs to know that the marks do not tell, the most pressing first.
    fn remarks(&self) -> Vec<Remark> {
        Vec::new()
    }

    /// The cell whose mark leaves the board with `mark`'s next move.
    fn fading(&self, _mark: Mark) -> Option<Cell> {
        None
    }

    /// The free cells that X may not take, whoever is to move. There are none once the game is over.
    fn forbidden(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// `None` unless the grid is made of nine small boards.
    fn small_boards(&self) -> Option<SmallBoards> {
        None
    }

    /// `None` in any other form of the game.
    fn as_classic(&self) -> Option<&Game> {
        None
    }

    /// `Clone` cannot be called on a trait object, so this stands in for it.
    fn boxed_clone(&self) -> Box<dyn Position>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// This move would bring a position about for the third time.
    WouldRepeat(Move),
    StandsTwice,
    DrawnByRepetition,
    DrawnByLimit,
    Passed(Mark),
    DrawnByPasses,
    /// This mark goes when its player next moves.
    Fading(Mark, Cell),
    Forbidden(Cell, Foul),
    MustPlayIn(Place),
    FreeChoice,
}

/// How the nine small boards of a grid stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SmallBoards {
    /// By `Mark`.
    pub(crate) won: [Places; 2],
    /// Those where the next move may go.
    pub(crate) in_play: Places,
}

/// What a move does to the small boards, if the game goes on after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Consequence {
    pub(crate) won: Option<Place>,
    /// `None` if the opponent gets a free choice.
    pub(crate) sends_to: Option<Place>,
}

impl SmallBoards {
    pub(crate) fn winner_of(self, board: Place) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.won[mark as usize].contains(board))
    }

    /// The board in play, unless there is a choice.
    pub(crate) fn only_board(self) -> Option<Place> {
        self.in_play.iter().next().filter(|&first| self.in_play == Places::only(first))
    }
}
