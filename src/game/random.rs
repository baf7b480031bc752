//! The random opponent, and the random numbers that every opponent uses.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::cell::Cell;
use super::classic::Game;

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
    SeededRng::for_move(seed, game.moves().len()).pick(&game.legal_cells().collect::<Vec<_>>())
}

/// Random numbers that depend only on the seed, on every platform and in every release.
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Each move has numbers of its own, so a game repeats itself after an undo or a resume.
    pub(crate) fn for_move(seed: u64, moves_played: usize) -> Self {
        Self::new(Self::new(seed).next_u64().wrapping_add(moves_played as u64))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `limit`. The range sampling in `rand` may change between its releases.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.next_u64()) * limit as u128) >> u64::BITS) as usize
    }

    /// A number from 0 to 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << 24;
        self.below(STEPS) as f32 / STEPS as f32
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    /// One of the choices with the highest merit.
    pub(crate) fn pick_best<T, M: Ord>(
        &mut self,
        choices: impl IntoIterator<Item = T>,
        merit: impl Fn(&T) -> M,
    ) -> Option<T> {
        choices.into_iter().max_by_key(|choice| (merit(choice), self.next_u64()))
    }
}
