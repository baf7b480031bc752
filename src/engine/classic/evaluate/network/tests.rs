use super::weights::{GomokuWeights, WEIGHTS_FILE};
use super::{Accumulator, GomokuNetwork};
use crate::engine::classic::pattern::PatternBoard;
use crate::game::{Cell, Game, Rules, SeededRng};
use crate::testing::{random_game, rules};

pub(crate) fn board_of(game: &Game) -> PatternBoard {
    let mut board = PatternBoard::new(game.rules());
    board.set_up(game);
    board
}

pub(crate) fn accumulator(rules: Rules) -> Accumulator {
    Accumulator::new(GomokuNetwork::trained_for(rules).unwrap(), rules)
}

/// The estimate, and each free cell's promise in reading order.
pub(crate) fn opinion(accumulator: &mut Accumulator, board: &PatternBoard) -> (i32, Vec<i32>) {
    let mut promises = Vec::new();
    accumulator.promises(board, board.free(), |promise, _| promises.push(promise));
    (accumulator.estimate(board), promises)
}

#[test]
fn the_file_holds_every_weight() {
    let count = GomokuWeights::read(&[]).tables().flatten().count();
    assert_eq!(WEIGHTS_FILE.len(), count * size_of::<i16>());
}

#[test]
fn following_moves_passes_and_undos_equals_starting_afresh() {
    for rules in [Rules::GOMOKU, rules(20, 13, 5)] {
        let (mut board, mut follower, rng) =
            (PatternBoard::new(rules), accumulator(rules), &mut SeededRng::new(1));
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

/// New weights change these numbers. Another processor or other vector instructions must not.
#[test]
fn every_processor_gives_the_same_numbers() {
    let board = board_of(&random_game(Rules::GOMOKU, 1, 30));
    let (estimate, promises) = opinion(&mut accumulator(Rules::GOMOKU), &board);
    assert_eq!((estimate, promises.iter().sum::<i32>()), (-404, -936_510));
}
