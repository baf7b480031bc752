//! What a game's record keeps through undoing, pasting and restarting.

use super::scenes::{RESIGNED, against, two_people};
use super::test_app::TestApp;
use crate::controller::Request;
use crate::engine::Level;
use crate::game::Rules;
use crate::play::{Choice, Opening, Opponent, Setup};

#[test]
fn a_game_that_was_undone_to_its_start_comes_back_after_a_restart() {
    let mut app = TestApp::playing(Setup::default(), "");
    let played = app.press("1 2 3 4 u 9 8").moves();
    assert_eq!(app.press("u u u u u").moves(), "");
    let mut app = app.restarted(Request::Continue);
    assert_eq!(app.shows("redo").press("r r r r r").moves(), played);
}

fn at_a_fair_opening() -> TestApp {
    let mut app = TestApp::at_menu();
    for choice in [
        Choice::Board(Rules::GOMOKU),
        Choice::Opening(Opening::Fair),
        Choice::Opponent(Opponent::Human),
    ] {
        app.request(Request::Choose(choice));
    }
    app
}

#[test]
fn undo_stops_at_a_fair_opening_after_a_restart_too() {
    let mut app = at_a_fair_opening();
    let opening = app.choose("Play").moves();
    assert!(app.store().list().games.is_empty() && opening.split(' ').count() == 4);
    let mut app = app.press(":a1 Enter").restarted(Request::Continue);
    assert_eq!(app.press("u u u").shows("Nothing to undo").moves(), opening);
}

#[test]
fn an_opening_is_dealt_off_the_screens_thread_and_keys_wait_for_it() {
    let mut app = at_a_fair_opening();
    app.host().is_slow = true;
    let (id, job) =
        app.choose("Play").press(":a1 Enter").shows("Looking for").host().held.remove(0);
    assert!(!job.is_instant());
    app.answer(id, &job);
    assert!(app.moves().ends_with(" a1") && app.game().unwrap().moves().len() == 5);
}

#[test]
fn only_a_move_that_the_computer_made_is_called_its_own() {
    let mut app = TestApp::playing(against(Level::Easy, Rules::GOMOKU), "");
    app.paste("h8 i8").hides("Computer plays").press(":a1 Enter").shows("Computer plays");
    app.paste("o1 o2").hides("Computer plays").press("a :c1 Enter :c2 Enter g Enter");
    app.shows("Your move").hides("Computer plays");
}

#[test]
fn continue_takes_up_a_game_where_another_copy_left_it() {
    let mut app = TestApp::playing(two_people(Rules::CLASSIC), "a1");
    app.press("Esc").choose("Main menu").restarted(Request::Continue).press("2");
    assert_eq!(app.choose("Continue").press("5").moves(), "a1 b1 b2");
    assert_eq!(app.store().list().games.len(), 1);

    app.press("Esc").choose("Main menu").restarted(Request::Continue).press("3 9").shows("X wins");
    app.choose("Continue").shows("no unfinished game").hides("Continue");
}

#[test]
fn a_resigned_record_shows_its_names_comments_and_ending_as_text() {
    let mut app = TestApp::at_menu();
    app.paste(&RESIGNED.replace("Ann", "A\u{1b}[2J"))
        .shows(r"Bo wins! A\u{1b}[2J resigned.")
        .shows(r"Black  A\u{1b}[2J");
    app.press("v Right Right Right Right").shows("> Too slow.");
    let mut app = app.restarted(Request::OpenMenu);
    app.hides("Continue")
        .choose("History")
        .shows("(Bo wins)")
        .press("Enter")
        .shows(r"A\u{1b}[2J resigned.");
}
