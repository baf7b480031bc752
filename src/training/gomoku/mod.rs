//! Trains the network for five in a row on the engine's games against itself.
//!
//! A run plays its games with the network of this build, or from scratch with the weights of shapes.

mod learner;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use anyhow::Result;

use super::adam::Adam;
use super::output::{OutputFile, report};
use super::self_play::{Played, is_decided_by_fours};
use crate::engine::classic::evaluate::Evaluator;
use crate::engine::classic::evaluate::network::head::{Head, HeldThreats};
use crate::engine::classic::evaluate::network::row::{Row, UNITS};
use crate::engine::classic::evaluate::network::weights::{
    ROWS, STORED_ONE, WEIGHTS_FILE, read_rows,
};
use crate::engine::classic::evaluate::network::window::PARTS;
use crate::engine::classic::pattern::PatternBoard;
use crate::engine::classic::search::{DECIDED, Searcher, chance_of_winning, sensible_moves};
use crate::engine::classic::set::Spot;
use crate::game::{Game, GomokuRule, Rules, SeededRng};
use learner::{GomokuExample, GomokuLearner};

const RULES: [GomokuRule; 7] = {
    use GomokuRule::*;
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

#[derive(clap::Args)]
pub(super) struct GomokuOptions {
    /// The file to create
    #[arg(long)]
    output: PathBuf,
    /// The games to learn from
    #[arg(long, default_value = "30000")]
    games: NonZeroUsize,
    /// The nodes to search for each move
    #[arg(long, default_value = "2000")]
    nodes: NonZeroU64,
    /// Start from random weights, and not from those of this build
    #[arg(long)]
    from_scratch: bool,
}

pub(super) fn train(options: &GomokuOptions) -> Result<()> {
    let output = OutputFile::create(&options.output)?;
    let stored = if options.from_scratch { &[] } else { WEIGHTS_FILE };
    let rng = &mut SeededRng::new(stored.iter().copied().map(u64::from).sum());
    let weights = if options.from_scratch { random_weights(rng) } else { read_rows(stored) };
    let mut searchers = RULES.map(|rule| {
        let rules = Rules::GOMOKU.under(rule).unwrap_or(Rules::GOMOKU);
        let evaluator =
            if options.from_scratch { Evaluator::Shapes } else { Evaluator::strongest_for(rules) };
        Searcher::new(rules, evaluator, 1 << 20)
    });
    let play =
        |game: usize| Played::new(&mut searchers[game % RULES.len()], options.nodes.get(), rng);
    let games: Vec<Played> = (0..options.games.get()).map(play).collect::<Result<_>>()?;
    let moves: Vec<Vec<Spot>> = games.iter().map(|played| spots(&played.game)).collect();
    let lessons = games.iter().zip(&moves).enumerate().flat_map(|(game, (played, moves))| {
        examples(&mut searchers[game % RULES.len()].board, played, moves)
    });
    output.write(to_bytes(&fit(weights, &Vec::from_iter(lessons), rng)))
}

fn random_weights(rng: &mut SeededRng) -> Vec<Row> {
    let mut row = |spread: f32| std::array::from_fn(|_| (rng.fraction() - 0.5) * spread);
    (0..ROWS).map(|index| row(if index < PARTS { 0.04 } else { 0.3 })).collect()
}

fn spots(game: &Game) -> Vec<Spot> {
    game.moves().iter().map(|&cell| Spot::of(cell, game.rules())).collect()
}

fn examples<'a>(
    board: &mut PatternBoard,
    played: &Played,
    moves: &'a [Spot],
) -> Vec<GomokuExample<'a>> {
    board.set_up(&played.game);
    let (mut examples, mut target) = (Vec::new(), played.result_for(board.to_move()));
    for &(best, score) in played.opinions.iter().rev() {
        board.undo();
        // What followed a detour says nothing about the position before it.
        let hindsight = if moves[board.ply()] == best { HINDSIGHT } else { 0.0 };
        target = hindsight * (1.0 - target) + (1.0 - hindsight) * chance_of_winning(score);
        if !is_decided_by_fours(board) {
            let choices = board.legal(sensible_moves(board));
            examples.push(GomokuExample {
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

fn fit(weights: Vec<Row>, examples: &[GomokuExample], rng: &mut SeededRng) -> Vec<Row> {
    let (mut learner, mut adam) =
        (GomokuLearner::new(weights), Adam::new(ROWS * UNITS, LARGEST_WEIGHT));
    let mut order: Vec<&GomokuExample> = examples.iter().collect();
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
        report(&format!("epoch {epoch}: cross-entropy of the score and of the choice {means:.4?}"));
    }
    learner.weights
}

fn to_bytes(weights: &[Row]) -> Vec<u8> {
    weights
        .as_flattened()
        .iter()
        .flat_map(|weight| ((weight * STORED_ONE).round() as i16).to_le_bytes())
        .collect()
}

#[cfg(test)]
mod tests;
