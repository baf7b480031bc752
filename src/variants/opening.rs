//! Openings of a few random marks that the engine rates as level.

use crate::engine::{Budget, Limit, SearchControl};
use crate::game::{AnyGame, Cell, Move, SeededRng, Variant};

const MOST_TRIES: usize = 60;
/// A position must look level at a glance before it is worth a closer look.
const NODES_FOR_EACH_LOOK: [u64; 3] = [300, 3_000, 20_000];
/// On the engine's scale from 0 to 1. This is an expected score of 45% to 55%.
const MOST_IMBALANCE: f32 = 0.1;
/// The marks lie no further than this from one cell.
const SPREAD: usize = 3;
const ENGINE_BYTES: usize = 4 << 20;

impl Variant {
    /// X is to move. The same seed gives the same opening, and where none of those that it tries
    /// is level, the one that comes nearest.
    pub(crate) fn fair_opening(self, seed: u64) -> AnyGame {
        let (mut engine, rng) = (self.engine(ENGINE_BYTES), &mut SeededRng::new(seed));
        let mut nearest = (f32::MAX, self.start());
        for _ in 0..MOST_TRIES {
            let game = self.random_opening(rng);
            let mut imbalance = 0.0;
            for nodes in NODES_FOR_EACH_LOOK {
                if imbalance <= 2.0 * MOST_IMBALANCE {
                    imbalance = engine.imbalance(
                        &game,
                        &mut Budget::start(Limit::Nodes(nodes), &SearchControl::default()),
                    );
                }
            }
            if imbalance <= MOST_IMBALANCE {
                return game;
            }
            if imbalance < nearest.0 {
                nearest = (imbalance, game);
            }
        }
        nearest.1
    }

    /// Too few moves for anyone to have won.
    fn random_opening(self, rng: &mut SeededRng) -> AnyGame {
        let (mut game, grid) = (self.start(), self.grid());
        let mut within = |side: usize| side / 4 + rng.below(side - side / 4 * 2);
        let middle = Cell::clamped(within(grid.width()), within(grid.height()));
        let is_far = |cell: Cell| {
            cell.column().abs_diff(middle.column()).max(cell.row().abs_diff(middle.row())) > SPREAD
        };
        for _ in 0..if grid.run() > 3 { 4 } else { 2 } {
            let near = rng.pick_best(game.legal_moves(), |legal: &Move| !is_far(legal.target()));
            game = near.map_or(game.clone(), |chosen| game.after(chosen));
        }
        game
    }
}
