use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use crate::game::notation::write_list;
use crate::game::{Cell, Game, Mark, MoveError, Rules, RulesError, SeededRng, Status, random_move};
use crate::testing::{any_game, any_rules, cell, game, random_game, rules, seeded};

const ENDINGS: [Status; 3] = [Status::Win(Mark::X), Status::Win(Mark::O), Status::Draw];

/// Visits every position of every game that can follow this one.
fn walk(game: &mut Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    for cell in game.rules().cells() {
        if game.play(cell).is_ok() {
            walk(game, visit);
            game.undo();
        }
    }
}

/// Every straight run of winning length, found with plain arithmetic.
fn naive_lines(rules: Rules) -> Vec<Vec<Cell>> {
    let (width, height) = (rules.width() as i32, rules.height() as i32);
    let mut lines = Vec::new();
    for start in 0..width * height {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line: Vec<Cell> = (0..rules.run() as i32)
                .map(|i| (start % width + i * dx, start / width + i * dy))
                .filter(|(x, y)| (0..width).contains(x) && (0..height).contains(y))
                .map(|(x, y)| Cell::new(x as usize, y as usize).unwrap())
                .collect();
            lines.extend((line.len() == rules.run()).then_some(line));
        }
    }
    lines
}

/// The status and the winning cells, from the move list alone.
fn naive_referee(rules: Rules, moves: &[Cell]) -> (Status, Vec<Cell>) {
    for (first, mark) in Mark::BOTH.into_iter().enumerate() {
        let own: BTreeSet<Cell> = moves.iter().skip(first).step_by(2).copied().collect();
        let full = naive_lines(rules).into_iter().filter(|l| l.iter().all(|c| own.contains(c)));
        let cells: BTreeSet<Cell> = full.flatten().collect();
        if !cells.is_empty() {
            return (Status::Win(mark), cells.into_iter().collect());
        }
    }
    let full = moves.len() == rules.width() * rules.height();
    (if full { Status::Draw } else { Status::Continue }, Vec::new())
}

#[test]
fn the_whole_classic_tree_has_the_known_totals() {
    let mut games: HashMap<Status, u32> = HashMap::new();
    let mut positions = HashMap::new();
    walk(&mut Game::new(Rules::CLASSIC), &mut |game| {
        *games.entry(game.status()).or_default() += 1;
        let board: Vec<_> = Rules::CLASSIC.cells().map(|cell| game.mark_at(cell)).collect();
        positions.insert(board, game.status());
    });
    assert_eq!(ENDINGS.map(|ending| games[&ending]), [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5_478);
    let finals = ENDINGS.map(|ending| positions.values().filter(|&&s| s == ending).count());
    assert_eq!(finals, [626, 316, 16]);
}

#[test]
fn random_against_random_ends_with_the_known_odds() {
    const GAMES: u64 = 20_000;
    let results: Vec<Status> =
        (0..GAMES).map(|seed| random_game(Rules::CLASSIC, seed, 9).status()).collect();
    for (ending, odds) in ENDINGS.into_iter().zip([737.0 / 1260.0, 121.0 / 420.0, 8.0 / 63.0]) {
        let share =
            results.iter().filter(|&&status| status == ending).count() as f64 / GAMES as f64;
        assert!((share - odds).abs() < 0.012, "{ending:?}: {share}, not {odds}");
    }
}

#[test]
fn the_random_opponent_favours_no_free_cell() {
    let game = game(Rules::CLASSIC, "b2 a1 c3");
    let mut picks: HashMap<Cell, u32> = HashMap::new();
    for seed in 0..6_000 {
        *picks.entry(random_move(&game, seed).unwrap()).or_default() += 1;
    }
    assert!(game.free_cells().all(|cell| (900..1_100).contains(&picks[&cell])), "{picks:?}");
}

/// Stored games hold seeds, so what a seed gives must never drift.
#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    assert_eq!(write_list(random_game(Rules::CLASSIC, 1, 9).moves()), "b1 c2 a1 b3 c3 a3 b2");
    assert_eq!(SeededRng::new(1).pick::<u8>(&[]), None);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let cases = [
        ("b2", "b2", MoveError::Taken),
        ("b2", "d1", MoveError::OffBoard),
        ("b2", "a4", MoveError::OffBoard),
        ("a1 a2 b1 b2 c1", "c3", MoveError::GameOver),
    ];
    for (moves, next, error) in cases {
        let mut played = game(Rules::CLASSIC, moves);
        assert_eq!(played.play(cell(next)), Err(error));
        assert_eq!(played, game(Rules::CLASSIC, moves));
    }
    assert_eq!(game(Rules::CLASSIC, "a2").mark_at(cell("d1")), None);
}

