//! All that thinks. [`Engine`] is what every game's engine offers: a move for each level, and
//! proven values. [`classic`], [`small`] and [`ultimate`] implement it.
//!
//! A [`Value`] only ever comes from a proof. A search that skips moves gives moves, never values.

mod beginner;
mod budget;
pub(crate) mod classic;
mod draw_offer;
mod estimate;
mod helpers;
mod level;
mod opening;
mod small;
mod swap2;
mod threads;
pub(crate) mod ultimate;
mod value;
mod vectorised;

use crate::game::{AnyGame, Mark, Move, SeededRng, Status, Variant};
pub(crate) use beginner::beginner_move;
pub(crate) use budget::{Budget, Limit, OutOfBudget, SearchControl, SearchResult};
pub(crate) use classic::ClassicEngine;
pub(crate) use draw_offer::accepts_a_draw;
pub(crate) use estimate::{Estimate, Opinion, Standing, squash};
pub(crate) use helpers::with_helpers;
pub(crate) use level::Level;
use small::SmallGameEngine;
pub(crate) use swap2::{Swap2Reply, swap2_reply};
pub(crate) use threads::Threads;
use ultimate::UltimateEngine;
pub(crate) use value::{Proof, Value, Values};

/// The memory for an engine's tables in a game.
pub(crate) const USUAL_BYTES: usize = 64 << 20;

impl Variant {
    /// The engine that plays it. The classic engine's tables grow to at most this size.
    pub(crate) fn engine(self, most_bytes: usize) -> Box<dyn Engine> {
        match self {
            Self::Classic(rules) => Box::new(ClassicEngine::new(rules, most_bytes)),
            Self::Sliding => Box::new(SmallGameEngine::new(&small::SLIDING)),
            Self::Vanishing => Box::new(SmallGameEngine::new(&small::VANISHING)),
            Self::Ultimate => Box::new(UltimateEngine::new()),
        }
    }
}

/// Plays and solves one variant. It keeps what it has worked out from one call to the next.
///
/// Every game that it is given must be of the variant that it was made for.
pub(crate) trait Engine: Send {
    /// The move that a level plays, or `None` once the game is over.
    fn choose(
        &mut self,
        game: &AnyGame,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Move>;

    /// `None` if the budget runs out first, or the game is over.
    fn solve(&mut self, game: &AnyGame, budget: &mut Budget) -> Option<Proof>;

    /// Like [`Engine::solve`], but among moves of equal value it takes the quickest win, the
    /// longest defence or the best trap.
    fn perfect_move(
        &mut self,
        game: &AnyGame,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Option<Proof>;

    /// Adds the value of each legal move that is missing, and reports each as it is proven.
    fn solve_each(
        &mut self,
        game: &AnyGame,
        values: &mut Values,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Values),
    );

    /// How the game looks, if some moves are left out. It is no proof of anything. `None` if there
    /// is no other move.
    fn opinion(
        &mut self,
        game: &AnyGame,
        left_out: &[Move],
        budget: &mut Budget,
    ) -> Option<Opinion>;

    /// Decides whether `winner` can force a win with no more than this many moves of its own, which
    /// must be one at least. Gives a move that does so, or on the other player's turn one that
    /// prevents it. The game must not be over.
    fn deciding_move(
        &mut self,
        game: &AnyGame,
        winner: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> SearchResult<Option<Move>>;

    /// A number of its own moves within which a proven winner can force the win. It need not be the
    /// least. The game must not be over.
    fn moves_to_win(&mut self, game: &AnyGame, winner: Mark, budget: &mut Budget) -> Option<usize>;

    /// The answer to the question of [`Engine::deciding_move`], for any game and number.
    fn wins_within(
        &mut self,
        game: &AnyGame,
        winner: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> SearchResult<bool> {
        if game.is_over() || moves == 0 {
            return Ok(game.status() == Status::Win(winner));
        }
        Ok(self.deciding_move(game, winner, moves, budget)?.is_some() == (game.to_move() == winner))
    }

    /// A move that is known, with no search, to be as good as any.
    fn forced_move(&self, game: &AnyGame) -> Option<Move> {
        game.winning_moves(game.to_move()).first().copied()
    }

    /// The values of moves that follow from a proof with no search.
    fn implied_values(&self, game: &AnyGame, proof: Proof) -> Values {
        proof.implied_values(game)
    }

    /// How the player to move stands: by a proof if one comes quickly, and else by an estimate.
    fn standing(&mut self, game: &AnyGame, budget: &mut Budget) -> Option<Standing> {
        match budget.with_share(0.2, |budget| self.solve(game, budget)) {
            Some(proof) => Some(Standing::Proven(proof.value)),
            None => Some(Standing::Estimated(self.opinion(game, &[], budget)?.estimate)),
        }
    }

    /// What a move is worth to the player who makes it.
    fn value_of(&mut self, game: &AnyGame, chosen: Move, budget: &mut Budget) -> Option<Value> {
        let next = game.after(chosen);
        Value::at_end(&next).or_else(|| Some(self.solve(&next, budget)?.value)).map(|value| -value)
    }
}

#[cfg(test)]
mod tests;
