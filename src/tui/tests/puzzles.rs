//! Puzzles, and what is offered at the top of a game.

use super::scenes::{at_puzzle, daily_solved, draw_with_best};
use super::test_app::TestApp;
use crate::controller::{PuzzleKind, Request};
use crate::game::notation::Named;
use crate::game::{GameKind, Move, Rules, Variant};
use crate::puzzle::{Puzzle, Solving};
use crate::testing::record;

fn solving(app: &TestApp) -> &Solving {
    app.controller().puzzle().unwrap().solving().unwrap()
}

fn play(app: &mut TestApp, chosen: Move) -> &mut TestApp {
    app.press(&format!(":{chosen} Enter"))
}

fn solve_a_win_in_one(app: &mut TestApp) -> &mut TestApp {
    let solution = solving(app).puzzle.solutions[0];
    play(app, solution).shows("Solved!")
}

/// X can win at c1, and O at c2.
fn at_a_missed_win() -> TestApp {
    let mut app = TestApp::at_menu();
    app.save_elsewhere(record("a1 a2 b1 b2 c3 c2"));
    app.choose("Puzzles").choose("From your games").shows("X to play and win in 1");
    app
}

#[test]
fn hints_lead_to_the_win_in_every_game_in_just_the_moves_promised() {
    for &kind in GameKind::ALL {
        let mut app = at_puzzle(kind.on(Rules::GOMOKU), 3);
        for left in [3, 2, 1] {
            assert_eq!(solving(&app).moves_left, left);
            app.press("t").hides("◆").press("t").shows("◆");
            let Some(crate::puzzle::PuzzleHint::Solution(solution)) = solving(&app).hint.clone()
            else {
                panic!()
            };
            // The cursor is on the solution, unless that is a slide, which takes two cells.
            match solution.played {
                Move::Place(_) => app.press("Enter"),
                _ => play(&mut app, solution.played),
            };
        }
        app.shows("Solved with a hint").shows("Streak 0");
        assert!(app.store().list().games.is_empty());
    }
}

#[test]
fn progress_outlasts_a_restart_and_lengthens_the_puzzles() {
    let mut app = TestApp::at_menu();
    app.choose("Puzzles").choose("New puzzle");
    for _ in 0..3 {
        solve_a_win_in_one(app.shows("win in 1")).press("Enter");
    }
    app.shows("win in 2");
    app.restarted(Request::Puzzle(PuzzleKind::New(Variant::DEFAULT, None)))
        .shows("win in 2")
        .shows("Streak 3");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let mut app = at_a_missed_win();
    app.press("7").shows("a3 loses: O answers c2");
    assert!(solving(&app).shown().is_over());
    app.press("Enter").shows("X to play and win in 1").hides("loses");
    assert_eq!(solving(&app).shown().moves().len(), 4);
    app.press("3").shows("Solved on the second try");
}

#[test]
fn a_missed_win_comes_back_until_it_is_solved_with_no_help() {
    let mut app = at_a_missed_win();
    app.press("7 3 Enter").shows("No more missed wins").press("Enter").choose("From your games");
    solve_a_win_in_one(&mut app)
        .press("Esc")
        .choose("Puzzles")
        .choose("From your games")
        .shows("No more missed wins");
}

#[test]
fn nothing_gives_the_answer_away_before_the_win() {
    let mut app = at_a_missed_win();
    let before = app.screen();
    assert_eq!(app.press("e a v p b r u").screen(), before);
    solve_a_win_in_one(&mut app).press("a").shows("Analysis").press("Esc").shows("Solved!");
}

#[test]
fn a_move_given_during_the_defence_is_played_in_turn() {
    let mut first_time = at_puzzle(Variant::DEFAULT, 2);
    let first = solving(&first_time).puzzle.solutions[0];
    let position = &solving(play(&mut first_time, first)).position;
    let second = position.winning_moves(position.to_move())[0];
    let mut app = at_puzzle(Variant::DEFAULT, 2);
    app.host().is_slow = true;
    play(play(&mut app, first), second).shows("thinking");
    let (id, job) = app.host().held.pop().unwrap();
    app.answer(id, &job);
    app.shows("Solved!");
}

#[test]
fn the_first_draw_with_best_is_the_top_and_leads_to_the_next_game() {
    let mut app = draw_with_best();
    app.shows("That is the top").shows("+ next game").press("+").shows("Computer (easy)");
    assert_eq!(app.game().unwrap().variant(), Variant::Vanishing);
}

#[test]
fn easier_and_harder_change_the_length_of_this_puzzle_and_those_after_it() {
    let mut app = TestApp::at_menu();
    app.choose("Puzzles").choose("New puzzle").shows("win in 1").press("-").shows("no easier");
    app.press("+").shows("win in 2").press("n").shows("win in 2").press("+").shows("win in 3");
    app.press("+").shows("no harder").press("Esc").choose("An easier puzzle").shows("win in 2");
}

#[test]
fn todays_result_is_copied_printed_on_leaving_and_ticked_in_the_menu() {
    const LINE: &str = "Tic-tac-toe daily puzzle 1100, a win in 2. Solved with a hint.";
    let mut app = daily_solved();
    assert_eq!(app.event_loop.app.lines_on_exit(), [LINE]);
    assert_eq!(app.shows("Daily puzzle 1100").press("c").shows("Copied").host().clipboard, LINE);
    assert_eq!(app.event_loop.app.lines_on_exit(), [LINE]);
    app.restarted(Request::OpenMenu).shows("1 day ✓").choose("History").shows("solved: 1 of 1");
}

#[test]
fn leaving_todays_puzzle_does_not_wipe_out_a_wrong_try() {
    let mut app = TestApp::at_menu();
    let Puzzle { game, solutions, .. } = solving(app.choose("Today's puzzle")).puzzle.clone();
    let is_wrong = |&tried: &Move| solving(play(&mut app, tried)).is_refuted();
    game.legal_moves()
        .into_iter()
        .filter(|tried| !solutions.contains(tried))
        .find(is_wrong)
        .unwrap();
    let mut again = app.restarted(Request::Puzzle(PuzzleKind::Today));
    let last = solving(play(&mut again, solutions[0])).position.wins_at_once()[0];
    play(&mut again, last).shows("Solved on the second try").shows("Solved 1");
}

#[test]
fn the_theme_is_named_only_once_the_puzzle_is_solved() {
    let mut app = at_puzzle(Variant::Classic(Rules::GOMOKU), 1);
    solve_a_win_in_one(app.hides("Theme")).shows("Theme: a win by fours");
}

#[test]
fn enter_that_is_pressed_twice_or_held_does_not_miss_the_next_puzzle() {
    for (presses, gap) in [(2, 0), (2, 200), (2, 2_000), (40, 30)] {
        let mut app = at_puzzle(Variant::Ultimate, 1);
        solve_a_win_in_one(&mut app).is_timed = true;
        for _ in 0..presses {
            app.press("Enter").wait(gap);
        }
        app.wait(2_000).shows("Streak 1").hides("Solved!");
        assert_eq!(solving(&app).shown(), solving(&app).puzzle.game);
    }
}