#[test]
fn rules_keep_to_their_limits() {
    assert_eq!(Rules::new(2, 3, 3), Err(RulesError::Side));
    assert_eq!(Rules::new(3, 21, 3), Err(RulesError::Side));
    assert_eq!(Rules::new(20, 20, 2), Err(RulesError::Run));
    assert_eq!(Rules::new(20, 20, 9), Err(RulesError::Run));
    assert_eq!(Rules::new(3, 5, 6), Err(RulesError::Run));
    assert!(Rules::new(3, 8, 8).is_ok());
    assert_eq!([3, 4, 6, 7, 20].map(|side| Rules::usual(20, side).unwrap().run()), [3, 4, 4, 5, 5]);
    assert_eq!(rules(5, 7, 3).centre(), cell("c4"));
}

#[test]
fn the_public_errors_say_what_is_wrong() {
    assert_eq!(MoveError::Taken.to_string(), "the cell is taken");
    assert_eq!(RulesError::Side.to_string(), "each side must be from 3 to 20");
    assert_eq!("0 0".parse::<Cell>().unwrap_err().to_string(), "rows and columns start at 1");
}

#[test]
fn a_cell_past_the_largest_board_is_refused_or_brought_back() {
    assert_eq!((Cell::new(20, 0), Cell::new(0, 20)), (None, None));
    assert_eq!(format!("{:?}", Cell::clamped(20, usize::MAX)), "t20");
}

#[test]
fn a_win_on_the_last_cell_is_no_draw() {
    let game = game(Rules::CLASSIC, "a1 b1 c1 a2 a3 c2 c3 b3 b2");
    assert_eq!(game.status(), Status::Win(Mark::X));
    assert_eq!(game.winning_cells(), ["a1", "c1", "b2", "a3", "c3"].map(cell));
}

#[test]
fn a_run_does_not_wrap_round_an_edge() {
    assert_eq!(game(rules(4, 3, 3), "c1 a3 d1 c3 a2").status(), Status::Continue);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_position_of_a_game_agrees_with_a_naive_referee(
        rules in any_rules(9),
        seed: u64,
    ) {
        let mut game = random_game(rules, seed, rules.area());
        loop {
            prop_assert_eq!((game.status(), game.winning_cells()), naive_referee(rules, game.moves()));
            if game.undo().is_none() {
                break;
            }
        }
    }

    #[test]
    fn a_board_lists_each_of_its_lines_once(rules in any_rules(20)) {
        let mut lines: Vec<Vec<Cell>> = rules.lines().map(|line| line.cells().collect()).collect();
        let mut expected = naive_lines(rules);
        for line in lines.iter_mut().chain(&mut expected) {
            line.sort();
        }
        lines.sort();
        expected.sort();
        prop_assert_eq!(lines, expected);
    }

    #[test]
    fn every_line_wins(rules in any_rules(20)) {
        for line in naive_lines(rules) {
            let mut game = Game::new(rules);
            for &cell in &line {
                game.play(cell).unwrap();
                let elsewhere = game.free_cells().find(|cell| !line.contains(cell)).unwrap();
                if !game.is_over() {
                    game.play(elsewhere).unwrap();
                }
            }
            prop_assert_eq!(game.status(), Status::Win(Mark::X));
        }
    }

    #[test]
    fn undo_then_redo_equals_a_fresh_replay(game in any_game(20), kept in 0..40usize) {
        let kept = kept.min(game.moves().len());
        let (mut undone, mut fresh) = (game.clone(), Game::new(game.rules()));
        while undone.moves().len() > kept {
            undone.undo();
        }
        for &cell in &game.moves()[..kept] {
            fresh.play(cell).unwrap();
        }
        prop_assert_eq!(&undone, &fresh);
        for &cell in &game.moves()[kept..] {
            undone.play(cell).unwrap();
        }
        prop_assert_eq!(undone, game);
    }
}
