//! The classic game: the moves so far, the board that they make, and how it stands.

use crate::game::{Cell, Foul, Mark, MoveError, Referee, Rules, StartError, Status, Step};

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
    /// Any marks that were set up come first. A game of the library has none, and no passes.
    moves: Vec<Cell>,
    /// For each pass, how many marks there were.
    passes: Vec<usize>,
    marks: Vec<Option<Mark>>,
    to_move: Mark,
    status: Status,
}

impl Game {
    /// An empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            moves: Vec::new(),
            passes: Vec::new(),
            marks: vec![None; rules.area()],
            to_move: Mark::X,
            status: Status::Continue,
        }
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
        self.to_move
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
        let mark = self.to_move;
        if let Some(foul) = self.foul(cell, mark) {
            return Err(MoveError::Forbidden(foul));
        }
        (self.marks[self.rules.index(cell)], self.to_move) = (Some(mark), mark.other());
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
        self.to_move = self.marks[self.rules.index(cell)].take()?;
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

    /// A position whose marks were set up, and not played. No two may share a cell.
    pub(crate) fn arranged(
        rules: Rules,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
        to_move: Mark,
    ) -> Result<Self, StartError> {
        let mut game = Self { to_move, ..Self::new(rules) };
        for (cell, mark) in marks {
            if !rules.contains(cell) {
                return Err(StartError::OffBoard(cell));
            }
            game.marks[rules.index(cell)] = Some(mark);
            game.moves.push(cell);
        }
        if let Some((_, winner)) =
            game.placed().find(|&(cell, mark)| game.referee().wins(cell, mark))
        {
            return Err(StartError::AlreadyWon(winner));
        }
        if !game.has_a_legal_cell() {
            game.status = Status::Draw;
        }
        Ok(game)
    }

    /// Every mark on the board, in the order in which they came.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.moves.iter().filter_map(|&cell| Some((cell, self.mark_at(cell)?)))
    }

    /// Gives up the turn. The game must not be over, and a second pass in a row draws it.
    pub(crate) fn pass(&mut self) {
        self.passes.push(self.moves.len());
        self.to_move = self.to_move.other();
        if self.passes_in_a_row() > 1 || !self.has_a_legal_cell() {
            self.status = Status::Draw;
        }
    }

    /// The position that a pass would leave, whatever passes came before. `None` once it is over.
    pub(crate) fn with_the_other_to_move(&self) -> Option<Self> {
        let mut game = (!self.is_over()).then(|| Self { passes: Vec::new(), ..self.clone() })?;
        game.pass();
        Some(game)
    }

    /// How many passes have come since the last mark.
    pub(crate) fn passes_in_a_row(&self) -> usize {
        self.passes.iter().rev().take_while(|&&marks| marks == self.moves.len()).count()
    }

    /// Like [`Game::undo`], but the last turn may have been a pass.
    pub(crate) fn take_back(&mut self) {
        if self.passes.pop_if(|marks| *marks == self.moves.len()).is_some() {
            (self.to_move, self.status) = (self.to_move.other(), Status::Continue);
        } else {
            self.undo();
        }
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

    pub(crate) fn is_empty(&self) -> bool {
        self.moves.is_empty()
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
}
