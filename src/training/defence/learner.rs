//! Moves the weights of the defender's network down the slope of its errors.

use std::array::from_fn;

use super::examples::{DefenceExample, TrainingPosition};
use crate::engine::classic::evaluate::network::row::{add_scaled, dot};
use crate::engine::classic::prove::exact::defence::{
    A_CELL, A_LINE, DefenceNetwork, DefenceRow, DefenceWeights, MERIT_ONE, UNITS, kind_of,
    positive, sum_of_own,
};
use crate::engine::classic::prove::exact::lines::{MOST_NEEDED, Side};
use crate::engine::classic::set::{Set, Spot};
use crate::training::adam::Adam;

/// Floats need no such limit, but for a run that goes astray.
const LARGEST_WEIGHT: f32 = 64.0;
/// Each step takes this share of itself off every weight. Smaller weights do better in openings,
/// which are too costly to learn much from.
const DECAY: f32 = 0.01;
/// A move should be chosen in inverse proportion to this power of its cost.
const SHARPNESS: i32 = 3;

/// By spot: how much the error would grow with each unit of a layer.
type Slopes = [DefenceRow; 64];

pub(super) struct DefenceLearner {
    network: DefenceNetwork<1>,
    gradient: DefenceWeights,
    adam: Adam,
}

impl DefenceLearner {
    pub(super) fn new(mut weights: DefenceWeights) -> Self {
        let mut network = DefenceNetwork::new();
        *network.weights = weights;
        let adam = Adam::new(weights.rows().count() * UNITS, LARGEST_WEIGHT);
        Self { network, gradient: DefenceWeights::default(), adam }
    }

    pub(super) fn weights(&self) -> DefenceWeights {
        *self.network.weights
    }

    /// Adds one example's gradient. Returns the cost of the move that the network would choose, as a
    /// multiple of the least.
    pub(super) fn learn(&mut self, DefenceExample { position, moves, .. }: &DefenceExample) -> f32 {
        let outputs = self.outputs(position, moves.iter().map(|&(spot, _)| spot));
        let highest = outputs.iter().copied().fold(f32::MIN, f32::max);
        let chances = shares_of(outputs.iter().map(|output| libm::expf(output - highest)));
        let targets = shares_of(moves.iter().map(|(_, excess)| excess.powi(-SHARPNESS)));
        let mean: f32 =
            moves.iter().zip(&chances).map(|((_, excess), chance)| excess * chance).sum();
        // The error is the cross-entropy with the targets, which learns quickly, plus the mean
        // cost, which is what matters in the end.
        let slopes = moves.iter().zip(chances.iter().zip(targets)).map(
            |(&(spot, excess), (chance, target))| {
                (spot, chance - target + chance * (excess - mean))
            },
        );
        self.add_gradient(position, slopes);
        let chosen = outputs.iter().zip(moves).find(|&(&output, _)| output == highest);
        chosen.map_or(mean, |(_, &(_, excess))| excess)
    }

    pub(super) fn step(&mut self, size: f32) {
        let flat =
            |weights: &mut DefenceWeights| weights.rows().flat_map(|row| *row).collect::<Vec<_>>();
        let mut moved = flat(&mut self.network.weights);
        self.adam.step(&mut moved, &mut flat(&mut std::mem::take(&mut self.gradient)), size);
        for (weight, moved) in self.network.weights.rows().flatten().zip(moved) {
            *weight = moved * (1.0 - size * DECAY);
        }
    }

    fn outputs(
        &mut self,
        position: &TrainingPosition,
        spots: impl Iterator<Item = Spot> + Clone,
    ) -> Vec<f32> {
        let mut rated = Vec::new();
        self.network.rate(position, position.live_cells(), spots.clone().collect(), &mut rated);
        let rated = spots.filter_map(|spot| rated.iter().find(|each| each.spot == spot));
        rated.map(|each| each.merit as f32 / MERIT_ONE).collect()
    }

