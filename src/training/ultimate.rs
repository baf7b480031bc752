//! Trains the network for ultimate on the engine's games against itself.
//!
//! Each round plays games with the latest weights, and then moves the network's rating of each
//! position towards what the search and the result made of it. The file is written after every
//! round, so a run can be stopped early.

use std::collections::VecDeque;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::adam::Adam;
use super::output::{OutputFile, report};
use crate::engine::ultimate::features::{FEATURES, Facts, SYMMETRIES, feature_of_turn, turn_of};
use crate::engine::ultimate::network::{
    HIDDEN_ONE, OUTPUT_GAIN, OUTPUT_ONE, ROWS, UNITS, UltimateNetwork, WEIGHTS_FILE, mirrored_row,
    read_weights,
};
use crate::engine::ultimate::tree::Tree;
use crate::engine::{Budget, Limit, SearchControl, Value, squash};
use crate::game::ultimate::UltimateState;
use crate::game::{SeededRng, Status};

const POSITIONS_KEPT: usize = 2_000_000;
const BATCH: usize = 256;
const FIRST_STEP: f32 = 2e-3;
const LAST_STEP: f32 = 1e-4;
/// How much of a position's target comes from the positions after it (the λ of TD(λ)).
const HINDSIGHT: f32 = 0.7;
/// Larger weights would overflow the network's whole numbers.
const LARGEST_WEIGHT: f32 = 1.98;

#[derive(clap::Args)]
pub(super) struct UltimateOptions {
    /// The file to create
    #[arg(long)]
    output: PathBuf,
    /// How often to play and then learn
    #[arg(long, default_value = "120")]
    rounds: NonZeroUsize,
    /// The games of each round
    #[arg(long, default_value = "1500")]
    games: NonZeroUsize,
    /// The nodes to search for each move
    #[arg(long, default_value = "256")]
    nodes: NonZeroU64,
    /// The batches of positions to learn from in each round
    #[arg(long, default_value = "2000")]
    batches: NonZeroUsize,
    /// Start from random weights, and not from those of this build
    #[arg(long)]
    from_scratch: bool,
}

type NarrowRow = [f32; UNITS];

/// A position, and what it should be rated for the player to move.
type UltimateExample = (UltimateState, f32);

pub(super) fn train(options: &UltimateOptions) -> Result<()> {
    let output = OutputFile::create(&options.output)?;
    let (rounds, batches) = (options.rounds.get(), options.batches.get());
    let stored = if options.from_scratch { Vec::new() } else { read_weights(WEIGHTS_FILE) };
    let rng =
        &mut SeededRng::new(stored.iter().map(|weight| u64::from(weight.unsigned_abs())).sum());
    let (mut learner, mut examples) = (UltimateLearner::new(&stored, rng), VecDeque::new());
    for round in 0..rounds {
        let network = UltimateNetwork::new(&learner.rounded());
        for _ in 0..options.games.get() {
            examples.extend(self_play(&network, options.nodes.get(), rng)?);
        }
        examples.drain(..examples.len().saturating_sub(POSITIONS_KEPT));

        let step = FIRST_STEP + (LAST_STEP - FIRST_STEP) * round as f32 / rounds as f32;
        let mut error = 0.0;
        for _ in 0..batches {
            // The better of two picks leans towards recent games, whose targets are the best.
            let mut pick = || rng.below(examples.len()).max(rng.below(examples.len()));
            error += (0..BATCH).map(|_| learner.learn(&examples[pick()])).sum::<f32>();
            learner.step(step);
        }
        let mean = error / BATCH as f32 / batches as f32;
        report(&format!("round {round}: mean squared error {mean:.4}"));
        output.write(to_text(&learner.rounded()))?;
    }
    Ok(())
}

