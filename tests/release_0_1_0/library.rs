//! A program that uses every public item, with its exact type and its traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use tictactoe::{
    Cell, Game, Mark, MoveError, ParseCellError, Rules, RulesError, Status, random_move, run,
};

fn plain_data<T>()
where
    T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
{
}

fn hashed<T: Copy + Hash>() {}

fn ordered<T: Ord>() {}

fn message(error: impl Error + Copy) -> String {
    error.to_string()
}

fn shown(value: impl Display) -> String {
    format!("{value:>4}")
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn marks_and_cells() {
    const OTHER: Mark = Mark::X.other();
    const fn place(cell: Cell) -> (usize, usize) {
        (cell.column(), cell.row())
    }
    plain_data::<(Mark, Cell, ParseCellError)>();
    hashed::<(Mark, Cell)>();
    ordered::<Cell>();

    // With no `_` arm, this stops compiling if the enum gains a variant.
    let letter = |mark| match mark {
        Mark::X => "   X",
        Mark::O => "   O",
    };
    assert_eq!(shown(OTHER), letter(Mark::O));
    assert_eq!(shown(OTHER.other()), letter(Mark::X));

    let new: fn(usize, usize) -> Option<Cell> = Cell::new;
    assert_eq!(new(2, 0).map(shown).as_deref(), Some("  c1"));
    assert_eq!((new(20, 0), new(19, 19)), (None, Some(cell("t20"))));
    assert_eq!([cell("C1"), cell("1 3")].map(place), [(2, 0); 2]);
    assert!(cell("c1") < cell("a2"));

    let errors = [ParseCellError::Unreadable, ParseCellError::Zero, ParseCellError::OffBoard];
    assert_eq!(["?", "a0", "a21"].map(str::parse::<Cell>), errors.map(Err));
    assert!(errors.map(message).iter().all(|words| !words.is_empty()));
}

#[test]
fn rules() {
    const CLASSIC: [usize; 3] =
        [Rules::CLASSIC.width(), Rules::CLASSIC.height(), Rules::CLASSIC.run()];
    plain_data::<(Rules, RulesError)>();
    hashed::<Rules>();
    ordered::<Rules>();

    let new: fn(usize, usize, usize) -> Result<Rules, RulesError> = Rules::new;
    assert_eq!((CLASSIC, new(3, 3, 3)), ([3; 3], Ok(Rules::CLASSIC)));
    let errors = [RulesError::Side, RulesError::Run];
    assert_eq!([new(2, 3, 3), new(3, 3, 4)], errors.map(Err));
    assert!(errors.map(message).iter().all(|words| !words.is_empty()));

    let cells: Vec<Cell> = new(4, 3, 3).unwrap().cells().collect();
    assert_eq!((cells.len(), cells[4]), (12, cell("a2")));
}

#[test]
fn a_game() {
    plain_data::<(Game, Status, MoveError)>();
    hashed::<Status>();
    let play: fn(&mut Game, Cell) -> Result<Status, MoveError> = Game::play;
    let undo: fn(&mut Game) -> Option<Cell> = Game::undo;
    let moves: fn(&Game) -> &[Cell] = Game::moves;
    let winning_cells: fn(&Game) -> Vec<Cell> = Game::winning_cells;
    let winner = |status| match status {
        Status::Win(mark) => Some(mark),
        Status::Draw | Status::Continue => None,
    };

    let mut game = Game::new(Rules::CLASSIC);
    for name in ["a1", "a2", "b1", "b2"] {
        assert_eq!(play(&mut game, cell(name)), Ok(Status::Continue));
    }
    assert_eq!((game.rules(), game.to_move()), (Rules::CLASSIC, Mark::X));
    assert_eq!(["a2", "c3", "t20"].map(|c| game.mark_at(cell(c))), [Some(Mark::O), None, None]);
    assert!(game.free_cells().eq(["c1", "c2", "a3", "b3", "c3"].map(cell)));

    let errors = [MoveError::Taken, MoveError::OffBoard, MoveError::GameOver];
    let results = ["a1", "d1", "c1", "c3"].map(|name| play(&mut game, cell(name)));
    assert_eq!(results, [Err(errors[0]), Err(errors[1]), Ok(Status::Win(Mark::X)), Err(errors[2])]);
    assert!(errors.map(message).iter().all(|words| !words.is_empty()));

    assert_eq!(winner(game.status()), Some(Mark::X));
    assert_eq!(winning_cells(&game), ["a1", "b1", "c1"].map(cell));
    assert_eq!(undo(&mut game), Some(cell("c1")));
    assert_eq!(moves(&game), ["a1", "a2", "b1", "b2"].map(cell));
}

#[test]
fn a_seed_gives_the_same_random_game() {
    let choose: fn(&Game, u64) -> Option<Cell> = random_move;
    let mut game = Game::new(Rules::CLASSIC);
    while let Some(cell) = choose(&game, 1) {
        game.play(cell).unwrap();
    }
    assert_eq!(game.moves(), ["b1", "c2", "a1", "b3", "c3", "a3", "b2"].map(cell));
}

#[test]
fn the_whole_program() {
    assert_eq!(run(["tictactoe", "--version"]), ExitCode::SUCCESS);
    assert_eq!(run(["tictactoe", "--no-such-flag"].map(String::from)), ExitCode::from(2));
}
