//! The classic game: the moves so far, the board that they make, and how it stands.

use super::{Cell, Foul, Mark, Referee, Refusal, Rules, Status, Step};

/// A game. Moves are checked as they are played, so every `Game` is a legal one.
///
/// ```
/// use tictactoe::{Game, Mark, MoveError, Rules, Status};
///
/// let mut game = Game::new(Rules::CLASSIC);
/// for cell in ["a1", "a2", "b1", "b2"] {
///     assert_eq!(game.play(cell.parse()?)?, Status::Continue);
/// }
/// assert_eq!(game.play("a1".parse()?), Err(MoveError::Taken));
/// assert_eq!(game.play("c1".parse()?)?, Status::Win(Mark::X));
/// assert_eq!(game.winning_cells().len(), 3);
///
/// game.undo();
/// assert_eq!(game.status(), Status::Continue);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    moves: Vec<Cell>,
    marks: Vec<Option<Mark>>,
    status: Status,
}

/// Why [`Game::play`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell is not on this board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Game {
    /// An empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self { rules, moves: Vec::new(), marks: vec![None; rules.area()], status: Status::Continue }
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whether the game is won, drawn or still going.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The mark that the next move would place.
    pub fn to_move(&self) -> Mark {
        Mark::after(self.moves.len())
    }

    /// The mark in a cell, or `None` if it is empty or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.rules.contains(cell).then(|| self.marks[self.rules.index(cell)])?
    }

    /// The cells that hold no mark, in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.rules.cells().filter(|&cell| self.mark_at(cell).is_none())
    }

    /// Places the mark of the player to move, and says how the game then stands.
    ///
    /// # Errors
    ///
    /// The game must not be over, and the cell must be free and on the board.
    /// A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<Status, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if !self.rules.contains(cell) {
            return Err(MoveError::OffBoard);
        }
        if self.mark_at(cell).is_some() {
            return Err(MoveError::Taken);
        }
        let mark = self.to_move();
        self.marks[self.rules.index(cell)] = Some(mark);
        self.moves.push(cell);
        if self.referee().wins(cell, mark) {
            self.status = Status::Win(mark);
        } else if !self.has_a_legal_cell() {
            self.status = Status::Draw;
        }
        Ok(self.status)
    }

    /// Takes back the last move and returns it, or `None` on an empty board.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.marks[self.rules.index(cell)] = None;
        self.status = Status::Continue;
        Some(cell)
    }

    /// Every cell of every winning run, in reading order. It is empty unless the game is won.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let (Status::Win(mark), Some(last)) = (self.status, self.last_move()) else {
            return Vec::new();
        };
        let (referee, mut cells) = (self.referee(), Vec::new());
        for step in Step::LINES {
            let run = referee.run(last, mark, step);
            if referee.is_winning(&run, mark) {
                cells.extend(referee.cells_of(&run, step));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A position whose marks came in an unknown order, taking turns from X. `None` if two share a
    /// cell, one is off the board, or the game is over.
    pub(crate) fn arranged(rules: Rules, cells: Vec<Cell>) -> Option<Self> {
        let mut game = Self::new(rules);
        for cell in cells {
            let mark = game.to_move();
            let place = game.marks.get_mut(rules.index(cell)).filter(|_| rules.contains(cell))?;
            place.replace(mark).is_none().then(|| game.moves.push(cell))?;
        }
        let is_in_a_win =
            |&cell: &Cell| game.mark_at(cell).is_some_and(|mark| game.referee().wins(cell, mark));
        (!game.moves.iter().any(is_in_a_win) && game.has_a_legal_cell()).then_some(game)
    }

    pub(crate) fn referee(&self) -> Referee<'_> {
        Referee::new(self.rules, &self.marks)
    }

    /// Why this mark may not go in a cell, though it is free.
    pub(crate) fn foul(&self, cell: Cell, mark: Mark) -> Option<Foul> {
        let is_free = || self.rules.contains(cell) && self.mark_at(cell).is_none();
        (self.rules.rule().has_fouls_for(mark) && is_free())
            .then(|| self.referee().foul(cell, mark))?
    }

    /// The free cells that the player to move may take, in reading order.
    pub(crate) fn legal_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.free_cells().filter(|&cell| self.foul(cell, self.to_move()).is_none())
    }

    fn has_a_legal_cell(&self) -> bool {
        self.legal_cells().next().is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status != Status::Continue
    }

    pub(crate) fn free_count(&self) -> usize {
        self.rules.area() - self.moves.len()
    }

    pub(crate) fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// Like [`Game::play`], but it also refuses a foul, which no game of the library can have.
    pub(crate) fn place(&mut self, cell: Cell) -> Result<Status, Refusal> {
        match self.foul(cell, self.to_move()).filter(|_| !self.is_over()) {
            Some(foul) => Err(Refusal::Forbidden(cell, foul)),
            None => self.play(cell).map_err(|error| match error {
                MoveError::Taken => Refusal::Taken(cell),
                MoveError::OffBoard => Refusal::OffBoard(cell.to_string()),
                MoveError::GameOver => Refusal::GameOver,
            }),
        }
    }

    /// The game after one more move, or as it is if that move is refused.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut game = self.clone();
        let _ = game.place(cell);
        game
    }
}
