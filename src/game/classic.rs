//! The classic game: the moves so far, the board that they make, and how it stands.

use super::{Cell, Mark, Rules, Status, Step};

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
        if self.completes_run(cell, mark) {
            self.status = Status::Win(mark);
        } else if self.moves.len() == self.rules.area() {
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
        let runs = Step::LINES.map(|step| self.run_through(last, mark, step).collect::<Vec<_>>());
        let winning = runs.into_iter().filter(|run| run.len() >= self.rules.run());
        let mut cells: Vec<Cell> = winning.flatten().collect();
        cells.sort_unstable();
        cells.dedup();
        cells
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

    /// The game after one more move, or as it is if that move is refused.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut game = self.clone();
        let _ = game.play(cell);
        game
    }

    /// Whether `mark` in this cell makes a winning run.
    pub(super) fn completes_run(&self, cell: Cell, mark: Mark) -> bool {
        let wins = |step| self.run_through(cell, mark, step).count() >= self.rules.run();
        Step::LINES.into_iter().any(wins)
    }

    /// A cell, and the unbroken marks on both sides of it along one direction.
    fn run_through(&self, cell: Cell, mark: Mark, step: Step) -> impl Iterator<Item = Cell> {
        let side = move |step| {
            let beyond = self.rules.ray(cell, step).skip(1);
            beyond.take_while(move |&next| self.mark_at(next) == Some(mark))
        };
        side(step).chain(side(step.times(-1))).chain([cell])
    }
}