fn to_text(weights: &[i16]) -> String {
    let line = |row: &[i16]| row.iter().map(i16::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let rows: String = weights.chunks(UNITS).map(line).collect();
    format!("# Learned from self-play by `train ultimate`.\n{rows}")
}

/// The network in floating point.
struct UltimateLearner {
    weights: Vec<NarrowRow>,
    gradient: Vec<NarrowRow>,
    adam: Adam,
    mirrors: Vec<[usize; SYMMETRIES]>,
}

/// What stands for 1 in a row of the file.
fn one(row: usize) -> f32 {
    f32::from(if row < FEATURES { HIDDEN_ONE } else { OUTPUT_ONE })
}

impl UltimateLearner {
    fn new(stored: &[i16], rng: &mut SeededRng) -> Self {
        let mut weight = |row: usize, unit| match stored.get(row * UNITS + unit) {
            Some(&weight) => f32::from(weight) / one(row),
            None => (rng.fraction() - 0.48) * 0.2,
        };

        Self {
            weights: (0..ROWS).map(|row| std::array::from_fn(|unit| weight(row, unit))).collect(),
            gradient: vec![[0.0; UNITS]; ROWS],
            adam: Adam::new(ROWS * UNITS, LARGEST_WEIGHT),
            mirrors: (0..ROWS)
                .map(|row| std::array::from_fn(|symmetry| mirrored_row(row, symmetry)))
                .collect(),
        }
    }

    fn rounded(&self) -> Vec<i16> {
        let rows = self.weights.iter().enumerate();
        rows.flat_map(|(row, weights)| weights.map(|weight| (weight * one(row)).round() as i16))
            .collect()
    }

    /// Adds one example's gradient, and returns its squared error.
    fn learn(&mut self, (state, target): &UltimateExample) -> f32 {
        let turn = turn_of(state);
        let mut features = vec![feature_of_turn(turn)];
        features.extend(Facts::of(state, state.to_move).missing_from(&Facts::default()));

        let outputs = self.mirrors[FEATURES + turn];
        let hidden: [NarrowRow; SYMMETRIES] = std::array::from_fn(|symmetry| {
            let mut sums = [0.0; UNITS];
            for &feature in &features {
                add(&mut sums, &self.weights[self.mirrors[feature][symmetry]]);
            }
            sums.map(|sum| sum.clamp(0.0, 1.0))
        });
        let mut totals = [0.0; UNITS];
        for (values, &output) in hidden.iter().zip(&outputs) {
            add(
                &mut totals,
                &std::array::from_fn(|unit| values[unit].powi(2) * self.weights[output][unit]),
            );
        }
        let error = squash(totals.iter().sum::<f32>() * OUTPUT_GAIN) - target;

        for (symmetry, (values, &output)) in hidden.iter().zip(&outputs).enumerate() {
            add(&mut self.gradient[output], &values.map(|value| error * value * value));
            let slope = |unit: usize| if values[unit] < 1.0 { 2.0 * values[unit] } else { 0.0 };
            let change =
                std::array::from_fn(|unit| error * slope(unit) * self.weights[output][unit]);
            for &feature in &features {
                add(&mut self.gradient[self.mirrors[feature][symmetry]], &change);
            }
        }
        error * error
    }

    fn step(&mut self, size: f32) {
        self.adam.step(self.weights.as_flattened_mut(), self.gradient.as_flattened_mut(), size);
    }
}

fn add(sums: &mut NarrowRow, row: &NarrowRow) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value;
    }
}

/// A few random moves at the start, and some later, lead to positions that good play would not.
fn self_play(
    network: &UltimateNetwork,
    nodes: u64,
    rng: &mut SeededRng,
) -> Result<Vec<UltimateExample>> {
    let (mut state, mut tree, control) =
        (UltimateState::START, Tree::new(64 << 20), SearchControl::default());
    let (random_moves, mut steps) = (1 + rng.below(8), Vec::new());
    while state.status() == Status::Continue {
        tree.move_root_to(state);
        tree.search(network, &[], &mut Budget::start(Limit::Nodes(nodes), &control));
        let is_random = steps.len() < random_moves || rng.below(40) == 0;
        let spot = if is_random {
            rng.pick(&state.moves().collect::<Vec<_>>())
        } else {
            tree.best(0.05, rng)
        };
        steps.push((state, tree.rating(), is_random));
        state = state.after(spot.context("the search found no move")?);
    }

    let mut target =
        if Value::of(state.status(), state.to_move) == Some(Value::Loss) { -1.0 } else { 0.0 };
    let mut examples = Vec::new();
    for (state, rating, is_random) in steps.into_iter().rev() {
        // What followed a random move says nothing about the position before it.
        target = if is_random { rating } else { rating + HINDSIGHT * (-target - rating) };
        examples.extend(state.obvious_value().is_none().then_some((state, target)));
    }
    Ok(examples)
}
