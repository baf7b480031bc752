//! Fits the weights of shapes to the engine's own games, by logistic regression.
//!
//! The score is fitted to each game's result and the search's scores, and promises to its choices.
//! A run starts from the weights of this build.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use anyhow::Result;

use super::output::OutputFile;
use super::self_play::{Played, is_decided_by_fours};
use crate::engine::classic::evaluate::Evaluator;
use crate::engine::classic::pattern::weights::{WEIGHTS, Weight, pairs};
use crate::engine::classic::pattern::{
    LOG_ODDS_UNIT as UNIT, LineShape, PatternBoard, Role, Threat,
};
use crate::engine::classic::search::{DECIDED, Searcher, sensible_moves};
use crate::engine::classic::set::Spot;
use crate::game::{Rules, SeededRng};

const EPOCHS: u8 = 6;
const FIRST_RATE: f32 = 0.01;

type Table = fn(LineShape, LineShape) -> Weight;

#[derive(clap::Args)]
pub(super) struct ShapesOptions {
    /// The file to create
    #[arg(long)]
    output: PathBuf,
    /// The games to learn from
    #[arg(long, default_value = "10000")]
    games: NonZeroUsize,
    /// The nodes to search for each move
    #[arg(long, default_value = "5000")]
    nodes: NonZeroU64,
}

pub(super) fn train(options: &ShapesOptions) -> Result<()> {
    let output = OutputFile::create(&options.output)?;
    let mut searcher = Searcher::new(Rules::GOMOKU, Evaluator::Shapes, 1 << 20);
    let rng = &mut SeededRng::new(WEIGHTS.numbers.iter().sum::<i32>() as u64);
    let play = |_| Played::new(&mut searcher, options.nodes.get(), rng);
    let games: Vec<Played> = (0..options.games.get()).map(play).collect::<Result<_>>()?;
    output.write(fit(&mut searcher.board, &games))
}

/// Gradient descent with a step size for each weight (AdaGrad), as some are seen far more often.
struct Model {
    weights: Vec<f32>,
    squared_gradients: Vec<f32>,
    gradient: Vec<f32>,
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn cell_features(board: &PatternBoard, spot: Spot, table: Table) -> impl Iterator<Item = usize> {
    Role::BOTH.into_iter().flat_map(move |role| {
        pairs(board.profile(spot, board.mark_in(role)).shapes())
            .map(|(a, b)| table(a, b).index(role))
    })
}

impl Model {
    fn sum(&self, features: &[usize]) -> f32 {
        features.iter().map(|&feature| self.weights[feature]).sum()
    }

    fn add_gradient(&mut self, features: &[usize], error: f32) {
        features.iter().for_each(|&feature| self.gradient[feature] += error);
    }

    fn learn_score(&mut self, board: &PatternBoard, chance_of_winning: f32) {
        let mut features: Vec<usize> = board
            .free()
            .into_iter()
            .flat_map(|spot| cell_features(board, spot, Weight::Score))
            .collect();
        for role in Role::BOTH {
            let held = Threat::ALL.into_iter().filter(|&threat| board.holds(role, threat));
            features.extend(held.map(|threat| Weight::Holding(threat).index(role)));
        }
        self.add_gradient(&features, sigmoid(self.sum(&features)) - chance_of_winning);
    }

    fn learn_choice(&mut self, board: &PatternBoard, chosen: Spot) {
        let features = |spot: Spot| {
            let in_line = Role::BOTH.into_iter().filter(|&role| {
                board.last_move_of(role).is_some_and(|last| board.in_line_with(last).contains(spot))
            });
            let in_line = in_line.map(|role| Weight::InLine.index(role));
            (spot, cell_features(board, spot, Weight::Promise).chain(in_line).collect::<Vec<_>>())
        };
        let moves: Vec<_> = sensible_moves(board).into_iter().map(features).collect();
        let odds: Vec<f32> = moves.iter().map(|(_, features)| self.sum(features).exp()).collect();
        let total: f32 = odds.iter().sum();
        for ((spot, features), odds) in moves.iter().zip(odds) {
            self.add_gradient(features, odds / total - f32::from(*spot == chosen));
        }
    }

    fn learn(&mut self, board: &mut PatternBoard, played: &Played) {
        board.set_up(&played.game);
        for &(best, score) in played.opinions.iter().rev() {
            board.undo();
            if is_decided_by_fours(board) {
                continue;
            }
            let result = played.result_for(board.to_move());
            self.learn_score(board, result.midpoint(sigmoid(score as f32 * 4.0 / UNIT)));
            if score > -DECIDED {
                self.learn_choice(board, best);
            }
        }
    }

    fn step(&mut self, rate: f32) {
        for (index, gradient) in self.gradient.iter_mut().enumerate() {
            self.squared_gradients[index] += *gradient * *gradient;
            self.weights[index] -= rate * *gradient / (self.squared_gradients[index] + 1.0).sqrt();
            *gradient = 0.0;
        }
    }

    fn to_text(&self) -> String {
        let mut file = String::from("# Fitted to self-play by `train shapes`.\n");
        let number = |weight: Weight, role| {
            format!("{:6}", (self.weights[weight.index(role)] * UNIT).round() as i32)
        };
        let tables: [(&str, Table); 2] = [("Score", Weight::Score), ("Promise", Weight::Promise)];
        for ((name, table), role) in
            tables.into_iter().flat_map(|table| Role::BOTH.map(|role| (table, role)))
        {
            file += &format!("\n# {name}, {role:?}: each shape paired with each up to itself\n");
            for (row, &a) in LineShape::ALL.iter().enumerate() {
                let numbers: String =
                    LineShape::ALL[..=row].iter().map(|&b| number(table(a, b), role)).collect();
                file += &format!("{:11}{numbers}\n", format!("{a:?}"));
            }
        }
        file += &format!("\n# Holding: {:?}\n", Threat::ALL);
        for role in Role::BOTH {
            let numbers = Threat::ALL.map(|threat| number(Weight::Holding(threat), role)).concat();
            file += &format!("{:11}{numbers}\n", format!("{role:?}"));
        }
        file + &format!(
            "\n# In line: {:?}\n{:11}{}\n",
            Role::BOTH,
            "",
            Role::BOTH.map(|role| number(Weight::InLine, role)).concat()
        )
    }
}

fn fit(board: &mut PatternBoard, games: &[Played]) -> String {
    let weights: Vec<f32> = WEIGHTS.numbers.iter().map(|&number| number as f32 / UNIT).collect();
    let zeros = vec![0.0; weights.len()];
    let mut model = Model { weights, squared_gradients: zeros.clone(), gradient: zeros };
    for epoch in 1..=EPOCHS {
        for batch in games.chunks(8) {
            batch.iter().for_each(|played| model.learn(board, played));
            model.step(FIRST_RATE / f32::from(epoch));
        }
    }
    model.to_text()
}
