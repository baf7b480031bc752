//! A game of any form. The controller, the store, the coach and the screens only ever see an
//! [`AnyGame`], so none of them is written for one form.

use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::cell::Cell;
use super::ending::{Conclusion, Ending};
use super::mark::{Mark, Status};
use super::move_error::MoveError;
use super::moves::Move;
use super::nine::{Place, Places};
use super::position::{Consequence, Position, Remark};
use super::rules::Rules;
use super::start::Start;
use super::variant::Variant;

/// A game of any form: where it started, its moves, and the position that they lead to.
#[derive(Debug)]
pub(crate) struct AnyGame {
    variant: Variant,
    start: Start,
    moves: Vec<Move>,
    position: Box<dyn Position>,
}

impl AnyGame {
    pub(crate) fn new(variant: Variant, start: Start, position: Box<dyn Position>) -> Self {
        Self { variant, start, moves: Vec::new(), position }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn grid(&self) -> Rules {
        self.variant.grid()
    }

    pub(crate) fn start(&self) -> &Start {
        &self.start
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// Each move, and who made it.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Mark, Move)> {
        self.start.to_move.in_turn().zip(self.moves.iter().copied())
    }

    /// Whether nothing has been set up or played.
    pub(crate) fn is_untouched(&self) -> bool {
        self.start.is_usual() && self.moves.is_empty()
    }

    pub(crate) fn may_be_drawn_by_a_pass(&self) -> bool {
        self.last_move() == Some(Move::Pass) && !self.is_over()
    }

    /// How it has ended on the board, if it has.
    pub(crate) fn conclusion(&self) -> Option<Conclusion> {
        Some(match self.status() {
            Status::Continue => return None,
            Status::Win(winner) => Conclusion::won_by(winner, Ending::Line),
            Status::Draw => Conclusion::drawn(match self.remarks().first() {
                Some(Remark::DrawnByRepetition) => Ending::Repetition,
                Some(Remark::DrawnByPasses) => Ending::Agreement,
                _ => Ending::NoMoves,
            }),
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Continue
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let mut cells = chosen.start().into_iter().chain(chosen.target());
        if !cells.all(|cell| self.grid().contains(cell)) {
            return Err(MoveError::OffBoard);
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

    /// The same for a line of moves.
    pub(crate) fn after_all(&self, line: &[Move]) -> Self {
        line.iter().fold(self.clone(), |game, &played| game.after(played))
    }

    /// The cell that a digit from 1 to 9 stands for, if digits do in this game. With a choice of
    /// small boards, it is in the one that the player points at.
    pub(crate) fn cell_for_digit(&self, digit: usize, pointed_at: Option<Cell>) -> Option<Cell> {
        let place = Places::ALL.iter().nth(digit.checked_sub(1)?)?;
        match self.small_boards() {
            Some(boards) => {
                Some(place.cell_in(boards.only_board().or(pointed_at.map(Place::around))?))
            }
            None => (self.grid() == Rules::CLASSIC).then(|| place.cell()),
        }
    }

    /// `None` in a game without small boards, and for a move that is refused or ends the game.
    pub(crate) fn consequence(&self, chosen: Move) -> Option<Consequence> {
        self.small_boards()?;
        let mut next = self.clone();
        next.play(chosen).ok().filter(|()| !next.is_over())?;
        let (boards, board) = (next.small_boards()?, Place::around(chosen.target()?));
        Some(Consequence {
            won: boards.winner_of(board).map(|_| board),
            sends_to: boards.only_board(),
        })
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
        Self {
            variant: self.variant,
            start: self.start.clone(),
            moves: self.moves.clone(),
            position: self.boxed_clone(),
        }
    }
}

/// The position follows from the rest, so it need not be compared.
impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.variant == other.variant && self.start == other.start && self.moves == other.moves
    }
}

impl Eq for AnyGame {}

impl Hash for AnyGame {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.variant, &self.start, &self.moves).hash(hasher);
    }
}
