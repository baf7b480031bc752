//! Finds out how large a proof each of the defender's moves leads to.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::engine::classic::prove::exact::defence::DefenceWeights;
use crate::engine::classic::prove::exact::grid::LineGrid;
use crate::engine::classic::prove::exact::lines::{LinePosition, Side};
use crate::engine::classic::prove::exact::passes::Pass;
use crate::engine::classic::prove::exact::search::{
    AttackResult, SYMMETRIC_PLIES, Scratch, Search, SearchContext,
};
use crate::engine::classic::prove::exact::shared::Shared;
use crate::engine::classic::prove::exact::twins::set_aside_twins;
use crate::engine::classic::prove::exact::{Cuts, WinQuestion};
use crate::engine::classic::set::{Set, Spot};
use crate::engine::{Budget, Limit, SearchControl, USUAL_BYTES};
use crate::game::{Game, Mark, Rules, SeededRng};

/// The favourites among the defender's moves are tried, and a few of the rest.
const FAVOURITES: usize = 5;
const OUTSIDERS: usize = 2;
/// A proof is given up at this many times the size of the smallest so far.
const PATIENCE: u64 = 4;
/// A move counts as at worst this many times as costly as the best.
const WORST_EXCESS: f32 = 6.0;
/// A smaller zone refutes more of the attacker's other moves, so each cell adds to a proof's cost.
const COST_OF_A_ZONE_CELL: f32 = 1.06;
/// Keeps the smallest proofs from seeming to differ greatly.
const LEAST_COST: f32 = 6.0;
/// In a hundred: how often each side passes over a move for the next in its order.
const PASSING_OVER: [usize; 2] = [82, 12];

pub(super) type TrainingPosition = LinePosition<1, 2>;

pub(super) struct DefenceExample {
    pub(super) position: TrainingPosition,
    /// Each move that was tried, with its cost as a multiple of the least.
    pub(super) moves: Vec<(Spot, f32)>,
    pub(super) smallest_proof: f32,
}

pub(super) struct Explorer {
    start: TrainingPosition,
    scratch: Scratch<1, 2>,
}

impl Explorer {
    pub(super) fn new(rules: Rules, weights: DefenceWeights) -> Self {
        let grid = Arc::new(LineGrid::new(rules, Cuts::USUAL));
        let mut scratch = Scratch::new();
        *scratch.order.defence.weights = weights;
        Self {
            start: LinePosition::new(grid, &Game::new(rules), WinQuestion::ever(Mark::X)),
            scratch,
        }
    }

    /// Plays a game, and works back from its end until the proofs grow too large.
    pub(super) fn examples_of_a_game(
        &mut self,
        nodes: u32,
        rng: &mut SeededRng,
    ) -> Vec<DefenceExample> {
        // Half of the games get twice the nodes, half of those twice again, and so on.
        let most_nodes = u64::from(nodes) << rng.next_u64().trailing_zeros().min(7);
        let mut examples = Vec::new();
        for (position, moves) in self.defenders_turns(rng).into_iter().rev() {
            let Some((example, nodes)) = self.compare(position, &moves, most_nodes) else { break };
            if example.moves.iter().any(|&(_, excess)| excess > 1.5) {
                examples.push(example);
            }
            if nodes * PATIENCE > most_nodes {
                break;
            }
        }
        examples
    }

    /// The positions of a game in which the defender had a choice, each with the moves to try.
    fn defenders_turns(&mut self, rng: &mut SeededRng) -> Vec<(TrainingPosition, Vec<Spot>)> {
        let (mut position, mut rated, mut turns) = (self.start.clone(), Vec::new(), Vec::new());
        loop {
            let mover = position.to_move;
            let (wins, threats) = (position.threats(mover), position.threats(mover.other()));
            if mover == Side::Attacker && (wins | threats).is_empty() {
                set_aside_twins(&mut position, Set::EMPTY);
            }
            if !wins.is_empty() || position.lines(Side::Attacker).all().is_empty() {
                return turns;
            }
            self.scratch.order.list(&position, Cuts::USUAL, &mut rated);
            rated.sort_by_key(|each| Reverse(each.merit));
            let mut moves: Vec<Spot> = rated.iter().map(|each| each.spot).collect();
            let is_taken = |_: &&Spot| rng.below(100) >= PASSING_OVER[mover as usize];
            let Some(&played) = moves.iter().cycle().find(is_taken) else { return turns };
            if mover == Side::Defender && moves.len() > 1 {
                for place in FAVOURITES..moves.len() {
                    let other = place + rng.below(moves.len() - place);
                    moves.swap(place, other);
                }
                moves.truncate(FAVOURITES + OUTSIDERS);
                turns.push((position.clone(), moves));
            }
            position = after(&position, played);
        }
    }

    /// With the nodes of the smallest proof. `None` if no move is proven to hold.
    fn compare(
        &mut self,
        position: TrainingPosition,
        moves: &[Spot],
        most_nodes: u64,
    ) -> Option<(DefenceExample, u64)> {
        let (mut fewest_nodes, mut costs) = (None::<u64>, Vec::new());
        for &spot in moves {
            let limit =
                fewest_nodes.map_or(most_nodes, |nodes| (nodes + LEAST_COST as u64) * PATIENCE);
            let proof = self.prove(after(&position, spot), limit);
            fewest_nodes = fewest_nodes.into_iter().chain(proof.map(|(nodes, _)| nodes)).min();
            costs.push(proof.map_or(f32::INFINITY, |(nodes, zone)| {
                (nodes as f32 + LEAST_COST) * COST_OF_A_ZONE_CELL.powi(zone.len() as i32)
            }));
        }
        let (nodes, least) = (fewest_nodes?, costs.iter().copied().reduce(f32::min)?);
        let excesses = costs.iter().map(|cost| (cost / least).min(WORST_EXCESS));
        let moves = moves.iter().copied().zip(excesses).collect();
        Some((DefenceExample { position, moves, smallest_proof: nodes as f32 + LEAST_COST }, nodes))
    }

    /// The nodes and the zone of a proof that the defender holds, made with an empty table.
    fn prove(&mut self, mut position: TrainingPosition, most_nodes: u64) -> Option<(u64, Set<1>)> {
        let control = SearchControl::default();
        let budget = &mut Budget::start(Limit::Nodes(most_nodes), &control);
        let (shared, scratch) = (&Shared::new(USUAL_BYTES), &mut self.scratch);
        let mut search = Search { shared, scratch, cuts: Cuts::USUAL, has_helpers: false, budget };
        // Most of a large proof lies deeper than where mirror images are looked for.
        let context = SearchContext { ply: SYMMETRIC_PLIES, ..Pass::Defence(5).into() };
        match search.verdict(&mut position, context) {
            Ok(AttackResult::Held(zone)) => Some((budget.nodes(), zone)),
            _ => None,
        }
    }
}

fn after(position: &TrainingPosition, spot: Spot) -> TrainingPosition {
    let mut next = position.clone();
    next.follow(position, spot);
    next
}
