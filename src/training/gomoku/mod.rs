//! Trains the network for five in a row on files of the engine's games against itself.

mod learner;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;

use super::adam::Adam;
use super::games_file;
use super::output::{OutputFile, report};
use super::self_play::{Played, is_decided_by_fours};
use crate::engine::classic::evaluate::network::head::HeldThreats;
use crate::engine::classic::evaluate::network::weights::{GomokuWeights, STORED_ONE, WEIGHTS_FILE};
use crate::engine::classic::pattern::PatternBoard;
use crate::engine::classic::search::{DECIDED, chance_of_winning, sensible_moves};
use crate::engine::classic::set::Spot;
use crate::game::{Game, SeededRng};
use learner::{GomokuExample, GomokuLearner};

const BATCH: usize = 512;
const FIRST_STEP: f32 = 1e-3;
/// Each step shrinks the windows' weights by this much of its size, which keeps rare ones modest.
const DECAY: f32 = 0.1;
/// How much of a position's target comes from the positions after it (the λ of TD(λ)).
const HINDSIGHT: f32 = 0.7;
/// The file holds no larger.
const LARGEST_WEIGHT: f32 = 7.9;

#[derive(clap::Args)]
pub(super) struct GomokuOptions {
    /// Files from `train games`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The file to create
    #[arg(long)]
    output: PathBuf,
    /// How often to go through the games
    #[arg(long, default_value = "2")]
    epochs: NonZeroUsize,
    /// Start from random weights, and not from those of this build
    #[arg(long)]
    from_scratch: bool,
}

pub(super) fn train(options: &GomokuOptions) -> Result<()> {
    let mut games = Vec::new();
    for path in &options.games {
        games.extend(games_file::read(path)?);
    }
    let output = OutputFile::create(&options.output)?;
    let rng = &mut SeededRng::new(0);
    let weights =
        if options.from_scratch { random_weights(rng) } else { GomokuWeights::read(WEIGHTS_FILE) };
    let moves: Vec<Vec<Spot>> = games.iter().map(|played| spots(&played.game)).collect();
    let examples = all_examples(&games, &moves);
    output.write(to_bytes(fit(weights, &examples, options.epochs.get(), rng)))
}

fn random_weights(rng: &mut SeededRng) -> GomokuWeights {
    let mut weights = GomokuWeights::read(&[]);
    for (index, table) in weights.tables().enumerate() {
        let spread = if index == 0 { 0.04 } else { 0.3 };
        table.fill_with(|| (rng.fraction() - 0.5) * spread);
    }
    weights
}

fn spots(game: &Game) -> Vec<Spot> {
    game.moves().iter().map(|&cell| Spot::of(cell, game.rules())).collect()
}

fn all_examples<'a>(games: &[Played], moves: &'a [Vec<Spot>]) -> Vec<GomokuExample<'a>> {
    let mut boards = HashMap::new();
    let of_game = |(played, moves): (&Played, &'a Vec<Spot>)| {
        let rules = played.game.rules();
        examples(boards.entry(rules).or_insert_with(|| PatternBoard::new(rules)), played, moves)
    };
    games.iter().zip(moves).flat_map(of_game).collect()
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
                rules: board.rules(),
                threats: HeldThreats::on(board),
                chance_of_winning: target,
                choice: (score > -DECIDED && choices.contains(best)).then_some((best, choices)),
            });
        }
    }
    examples
}

fn fit(
    weights: GomokuWeights,
    examples: &[GomokuExample],
    epochs: usize,
    rng: &mut SeededRng,
) -> GomokuWeights {
    let mut learner = GomokuLearner::new(weights);
    let mut adams: Vec<Adam> =
        learner.weights.tables().map(|table| Adam::new(table.len(), LARGEST_WEIGHT)).collect();
    let mut order: Vec<&GomokuExample> = examples.iter().collect();
    let batches = order.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        order.sort_by_cached_key(|_| rng.next_u64());
        let mut means = [0.0; 2];
        for (index, batch) in order.chunks(BATCH).enumerate() {
            let losses = learner.learn(batch);
            means = [0, 1].map(|kind| means[kind] + losses[kind] / examples.len() as f32);
            let size =
                FIRST_STEP * (1.0 - (epoch * batches + index) as f32 / (epochs * batches) as f32);
            let tables = learner.weights.tables().zip(learner.gradient.tables());
            for (adam, (weights, gradient)) in adams.iter_mut().zip(tables) {
                adam.step(weights, gradient, size);
            }
            for weight in learner.weights.parts.as_flattened_mut() {
                *weight *= 1.0 - DECAY * size;
            }
        }
        report(&format!("epoch {epoch}: cross-entropy of the score and of the choice {means:.4?}"));
    }
    learner.weights
}

fn to_bytes(mut weights: GomokuWeights) -> Vec<u8> {
    weights
        .tables()
        .flatten()
        .flat_map(|weight| ((*weight * STORED_ONE).round() as i16).to_le_bytes())
        .collect()
}

#[cfg(test)]
mod tests;
