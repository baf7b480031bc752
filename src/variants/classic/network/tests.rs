use super::head::{FROM_TOTAL, Head, HeldThreats, NEARNESS, TO_PREFERENCES, TO_SCORE};
use super::learner::{CHOICE_WEIGHT, Example, Learner};
use super::row::UNITS;
use super::training::random_weights;
use super::weights::{ROWS, read_rows};
use super::window::PARTS;
use super::{Accumulator, Network};
use crate::game::{Cell, FiveRule, Game, Rules, SeededRng};
use crate::testing::{game, random_game, rules};
use crate::variants::classic::pattern::{Board, LOG_ODDS_UNIT};
use crate::variants::classic::set::Spot;

const FILE: &[u8] = include_bytes!("../../../../assets/gomoku.bin");
const OPENING: &str = "h8 i9 i7 g9 h9 h7 j8";

fn board_of(game: &Game) -> Board {
    let mut board = Board::new(game.rules());
    board.set_up(game);
    board
}

fn accumulator(rules: Rules) -> Accumulator {
    Accumulator::new(Network::trained_for(rules).unwrap(), rules)
}

/// The estimate, and each free cell's promise in reading order.
fn opinion(accumulator: &mut Accumulator, board: &Board) -> (i32, Vec<i32>) {
    let mut promises = Vec::new();
    accumulator.promises(board, board.free(), |promise, _| promises.push(promise));
    (accumulator.estimate(board), promises)
}

fn example<'a>(board: &Board, moves: &'a [Spot]) -> Example<'a> {
    Example {
        moves,
        head: Head::index_for(board.rules(), board.to_move()),
        threats: HeldThreats::on(board),
        chance_of_winning: 1.0,
        choice: Some((board.free().first().unwrap(), board.free())),
    }
}

fn spots(game: &Game) -> Vec<Spot> {
    game.moves().iter().map(|&cell| Spot::of(cell, game.rules())).collect()
}

#[test]
fn the_file_holds_every_weight() {
    assert_eq!(FILE.len(), ROWS * UNITS * size_of::<i16>());
}

#[test]
fn following_moves_passes_and_undos_equals_starting_afresh() {
    for rules in [Rules::GOMOKU, rules(20, 13, 5)] {
        let (mut board, mut follower, rng) =
            (Board::new(rules), accumulator(rules), &mut SeededRng::new(1));
        for step in 0..400 {
            match rng.below(8) {
                0..=2 => board.undo(),
                3 => board.pass(),
                _ => board.play(rng.pick(&Vec::from_iter(board.free())).unwrap()),
            }
            if step % 7 == 0 {
                assert_eq!(
                    opinion(&mut follower, &board),
                    opinion(&mut accumulator(rules), &board)
                );
            }
        }
    }
}

#[test]
fn a_turned_board_is_rated_alike() {
    for seed in 0..5 {
        let game = random_game(Rules::GOMOKU, seed, 30);
        let turn =
            |turned: Game, cell: &Cell| turned.after(Cell::clamped(14 - cell.row(), cell.column()));
        let turned = game.moves().iter().fold(Game::new(Rules::GOMOKU), turn);
        let [a, b] =
            [&game, &turned].map(|game| accumulator(Rules::GOMOKU).estimate(&board_of(game)));
        assert!(a.abs_diff(b) <= 64, "{a} and {b}");
    }
}

#[test]
fn the_learner_and_the_accumulator_compute_one_network() {
    for rule in [FiveRule::Freestyle, FiveRule::Renju] {
        let game = game(Rules::GOMOKU.under(rule).unwrap(), OPENING);
        let (board, moves) = (board_of(&game), spots(&game));
        let losses = Learner::new(read_rows(FILE)).learn(&[&example(&board, &moves)]);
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
    let mut learner = Learner::new(weights.clone());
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
