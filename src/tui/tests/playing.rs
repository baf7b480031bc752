//! Playing a game.

use super::rig::Rig;
use super::scenes::two_people;
use crate::game::Rules;
use crate::play::{Setup, Starter};
use crate::testing::{cell, rules};

fn between_two(script: &str) -> Rig {
    let mut rig = Rig::playing(two_people(Rules::CLASSIC), "");
    rig.press(script);
    rig
}

#[test]
fn two_keys_place_the_first_mark_and_the_computer_answers() {
    let mut rig = Rig::at_menu();
    rig.press("Enter Enter").shows("Computer plays").shows("Your move");
    assert!(rig.moves().starts_with("b2 ") && rig.moves().len() == 5);
}

#[test]
fn arrows_letters_digits_and_typed_cells_all_work_in_one_game() {
    let rig = between_two(
        "Up Up Left Left Enter l Space 3 :x Backspace a2 Enter :(2,2) Enter j h k l j Enter",
    );
    assert_eq!(rig.moves(), "a1 b1 c1 a2 b2 b3");
}

#[test]
fn digits_place_nothing_on_larger_boards() {
    assert_eq!(Rig::playing(two_people(rules(4, 4, 4)), "").press("5").moves(), "");
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let mut rig = between_two("5 5");
    rig.shows("b2 is taken").press(":d1 Enter").shows("d1 is off the board");
    rig.press(":0,0 Enter")
        .shows("start at 1")
        .press(":quit Enter")
        .shows("\"quit\" is not a move");
    rig.press(&format!(":{} Enter", "9".repeat(5_000))).shows("over 4 KiB");
    rig.press("Left").shows("O to move").press(":a1 Esc : Enter : Backspace").shows("O to move");
    assert_eq!((rig.moves().as_str(), rig.has_quit), ("b2", false));
}

#[test]
fn one_key_starts_a_rematch_and_the_score_runs_on() {
    let mut rig = between_two("1 4 2 5 3");
    rig.shows("X wins").press("9").shows("X wins").press("Enter").shows("X 1  Drawn 0  O 0");
    assert_eq!(rig.moves(), "");
    rig.press("1 4 2 5 9 6").shows("O wins").shows("X 1  Drawn 0  O 1");
}

#[test]
fn undo_and_redo_work_after_the_end_and_the_result_stands() {
    let mut rig = between_two("1 4 2 5 3 u");
    rig.shows("Took back c1").press("r").shows("X wins").press("r").shows("Nothing to redo");
    rig.press("u 9 6").shows("O wins").shows("Practice").shows("X 1  Drawn 0  O 0");
    rig.press("uuuuuuu").shows("Nothing to undo");
    assert_eq!((rig.moves().as_str(), rig.app.table.cursor), ("", cell("a1")));
}

#[test]
fn the_computer_repeats_itself_after_an_undo() {
    let mut rig = Rig::playing(Setup { starter: Starter::Computer, ..Setup::default() }, "a1");
    let first = rig.press("5").moves();
    assert_eq!(rig.press("u").moves(), "a1");
    assert_eq!(rig.press("5").moves(), first);
}

#[test]
fn every_command_is_within_reach_of_arrows_enter_and_esc() {
    let mut rig = between_two("Enter Esc");
    assert_eq!(rig.choose("Undo").moves(), "");
    assert_eq!(rig.press("Esc").choose("Redo").moves(), "b2");
    rig.press("Esc")
        .choose("Help")
        .shows("Ctrl-L")
        .press("Esc Esc")
        .choose("Back to the game")
        .shows("O to move");
    assert_eq!(rig.press("Esc").choose("New game").moves(), "");
    assert!(rig.press("Esc").choose("Quit").has_quit);
}

#[test]
fn the_footer_can_be_clicked() {
    let mut rig = between_two("5");
    assert_eq!(rig.click_on("u undo").moves(), "");
    rig.click_on("Esc menu").click_on("Main menu").shows("Opponent");
}

#[test]
fn a_stale_move_never_lands() {
    for interruption in ["u", "n", "u 9"] {
        let mut rig = Rig::playing(Setup::default(), "");
        rig.is_slow = true;
        rig.press("5 1");
        assert_eq!(rig.moves(), "b2", "the player cannot move for the computer");
        let (id, job) = rig.held.remove(0);
        let before = rig.press(interruption).moves();
        rig.answer(id, &job);
        assert_eq!(rig.moves(), before);
    }
}
