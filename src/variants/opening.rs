//! Openings of a few random marks that the engine rates as level.

use crate::engine::{Budget, Engine, Limit, SearchControl, Standing};
use crate::game::{AnyGame, Cell, Move, SeededRng, Variant};

const MOST_TRIES: usize = 60;
/// A position must look level at a glance before it is worth a closer look.
const NODES_FOR_EACH_LOOK: [u64; 3] = [300, 3_000, 20_000];
/// How far from 50% the expected score may be.
const MOST_IMBALANCE: u8 = 5;
/// The marks lie no further than this from one cell.
const SPREAD: usize = 3;
const ENGINE_BYTES: usize = 4 << 20;

impl Variant {
    /// X is to move. The same seed gives the same opening, and where none of those that it tries
    /// is level, the one that comes nearest.
    pub(crate) fn fair_opening(self, seed: u64) -> AnyGame {
        let (mut engine, rng) = (self.engine(ENGINE_BYTES), &mut SeededRng::new(seed));
        let mut nearest = (u8::MAX, self.start());
        for _ in 0..MOST_TRIES {
            let game = self.random_opening(rng);
            let mut imbalance = 0;
            for nodes in NODES_FOR_EACH_LOOK {
                if imbalance <= 2 * MOST_IMBALANCE {
                    imbalance = imbalance_of(engine.as_mut(), &game, nodes);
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

fn imbalance_of(engine: &mut dyn Engine, game: &AnyGame, nodes: u64) -> u8 {
    let control = SearchControl::default();
    let budget = &mut Budget::start(Limit::Nodes(nodes), &control);
    let proven = budget.with_share(0.2, |budget| engine.solve(game, budget));
    let estimated = || Some(Standing::Estimated(engine.opinion(game, &[], budget)?.estimate));
    let standing = proven.map(|proof| Standing::Proven(proof.value)).or_else(estimated);
    standing.map_or(u8::MAX, |standing| standing.percent().abs_diff(50))
}
