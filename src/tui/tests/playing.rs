//! Playing a game.

use super::scenes::two_people;
use super::test_app::TestApp;
use crate::game::Cell;
use crate::game::Rules;
use crate::play::{Setup, Starter};
use crate::testing::{cell, rules};
use crate::tui::keys::Action;

fn between_two(script: &str) -> TestApp {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "");
    app.press(script);
    app
}

#[test]
fn two_keys_place_the_first_mark_and_the_computer_answers() {
    let mut app = TestApp::at_menu();
    app.press("Enter Enter").shows("Computer plays").shows("Your move");
    assert!(app.moves().starts_with("b2 ") && app.moves().len() == 5);
}

#[test]
fn arrows_letters_digits_and_typed_cells_all_work_in_one_game() {
    let app = between_two(
        "Up Up Left Left Enter l Space 3 :x Backspace a2 Enter :(2,2) Enter j h k l j Enter",
    );
    assert_eq!(app.moves(), "a1 b1 c1 a2 b2 b3");
}

#[test]
fn digits_place_nothing_on_larger_boards() {
    assert_eq!(TestApp::playing(two_people(rules(4, 4, 4)), "").press("5").moves(), "");
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let mut app = between_two("5 5");
    app.shows("b2 is taken").press(":d1 Enter").shows("d1 is off the board");
    app.press(":0,0 Enter")
        .shows("start at 1")
        .press(":quit Enter")
        .shows("\"quit\" is not a move");
    app.press(&format!(":{} Enter", "9".repeat(5_000))).shows("over 4 KiB");
    app.press("Left").shows("O to move").press(":a1 Esc : Enter : Backspace").shows("O to move");
    assert_eq!((app.moves().as_str(), app.has_quit()), ("b2", false));
}

#[test]
fn one_key_starts_a_rematch_and_the_score_runs_on() {
    let mut app = between_two("1 4 2 5 3");
    app.shows("X wins").press("9").shows("X wins").press("Enter").shows("Player 1: 1");
    assert_eq!(app.moves(), "");
    app.press("1 4 2 5 9 6").shows("O wins").shows("Player 1: 2");
}

#[test]
fn undo_and_redo_work_after_the_end_and_the_result_stands() {
    let mut app = between_two("1 4 2 5 3 u");
    app.shows("Took back c1").press("r").shows("X wins").press("r").shows("Nothing to redo");
    app.press("u 9 6").shows("O wins").shows("Practice").shows("Player 1: 1").shows("Player 2: 0");
    app.press("uuuuuuu").shows("Nothing to undo");
    assert_eq!((app.moves().as_str(), app.cursor()), ("", cell("a1")));
}

#[test]
fn the_computer_repeats_itself_after_an_undo() {
    let mut app = TestApp::playing(Setup { starter: Starter::Opponent, ..Setup::default() }, "a1");
    let first = app.press("5").moves();
    assert_eq!(app.press("u").moves(), "a1");
    assert_eq!(app.press("5").moves(), first);
}

#[test]
fn every_command_is_within_reach_of_arrows_enter_and_esc() {
    let mut app = between_two("Enter Esc");
    assert_eq!(app.choose("Undo").moves(), "");
    assert_eq!(app.press("Esc").choose("Redo").moves(), "b2");
    app.press("Esc")
        .choose("Help")
        .shows("How to play")
        .press("Esc Esc")
        .choose("Back to the game")
        .shows("O to move");
    assert_eq!(app.press("Esc").choose("New game").moves(), "");
    assert!(app.press("Esc").choose("Quit").has_quit());
}

#[test]
fn the_footer_can_be_clicked() {
    let mut app = between_two("5");
    assert_eq!(app.click_on("u undo").moves(), "");
    app.click_on("Esc menu").click_on("Main menu").shows("Opponent");
}

#[test]
fn a_stale_move_never_lands() {
    for interruption in ["u", "n", "u 9"] {
        let mut app = TestApp::playing(Setup::default(), "");
        app.host().is_slow = true;
        app.press("5 1");
        assert_eq!(app.moves(), "b2", "the player cannot move for the computer");
        let (id, job) = app.host().held.remove(0);
        let before = app.press(interruption).moves();
        app.answer(id, &job);
        assert_eq!(app.moves(), before);
    }
}

#[test]
fn the_footer_finishes_or_cancels_a_typed_move() {
    assert_eq!(between_two(":a1").click_on("Enter place").moves(), "a1");
    assert_eq!(
        between_two(":a1").click_on("Esc cancel").shows("X to move").hides("Main menu").moves(),
        ""
    );
}

#[test]
fn a_move_that_is_typed_after_the_end_is_told_that_the_game_is_over() {
    for typed in [":c3 Enter", ":oops Enter"] {
        between_two("1 4 2 5 3").press(typed).shows("already over");
    }
}

#[test]
fn a_pasted_move_or_list_is_played() {
    let mut app = between_two("");
    assert_eq!(app.paste("B2\r\n").paste("1. a1 2. c3").moves(), "b2 a1 c3");
    assert_eq!(app.press(":").paste("c1\n").press("Enter").moves(), "b2 a1 c3 c1");
    assert_eq!(TestApp::at_menu().paste("b2_a1").shows("Your move").moves(), "b2 a1");
}

#[test]
fn any_other_paste_changes_nothing_and_says_so() {
    for keys in ["", "Enter Enter", "Enter Enter v", "?"] {
        let mut app = TestApp::at_menu();
        let (screen, moves) = (app.press(keys).screen(), app.moves());
        app.paste("not a quiet game").shows("is not a move list");
        app.paste("").shows("is not a move list").paste(&"a1 ".repeat(400_000)).shows("over 1 MiB");
        app.paste("c1 c1").shows("is taken");
        assert_eq!((app.moves(), app.has_quit()), (moves, false));
        assert_eq!(
            app.screen().lines().skip(1).collect::<String>(),
            screen.lines().skip(1).collect::<String>()
        );
    }
}

#[test]
fn moves_are_numbered_on_request() {
    let mut app = TestApp::playing(two_people(rules(15, 15, 5)), "a1 b1 c1");
    app.hides("1  2 (3)").press("#").shows("1  2 (3)").press("#").hides("1  2 (3)");
}

#[test]
fn a_board_with_a_side_over_six_has_row_one_at_the_bottom() {
    for (board, up_from_the_centre) in
        [(rules(6, 6, 4), "d3"), (rules(7, 3, 4), "d3"), (rules(15, 15, 5), "h9")]
    {
        let mut app = TestApp::playing(two_people(board), "");
        assert_eq!(app.press("Up Enter").moves(), up_from_the_centre);
        let (frame, clicks) = (app.frame(), app.clicks());
        let top_left = frame.area.positions().find_map(|at| match clicks.action_at(at)? {
            Action::Place(cell) => Some(cell),
            _ => None,
        });
        let top_row = if board.width() > 6 { board.height() - 1 } else { 0 };
        assert_eq!(top_left, Cell::new(0, top_row));
    }
}
