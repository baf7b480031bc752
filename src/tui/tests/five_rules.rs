//! The rules of five in a row on the screen, and records that are pasted.

use super::scenes::{BEFORE_A_FOUL, renju};
use super::test_app::TestApp;
use crate::controller::Request;
use crate::play::Setup;

#[test]
fn the_menu_offers_a_rule_and_an_opening_only_for_five_in_a_row() {
    let mut app = TestApp::at_menu();
    app.choose("Game").hides("Rule").hides("Opening").select("Game").press("Right");
    app.select("Rule").press("Right Right").shows("may not foul").select("Opening").press("Right");
    app.select("Board").press("Right").shows("19×19 renju");

    let mut app = app.restarted(Request::OpenMenu);
    assert_eq!(app.press("Enter").shows("renju").game().unwrap().moves().len(), 4);
    app.press("Esc").choose("Main menu").select("Game").press("Left Enter").hides("Rule");
    assert_eq!(app.choose("Play").shows("three in a row").moves(), "");
}

#[test]
fn a_foul_is_marked_and_refused() {
    let mut app = TestApp::playing(renju(), BEFORE_A_FOUL);
    app.press("Up")
        .shows("● × ●")
        .press("Down Enter")
        .shows("h8 is forbidden to Black: two threes");
    assert_eq!(app.moves(), BEFORE_A_FOUL);
}

#[test]
fn a_pasted_record_opens_as_its_own_game_and_leaves_the_one_in_play() {
    let mut app = TestApp::playing(Setup::default(), "");
    app.press("5").paste("(;GM[4]SZ[12]RU[4]\r;B[hh];W[ii])").shows("12×12, five in a row, renju");
    assert_eq!((app.moves().as_str(), app.store().list().games.len()), ("h5 i4", 2));
    assert_eq!(app.paste("Piskvorky 12x12, 11:11, 0\r1,1,0\r2,2,0\r1,Renju").moves(), "a12 b11");
}

#[test]
fn a_pasted_list_that_does_not_fit_3x3_is_put_on_15x15_and_that_is_said() {
    for keys in ["", "Enter Enter"] {
        let mut app = TestApp::at_menu();
        app.press(keys).paste("[Event \"?\"]\r1. h8 i9 2. j7").shows("taken to be 15×15");
        assert!(app.moves().starts_with("h8 i9 j7 "));
    }
}

#[test]
fn a_resigned_game_is_opened_for_review_and_the_computer_does_not_play_on() {
    let mut app = TestApp::at_menu();
    app.paste("1. h8 i9 2. j7 1-0").shows("No size is given").shows("Press v").shows("Black wins");
    assert_eq!(app.moves(), "h8 i9 j7");
    app.press("v").hides("lost the game").press("Right").shows("Move 3 of 3").shows("record");
}

#[test]
fn a_message_with_too_little_room_keeps_what_matters_and_shows_that_it_is_cut() {
    let mut app = TestApp::at_menu();
    app.paste("(;GM[4]SZ[20]RE[B+R];B[hh];W[hi];B[ss])").shows("White resigned").shows("Press v");
    app.shows("freestyle. For…").resize(120, 40).shows(" again.").hides("…");
}

#[test]
fn a_cell_that_is_typed_after_the_end_leaves_the_result() {
    TestApp::playing(Setup::default(), "a1 a2 b1 b2 c1").press(":c3 Enter").shows("already over");
}

#[test]
fn a_sites_record_never_goes_on_from_the_game_in_play_or_becomes_the_players_win() {
    for (text, moves, status) in [
        ("[Event \"?\"]\n1. h8 h9", "h8 h9", "Your move"),
        ("h8 h9 i8 i9 j8 a1 k8 g8 l8", "h8 h9 i8 i9 j8 a1 k8 g8 l8", "Black wins"),
    ] {
        let mut app =
            TestApp::playing(Setup { opponent: Setup::default().opponent, ..renju() }, "c3 d4");
        assert_eq!(app.paste(text).shows(status).hides("stronger").moves(), moves);
    }
}

#[test]
fn the_coach_says_when_a_block_is_in_vain_and_when_a_five_was_missed() {
    let mut app = TestApp::playing(renju(), "d8 a3 e8 a15 f8 o1 g8");
    app.press("t").shows("Whatever you play").press(":c8 Enter :o15 Enter :h8 Enter v");
    app.shows("Black could have won at once").shows("h8");
}
