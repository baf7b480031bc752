use super::learner::{CHOICE_WEIGHT, GomokuExample, GomokuLearner};
use super::{random_weights, spots};
use crate::engine::classic::evaluate::network::head::HeldThreats;
use crate::engine::classic::evaluate::network::tests::{accumulator, board_of, opinion};
use crate::engine::classic::evaluate::network::weights::{GomokuWeights, WEIGHTS_FILE};
use crate::engine::classic::pattern::{LOG_ODDS_UNIT, PatternBoard};
use crate::engine::classic::set::Spot;
use crate::game::{GomokuRule, Rules, SeededRng};
use crate::testing::game;

const OPENING: &str = "h8 i9 i7 g9 h9 h7 j8";

fn example<'a>(board: &PatternBoard, moves: &'a [Spot]) -> GomokuExample<'a> {
    GomokuExample {
        moves,
        rules: board.rules(),
        threats: HeldThreats::on(board),
        chance_of_winning: 1.0,
        choice: Some((board.free().first().unwrap(), board.free())),
    }
}

#[test]
fn the_learner_and_the_accumulator_compute_one_network() {
    for rule in [GomokuRule::Freestyle, GomokuRule::Renju, GomokuRule::Caro] {
        let game = game(Rules::GOMOKU.under(rule).unwrap(), OPENING);
        let (board, moves) = (board_of(&game), spots(&game));
        let losses = GomokuLearner::new(GomokuWeights::read(WEIGHTS_FILE))
            .learn(&[&example(&board, &moves)]);
        let (estimate, promises) = opinion(&mut accumulator(game.rules()), &board);
        let odds = |log_odds: i32| (log_odds as f32 / LOG_ODDS_UNIT).exp();
        let expected = [
            (1.0 + odds(-estimate)).ln(),
            promises.iter().map(|promise| odds(promise - promises[0])).sum::<f32>().ln(),
        ];
        assert!(
            (0..2).all(|kind| (losses[kind] - expected[kind]).abs() < 0.05),
            "{losses:?}, {expected:?}"
        );
    }
}

#[test]
fn the_gradient_says_how_the_loss_changes() {
    let game = game(Rules::GOMOKU, OPENING);
    let (board, moves) = (board_of(&game), spots(&game));
    let example = example(&board, &moves);
    let mut learner = GomokuLearner::new(random_weights(&mut SeededRng::new(1)));
    learner.learn(&[&example]);
    let (mut gradient, tables) =
        (learner.gradient.clone(), learner.gradient.heads[0].tables().len());
    // The windows' table comes first, then those of freestyle's head.
    for (table, slopes) in gradient.tables().enumerate().take(1 + tables) {
        let steepest = slopes.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        let (place, slope) = steepest.unwrap();
        // Two whole steps of the rounded sums.
        const NUDGE: f32 = 1.0 / 256.0;
        let [below, above, _] = [-NUDGE, 2.0 * NUDGE, -NUDGE].map(|step| {
            learner.weights.tables().nth(table).unwrap()[place] += step;
            let [score, choice] = learner.learn(&[&example]);
            score + CHOICE_WEIGHT * choice
        });
        let ratio = (above - below) / (2.0 * NUDGE) / slope;
        assert!((0.7..1.4).contains(&ratio), "{ratio} in table {table}");
    }
}
