//! The random opponent, and the dice that every opponent throws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Cell, Game};

/// Picks a free cell, each as likely as any other, or `None` once the game is over.
///
/// The choice depends only on the position and the seed, on every platform.
///
/// ```
/// use tictactoe::{Game, Rules, Status, random_move};
///
/// let mut game = Game::new(Rules::CLASSIC);
/// assert_eq!(random_move(&game, 7), random_move(&game, 7));
/// while let Some(cell) = random_move(&game, 7) {
///     game.play(cell)?;
/// }
/// assert_ne!(game.status(), Status::Continue);
/// # Ok::<(), tictactoe::MoveError>(())
/// ```
pub fn random_move(game: &Game, seed: u64) -> Option<Cell> {
    if game.is_over() {
        return None;
    }
    Dice::for_move(game, seed).pick(&game.free_cells().collect::<Vec<_>>())
}

/// A source of chance that gives the same throws wherever and whenever it has the same seed.
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Each move has dice of its own, so a game repeats itself after an undo or a resume.
    pub(crate) fn for_move(game: &Game, seed: u64) -> Self {
        Self::new(Self::new(seed).throw().wrapping_add(game.moves().len() as u64))
    }

    pub(crate) fn throw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `limit`. The range sampling in `rand` may change between its releases.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.throw()) * limit as u128) >> u64::BITS) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
