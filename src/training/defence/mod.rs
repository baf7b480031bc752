//! Trains the network that orders the defender's moves in the exact prover.
//!
//! Each round lets the prover try several moves in many positions, with the latest weights, and then
//! teaches the network to prefer those with the smallest proofs. The file is written after every
//! round, so a run can be stopped early.

mod examples;
mod learner;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;

use super::output::{OutputFile, report};
use crate::engine::classic::prove::exact::defence::{DefenceWeights, WEIGHTS_FILE};
use crate::game::{Rules, SeededRng};
use examples::{DefenceExample, Explorer};
use learner::DefenceLearner;

/// Width, height and run. Each has at most 64 cells and 128 lines.
const BOARDS: [[usize; 3]; 8] =
    [[8, 8, 5], [7, 4, 4], [8, 8, 5], [9, 4, 4], [9, 7, 5], [8, 6, 5], [7, 7, 5], [5, 5, 4]];
const BATCH: usize = 64;
const FIRST_STEP: f32 = 4e-3;
/// Large proofs are few, but a choice in one matters as much as all those in the small proofs below
/// it. So an example is drawn in proportion to this power of its size.
const SIZE_POWER: f32 = 0.55;

#[derive(clap::Args)]
pub(super) struct DefenceOptions {
    /// The file to create
    #[arg(long)]
    output: PathBuf,
    /// How often to search and then learn
    #[arg(long, default_value = "8")]
    rounds: NonZeroUsize,
    /// The games of each round
    #[arg(long, default_value = "2000")]
    games: NonZeroUsize,
    /// The size of the largest proofs to learn from, in most games
    #[arg(long, default_value = "2000")]
    nodes: u32,
    /// The batches of positions to learn from in each round
    #[arg(long, default_value = "12000")]
    batches: NonZeroUsize,
    /// Start from random weights, and not from those of this build
    #[arg(long)]
    from_scratch: bool,
}

pub(super) fn train(options: &DefenceOptions) -> Result<()> {
    let output = OutputFile::create(&options.output)?;
    let rng = &mut SeededRng::new(WEIGHTS_FILE.bytes().map(u64::from).sum());
    let mut weights = DefenceWeights::read(WEIGHTS_FILE);
    if options.from_scratch {
        weights.rows().flatten().for_each(|weight| *weight = (rng.fraction() - 0.45) * 0.6);
    }
    let (mut learner, mut examples) = (DefenceLearner::new(weights), Vec::new());
    for round in 0..options.rounds.get() {
        for [width, height, run] in BOARDS {
            let mut explorer = Explorer::new(Rules::new(width, height, run)?, learner.weights());
            for _ in 0..options.games.get().div_ceil(BOARDS.len()) {
                examples.extend(explorer.examples_of_a_game(options.nodes, rng));
            }
        }
        let excess = learn_from(&examples, &mut learner, options.batches.get(), rng);
        let count = examples.len();
        report(&format!("round {round}: {count} positions, proofs {excess:.2} times the smallest"));
        output.write(to_text(learner.weights()))?;
    }
    Ok(())
}

/// Returns the mean of what [`DefenceLearner::learn`] did.
fn learn_from(
    examples: &[DefenceExample],
    learner: &mut DefenceLearner,
    batches: usize,
    rng: &mut SeededRng,
) -> f32 {
    let (mut total, mut excess) = (0.0, 0.0);
    let mut add_chance = |example: &DefenceExample| {
        total += libm::powf(example.smallest_proof, SIZE_POWER);
        total
    };
    let running_totals: Vec<f32> = examples.iter().map(&mut add_chance).collect();
    for batch in 0..batches {
        let drawn = (0..BATCH).filter_map(|_| {
            let lot = rng.fraction() * total;
            examples.get(running_totals.partition_point(|&so_far| so_far < lot))
        });
        excess += drawn.map(|example| learner.learn(example)).sum::<f32>() / BATCH as f32;
        learner.step(FIRST_STEP * (1.0 - batch as f32 / batches as f32));
    }
    excess / batches as f32
}

fn to_text(mut weights: DefenceWeights) -> String {
    let rows = weights.rows().map(|row| row.map(|weight| format!("{weight:.3}")).join(" ") + "\n");
    let rows: String = rows.collect();
    format!("# Learned from the exact prover's own searches, as by `train defence`.\n{rows}")
}
