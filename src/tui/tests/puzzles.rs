//! Puzzles, and the offer of other games after draws on 3×3.

use super::scenes::{against, at_puzzle};
use super::test_app::TestApp;
use crate::controller::{PuzzleKind, Request};
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{GameKind, Move, Rules, Variant};
use crate::puzzle::Solving;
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
    assert_eq!(app.press("e a v p r u +").screen(), before);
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
fn other_games_are_offered_after_the_third_draw_with_best_and_never_again() {
    let mut app = TestApp::playing(against(Level::Best, Rules::CLASSIC), "");
    let draw = |app: &mut TestApp| {
        while !app.game().unwrap().is_over() {
            app.press("t Enter");
        }
    };
    for _ in 0..2 {
        draw(&mut app);
        app.hides("proven draw").press("Enter");
    }
    draw(&mut app);
    app.shows("proven draw")
        .shows("► Play again")
        .choose("Try vanishing")
        .shows("Computer (medium)");
    assert_eq!(app.game().unwrap().variant(), Variant::Vanishing);

    let mut later = app.restarted(Request::ListGames);
    later.request(Request::Choose(crate::play::Choice::Opponent(crate::play::Opponent::Computer(
        Level::Best,
    ))));
    draw(later.choose("Play"));
    later.shows("Draw").hides("proven draw");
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
