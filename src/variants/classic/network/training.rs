//! Learns `assets/gomoku.bin` from the engine's games against itself.
//!
//! Each run plays games with the weights in the file, or with the shapes' weights if the file is
//! empty. Then it learns from those games, and rewrites the file:
//!
//! ```sh
//! cargo test --release --lib train_gomoku -- --ignored --nocapture
//! ```

use super::Accumulator;
use super::head::{Head, HeldThreats};
use super::learner::{Example, Learner};
use super::row::{Row, UNITS};
use super::weights::{Network, ROWS, STORED_ONE, read_rows};
use super::window::PARTS;
use crate::game::{FiveRule, Rules, SeededRng};
use crate::variants::adam::Adam;
use crate::variants::classic::pattern::Board;
use crate::variants::classic::search::{
    DECIDED, Evaluator, Searcher, chance_of_winning, sensible_moves,
};
use crate::variants::classic::self_play::{Played, is_decided_by_fours};
use crate::variants::classic::set::Spot;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/gomoku.bin");
const GAMES: usize = 30_000;
const NODES_A_MOVE: u64 = 2_000;
const RULES: [FiveRule; 7] = {
    use FiveRule::*;
    [Freestyle, Freestyle, Freestyle, Freestyle, Standard, Renju, Renju]
};
const EPOCHS: usize = 3;
const BATCH: usize = 512;
const FIRST_STEP: f32 = 2e-3;
/// Each step shrinks the windows' weights by this much of its size, which keeps rare ones modest.
const DECAY: f32 = 0.1;
/// How much of a position's target comes from the positions after it (the λ of TD(λ)).
const HINDSIGHT: f32 = 0.7;
/// The file holds no larger.
const LARGEST_WEIGHT: f32 = 7.9;

#[test]
#[ignore = "takes about an hour, and rewrites assets/gomoku.bin"]
fn train_gomoku() {
    let stored = std::fs::read(PATH).unwrap();
    let rng = &mut SeededRng::new(stored.iter().copied().map(u64::from).sum());
    let weights = if stored.is_empty() { random_weights(rng) } else { read_rows(&stored) };
    let network = (!stored.is_empty()).then(|| &*Box::leak(Box::new(Network::new(&weights))));
    let mut searchers = RULES.map(|rule| {
        let rules = Rules::GOMOKU.under(rule).unwrap();
        let with_network = |network| Evaluator::Network(Box::new(Accumulator::new(network, rules)));
        Searcher::new(rules, network.map_or(Evaluator::Shapes, with_network), 1 << 20)
    });
    let play = |game: usize| Played::new(&mut searchers[game % RULES.len()], NODES_A_MOVE, rng);
    let games: Vec<Played> = (0..GAMES).map(play).collect();
    let moves: Vec<Vec<Spot>> = games.iter().map(spots).collect();
    let lessons = games.iter().zip(&moves).enumerate().flat_map(|(game, (played, moves))| {
        examples(&mut searchers[game % RULES.len()].board, played, moves)
    });
    std::fs::write(PATH, to_bytes(&fit(weights, &Vec::from_iter(lessons), rng))).unwrap();
}

pub(super) fn random_weights(rng: &mut SeededRng) -> Vec<Row> {
    let mut row = |spread: f32| std::array::from_fn(|_| (rng.fraction() - 0.5) * spread);
    (0..ROWS).map(|index| row(if index < PARTS { 0.04 } else { 0.3 })).collect()
}

pub(super) fn spots(played: &Played) -> Vec<Spot> {
    played.game.moves().iter().map(|&cell| Spot::of(cell, played.game.rules())).collect()
}

pub(super) fn examples<'a>(
    board: &mut Board,
    played: &Played,
    moves: &'a [Spot],
) -> Vec<Example<'a>> {
    board.set_up(&played.game);
    let (mut examples, mut target) = (Vec::new(), played.result_for(board.to_move()));
    for &(best, score) in played.opinions.iter().rev() {
        board.undo();
        // What followed a detour says nothing about the position before it.
        let hindsight = if moves[board.ply()] == best { HINDSIGHT } else { 0.0 };
        target = hindsight * (1.0 - target) + (1.0 - hindsight) * chance_of_winning(score);
        if !is_decided_by_fours(board) {
            let choices = board.legal(sensible_moves(board));
            examples.push(Example {
                moves: &moves[..board.ply()],
                head: Head::index_for(board.rules(), board.to_move()),
                threats: HeldThreats::on(board),
                chance_of_winning: target,
                choice: (score > -DECIDED && choices.contains(best)).then_some((best, choices)),
            });
        }
    }
    examples
}

pub(super) fn fit(weights: Vec<Row>, examples: &[Example], rng: &mut SeededRng) -> Vec<Row> {
    let (mut learner, mut adam) = (Learner::new(weights), Adam::new(ROWS * UNITS, LARGEST_WEIGHT));
    let mut order: Vec<&Example> = examples.iter().collect();
    let batches = order.len().div_ceil(BATCH);
    for epoch in 0..EPOCHS {
        order.sort_by_cached_key(|_| rng.next_u64());
        let mut means = [0.0; 2];
        for (index, batch) in order.chunks(BATCH).enumerate() {
            let losses = learner.learn(batch);
            means = [0, 1].map(|kind| means[kind] + losses[kind] / batches as f32);
            let size =
                FIRST_STEP * (1.0 - (epoch * batches + index) as f32 / (EPOCHS * batches) as f32);
            adam.step(
                learner.weights.as_flattened_mut(),
                learner.gradient.as_flattened_mut(),
                size,
            );
            for weight in learner.weights[..PARTS].as_flattened_mut() {
                *weight *= 1.0 - DECAY * size;
            }
        }
        println!("epoch {epoch}: cross-entropy of the score and of the choice {means:.4?}");
    }
    learner.weights
}

pub(super) fn to_bytes(weights: &[Row]) -> Vec<u8> {
    weights
        .as_flattened()
        .iter()
        .flat_map(|weight| ((weight * STORED_ONE).round() as i16).to_le_bytes())
        .collect()
}