    /// Takes the slope of the error by each output that was just rated, and works back through the
    /// network's three steps.
    fn add_gradient(
        &mut self,
        position: &TrainingPosition,
        outputs: impl Iterator<Item = (Spot, f32)>,
    ) {
        let (weights, cells, gradient) =
            (&self.network.weights, &self.network.cells, &mut self.gradient);
        let (mut by_last, mut by_own): (Slopes, Slopes) = ([[0.0; UNITS]; 64], [[0.0; UNITS]; 64]);
        let (mut rated, mut by_told_to_all) = (Set::EMPTY, [0.0; UNITS]);
        for (spot, slope) in outputs {
            let cell = &cells[spot.index()];
            add_scaled(&mut gradient.output, &cell.last, slope);
            let last = where_active(&cell.last, weights.output.map(|weight| weight * slope));
            for (row, unit) in gradient.mixing.iter_mut().zip(cell.own) {
                add_scaled(row, &last, unit);
            }
            add(&mut by_told_to_all, last);
            by_own[spot.index()] = from_fn(|unit| dot(&weights.mixing[unit], &last));
            by_last[spot.index()] = last;
            rated |= Set::only(spot);
        }
        let live = position.live_cells();
        add(&mut gradient.last_bias, by_told_to_all);
        add_scaled(&mut gradient.cell_count, &by_told_to_all, live.len() as f32 * A_CELL);

        for (kind, missing) in lines_of(position) {
            let (line, slopes) = (&weights.lines[kind], &mut gradient.lines[kind]);
            add_scaled(&mut slopes.count, &by_told_to_all, A_LINE);
            for spot in missing & rated {
                let others = missing - Set::only(spot);
                let (sum, last) = (sum_of_own(others, cells), by_last[spot.index()]);
                let told =
                    from_fn(|unit| positive(line.offset[unit] + line.scale[unit] * sum[unit]));
                let by_told = where_active(&told, product(last, line.gain));
                add(&mut slopes.gain, product(last, told));
                add(&mut slopes.offset, by_told);
                add(&mut slopes.scale, product(by_told, sum));
                for other in others {
                    add(&mut by_own[other.index()], product(by_told, line.scale));
                }
            }
        }

        for spot in live {
            by_own[spot.index()] = where_active(&cells[spot.index()].own, by_own[spot.index()]);
            add(&mut gradient.own_bias, by_own[spot.index()]);
        }
        for (kind, missing) in lines_of(position) {
            for spot in missing {
                add(&mut gradient.lines[kind].own, by_own[spot.index()]);
            }
        }
    }
}

/// The kind of each open line, and the cells that it lacks.
fn lines_of(position: &TrainingPosition) -> impl Iterator<Item = (usize, Set<1>)> {
    let kinds =
        Side::BOTH.into_iter().flat_map(|side| (2..=MOST_NEEDED).map(move |needs| (side, needs)));
    kinds.flat_map(move |(side, needs)| {
        let lines = position.lines(side).needing(needs).into_iter();
        lines.map(move |line| (kind_of(side, needs), position.missing(line)))
    })
}

fn shares_of(amounts: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let total: f32 = amounts.clone().sum();
    amounts.map(|amount| amount / total).collect()
}

/// A unit that is held at zero passes no slope back.
fn where_active(units: &DefenceRow, slopes: DefenceRow) -> DefenceRow {
    from_fn(|unit| if units[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

fn product(a: DefenceRow, b: DefenceRow) -> DefenceRow {
    from_fn(|unit| a[unit] * b[unit])
}

fn add(sum: &mut DefenceRow, row: DefenceRow) {
    add_scaled(sum, &row, 1.0);
}

#[cfg(test)]
mod tests {
    use super::super::examples::Explorer;
    use super::*;
    use crate::engine::classic::prove::exact::defence::WEIGHTS_FILE;
    use crate::game::SeededRng;
    use crate::testing::rules;

    #[test]
    fn the_gradient_foretells_what_a_small_change_to_each_row_does() {
        const CHANGE: f32 = 0.004;
        let (weights, rng) = (DefenceWeights::read(WEIGHTS_FILE), &mut SeededRng::new(1));
        let mut explorer = Explorer::new(rules(7, 7, 5), weights);
        let examples: Vec<_> =
            (0..12).flat_map(|_| explorer.examples_of_a_game(200, rng)).collect();
        let sum_of_outputs = |learner: &mut DefenceLearner| -> f32 {
            let sum = |DefenceExample { position, moves, .. }: &DefenceExample| {
                let spots = moves.iter().map(|&(spot, _)| spot);
                let outputs = learner.outputs(position, spots.clone());
                learner.add_gradient(position, spots.map(|spot| (spot, 1.0)));
                outputs.iter().sum::<f32>()
            };
            examples.iter().map(sum).sum()
        };
        let mut learner = DefenceLearner::new(weights);
        sum_of_outputs(&mut learner);
        let mut rows_that_matter = 0;
        for (index, slopes) in learner.gradient.rows().enumerate() {
            let [lower, higher] = [-CHANGE, CHANGE].map(|change| {
                let mut changed = weights;
                let row = changed.rows().nth(index).unwrap();
                add_scaled(row, &slopes.map(f32::signum), change);
                sum_of_outputs(&mut DefenceLearner::new(changed))
            });
            let foretold = 2.0 * CHANGE * slopes.iter().map(|slope| slope.abs()).sum::<f32>();
            assert!((higher - lower - foretold).abs() < 0.02 + 0.1 * foretold, "row {index}");
            rows_that_matter += usize::from(foretold > 0.1);
        }
        assert!(rows_that_matter > 40, "{rows_that_matter}");
    }
}
