//! Stones that can be taken off a board and put back, whoever's turn it would be.

use crate::game::{AnyGame, Cell, Game, Mark, Move, Rules, SeededRng, Step, Variant};

/// Under renju an order can pass through a foul, but few do.
const ORDERS_TRIED: usize = 8;

#[derive(Clone)]
pub(super) struct Stones {
    pub(super) rules: Rules,
    pub(super) to_move: Mark,
    pub(super) placed: Vec<(Cell, Mark)>,
}

impl Stones {
    pub(super) fn of(game: &Game) -> Self {
        Self { rules: game.rules(), to_move: game.to_move(), placed: game.placed().collect() }
    }

    pub(super) fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut stones = self.without(cell);
        stones.placed.push((cell, mark));
        stones
    }

    pub(super) fn without(&self, cell: Cell) -> Self {
        let placed = self.placed.iter().copied().filter(|&(other, _)| other != cell).collect();
        Self { placed, ..*self }
    }

    /// One stone is put down or taken away, close to one of the mover's.
    pub(super) fn changed_at_random(&self, rng: &mut SeededRng) -> Option<Self> {
        let (near, step) = (rng.pick(&self.cells_of(self.to_move))?, rng.pick(&Step::LINES)?);
        let cell = self.rules.step(near, step.times(rng.pick(&[-2, -1, 0, 1, 2])?))?;
        let is_free = self.placed.iter().all(|&(taken, _)| taken != cell);
        Some(if is_free { self.with(cell, rng.pick(&Mark::BOTH)?) } else { self.without(cell) })
    }

    /// `None` if someone has won.
    pub(super) fn position(&self) -> Option<Game> {
        let game = Game::arranged(self.rules, self.placed.iter().copied(), self.to_move);
        game.ok().filter(|game| !game.is_over())
    }

    /// Who has too few stones for this position to come about in a game.
    pub(super) fn short_side(&self) -> Option<Mark> {
        let [x, o] = Mark::BOTH.map(|mark| self.cells_of(mark).len());
        match x.cmp(&(o + usize::from(self.to_move == Mark::O))) {
            std::cmp::Ordering::Less => Some(Mark::X),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(Mark::O),
        }
    }

    /// A legal game that places just these stones. Neither side may be short of any.
    pub(super) fn as_a_game(&self, rng: &mut SeededRng) -> Option<AnyGame> {
        let mut cells = Mark::BOTH.map(|mark| self.cells_of(mark));
        (0..ORDERS_TRIED).find_map(|_| {
            cells.iter_mut().for_each(|own| own.sort_by_cached_key(|_| rng.next_u64()));
            let mut game = Variant::Classic(self.rules).start();
            for turn in 0..self.placed.len() {
                game.play(Move::Place(*cells[turn % 2].get(turn / 2)?)).ok()?;
            }
            Some(game)
        })
    }

    fn cells_of(&self, mark: Mark) -> Vec<Cell> {
        self.placed.iter().filter(|&&(_, own)| own == mark).map(|&(cell, _)| cell).collect()
    }
}
