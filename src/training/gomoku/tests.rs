use super::learner::{CHOICE_WEIGHT, GomokuExample, GomokuLearner};
use super::{random_weights, spots};
use crate::engine::classic::evaluate::network::head::{
    FROM_TOTAL, Head, HeldThreats, NEARNESS, TO_PREFERENCES, TO_SCORE,
};
use crate::engine::classic::evaluate::network::row::UNITS;
use crate::engine::classic::evaluate::network::tests::{accumulator, board_of, opinion};
use crate::engine::classic::evaluate::network::weights::{WEIGHTS_FILE, read_rows};
use crate::engine::classic::evaluate::network::window::PARTS;
use crate::engine::classic::pattern::{LOG_ODDS_UNIT, PatternBoard};
use crate::engine::classic::set::Spot;
use crate::game::{GomokuRule, Rules, SeededRng};
use crate::testing::game;

const OPENING: &str = "h8 i9 i7 g9 h9 h7 j8";

fn example<'a>(board: &PatternBoard, moves: &'a [Spot]) -> GomokuExample<'a> {
    GomokuExample {
        moves,
        head: Head::index_for(board.rules(), board.to_move()),
        threats: HeldThreats::on(board),
        chance_of_winning: 1.0,
        choice: Some((board.free().first().unwrap(), board.free())),
    }
}

#[test]
fn the_learner_and_the_accumulator_compute_one_network() {
    for rule in [GomokuRule::Freestyle, GomokuRule::Renju] {
        let game = game(Rules::GOMOKU.under(rule).unwrap(), OPENING);
        let (board, moves) = (board_of(&game), spots(&game));
        let losses = GomokuLearner::new(read_rows(WEIGHTS_FILE)).learn(&[&example(&board, &moves)]);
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
    let (example, weights) = (example(&board, &moves), random_weights(&mut SeededRng::new(1)));
    let mut learner = GomokuLearner::new(weights.clone());
    learner.learn(&[&example]);
    let gradient = learner.gradient.clone();
    let tables = [
        0,
        PARTS + FROM_TOTAL,
        PARTS + TO_SCORE,
        PARTS + TO_PREFERENCES,
        PARTS + NEARNESS,
        PARTS + NEARNESS + 2,
    ];
    for table in tables.windows(2) {
        let places = (table[0]..table[1]).flat_map(|row| (0..UNITS).map(move |unit| (row, unit)));
        let (row, unit) = places
            .max_by(|a, b| gradient[a.0][a.1].abs().total_cmp(&gradient[b.0][b.1].abs()))
            .unwrap();
        // Two whole steps of the rounded sums.
        const NUDGE: f32 = 1.0 / 256.0;
        let [below, above] = [-NUDGE, NUDGE].map(|nudge| {
            learner.weights[row][unit] = weights[row][unit] + nudge;
            let [score, choice] = learner.learn(&[&example]);
            score + CHOICE_WEIGHT * choice
        });
        learner.weights[row][unit] = weights[row][unit];
        let ratio = (above - below) / (2.0 * NUDGE) / gradient[row][unit];
        assert!((0.7..1.4).contains(&ratio), "{ratio} in row {row}");
    }
}
