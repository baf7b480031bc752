//! Answers that are found by trying everything. They share nothing with the engine but the rules.

use std::collections::HashMap;

use crate::engine::{Value, Values};
use crate::game::{Cell, Game, Mark, Move, Rules, Status};

/// The marks, and who is to move.
type MarksAndTurn = (Vec<Option<Mark>>, Mark);

fn board(game: &Game) -> MarksAndTurn {
    (game.rules().cells().map(|cell| game.mark_at(cell)).collect(), game.to_move())
}

/// Plain minimax, for one set of rules. It remembers whole boards.
#[derive(Default)]
pub(crate) struct Minimax(HashMap<MarksAndTurn, Value>);

impl Minimax {
    pub(crate) fn value(&mut self, game: &Game) -> Value {
        match game.status() {
            Status::Win(_) => return Value::Loss,
            Status::Draw => return Value::Draw,
            Status::Continue => {}
        }
        if let Some(&value) = self.0.get(&board(game)) {
            return value;
        }
        let value = self.each(game).into_values().max().unwrap();
        self.0.insert(board(game), value);
        value
    }

    pub(crate) fn of_move(&mut self, game: &Game, cell: Cell) -> Value {
        assert_eq!(game.mark_at(cell), None, "{cell} is taken");
        -self.value(&game.after(cell))
    }

    pub(crate) fn each(&mut self, game: &Game) -> Values {
        game.legal_cells().map(|cell| (Move::Place(cell), self.of_move(game, cell))).collect()
    }
}

/// Whether `mark` can force a win with no more than this many moves of its own.
pub(crate) fn wins_within(game: &Game, mark: Mark, moves: u8) -> bool {
    let mut next = game.legal_cells().map(|cell| game.after(cell));
    match game.status() {
        Status::Continue if moves == 0 => false,
        Status::Continue if game.to_move() == mark => {
            next.any(|next| wins_within(&next, mark, moves - 1))
        }
        Status::Continue => next.all(|next| wins_within(&next, mark, moves)),
        status => status == Status::Win(mark),
    }
}

/// Every 3×3 position that has a move to make, once each.
pub(crate) fn open_classic_positions() -> Vec<Game> {
    let mut positions = vec![Game::new(Rules::CLASSIC)];
    let mut seen = std::collections::HashSet::new();
    for index in 0.. {
        let Some(game) = positions.get(index).cloned() else { break };
        let next = game.legal_cells().map(|cell| game.after(cell));
        positions.extend(next.filter(|next| !next.is_over() && seen.insert(board(next))));
    }
    assert_eq!(positions.len(), 4_520);
    positions
}
