//! Openings of a few random marks that are proven to be a draw, or that the engine rates as level.

use super::{Budget, Engine, Limit, SearchControl, Standing, Value};
use crate::game::{AnyGame, Cell, GomokuRule, Move, SeededRng, Variant};

/// A search that takes more than this in all finds nothing.
const MOST_NODES: u64 = 10_000_000;
const MOST_TRIES: usize = 2_000;
/// A position must look level at a glance before it is worth a closer look.
const NODES_FOR_EACH_LOOK: [u64; 3] = [300, 3_000, 20_000];
const NODES_FOR_A_DRAW: u64 = 30_000;
/// How far from 50% the expected score may be.
const MOST_IMBALANCE: u8 = 5;
/// With a run of four, a draw is too rare or too slow to prove on a larger board than this.
const MOST_CELLS_FOR_FOUR: usize = 36;
const LONGEST_SIDE_FOR_FOUR: usize = 8;
/// The marks lie no further than this from one cell.
const SPREAD: usize = 3;
const ENGINE_BYTES: usize = 4 << 20;

impl Variant {
    /// With a short run and room to spare, whoever has the first threat wins.
    pub(crate) fn has_fair_openings(self) -> bool {
        let rules = self.grid();
        let is_small = rules.area() <= MOST_CELLS_FOR_FOUR
            && rules.width().max(rules.height()) <= LONGEST_SIDE_FOR_FOUR;
        !self.has_a_short_run() || self == Self::DEFAULT || (rules.run() == 4 && is_small)
    }

    /// Whether it is under five, and can be made in every direction.
    fn has_a_short_run(self) -> bool {
        matches!(self, Self::Classic(rules) if rules.run() < GomokuRule::RUN && rules.run() <= rules.width().min(rules.height()))
    }

    /// X is to move, and the same seed gives the same opening. `None` if none is found, or the search
    /// is stopped.
    pub(crate) fn fair_opening(self, seed: u64, control: &SearchControl) -> Option<AnyGame> {
        let (mut engine, rng) = (self.engine(ENGINE_BYTES), &mut SeededRng::new(seed));
        let budget = &mut Budget::start(Limit::Nodes(MOST_NODES), control);
        // With a short run most positions are won for one side, however they look.
        let is_level = if self.has_a_short_run() { is_a_proven_draw } else { looks_level };
        for _ in 0..MOST_TRIES {
            let game = self.random_opening(rng);
            let is_found = is_level(engine.as_mut(), &game, budget);
            // What was cut short has not been looked at.
            if budget.is_spent() {
                break;
            } else if is_found {
                return Some(game);
            }
        }
        None
    }

    /// Too few moves for anyone to have won.
    fn random_opening(self, rng: &mut SeededRng) -> AnyGame {
        let grid = self.grid();
        let mut within = |side: usize| side / 4 + rng.below(side - side / 4 * 2);
        let middle = Cell::clamped(within(grid.width()), within(grid.height()));
        with_random_moves(self.start(), if grid.run() > 3 { 4 } else { 2 }, middle, rng)
    }
}

/// The game after this many more moves, which lie around one cell.
pub(super) fn with_random_moves(
    mut game: AnyGame,
    count: usize,
    middle: Cell,
    rng: &mut SeededRng,
) -> AnyGame {
    let is_far = |cell: Cell| {
        cell.column().abs_diff(middle.column()).max(cell.row().abs_diff(middle.row())) > SPREAD
    };
    for _ in 0..count {
        let near =
            rng.pick_best(game.legal_moves(), |legal: &Move| !legal.target().is_some_and(is_far));
        game = near.map_or(game.clone(), |chosen| game.after(chosen));
    }
    game
}

fn is_a_proven_draw(engine: &mut dyn Engine, game: &AnyGame, budget: &mut Budget) -> bool {
    let proof = budget.with_nodes(NODES_FOR_A_DRAW, |budget| engine.solve(game, budget));
    proof.is_some_and(|proof| proof.value == Value::Draw)
}

fn looks_level(engine: &mut dyn Engine, game: &AnyGame, budget: &mut Budget) -> bool {
    let mut imbalance = 0;
    for nodes in NODES_FOR_EACH_LOOK {
        imbalance = match budget.with_nodes(nodes, |budget| engine.standing(game, budget)) {
            Some(Standing::Proven(value)) => return value == Value::Draw,
            Some(estimate) => estimate.percent().abs_diff(50),
            None => return false,
        };
        if imbalance > 2 * MOST_IMBALANCE {
            return false;
        }
    }
    imbalance <= MOST_IMBALANCE
}
