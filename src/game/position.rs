//! What each form of the game implements for its rules, and what it can say about a position.

use std::collections::BTreeSet;
use std::fmt;

use super::cell::Cell;
use super::classic::{Foul, Game, Pattern, Shape};
use super::mark::{Mark, Status};
use super::move_error::MoveError;
use super::moves::Move;
use super::nine::{Place, Places};

/// The rules of one form of the game, applied to one position.
pub(crate) trait Position: fmt::Debug + Send + Sync {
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

    /// What a legal move does, for a hint.
    fn explain(&self, chosen: Move) -> Option<Explanation>;

    /// What a legal move makes, in a game whose players have names for that.
    fn shape(&self, _chosen: Move) -> Option<Shape> {
        None
    }

    /// Whether the player to move wins along this line by continuous fours.
    fn is_a_win_by_fours(&self, _line: &[Move]) -> bool {
        false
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

/// What a move does, as far as that can be seen with no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    Wins,
    Blocks,
    /// It threatens to win with each of these moves.
    Forks(Vec<Move>),
    /// The opponent could have forked with these moves, and now cannot.
    StopsFork(Vec<Move>),
    Makes(Pattern),
    /// The opponent had this, and now has not.
    Stops(Pattern),
    /// The opponent would have made this on the same cell.
    Prevents(Pattern),
    /// It threatens to win on this cell, which the opponent is forbidden to block.
    ForcesFoul(Cell),
    /// It lines up with this cell, which the opponent's next move must leave free.
    AwaitsFadingMark(Cell),
}

/// A tactic, and the cells to highlight when it is explained.
pub(crate) struct Explanation {
    pub(crate) tactic: Tactic,
    pub(crate) cells: BTreeSet<Cell>,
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
