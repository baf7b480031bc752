//! Coming back to stored games.

use super::scenes::with_history;
use super::test_app::TestApp;
use crate::controller::Request;
use crate::play::{Outcome, Setup};

#[test]
fn continue_comes_first_after_a_restart() {
    let mut app = TestApp::at_menu();
    let moves = app.hides("Continue").press("Enter Enter").moves();
    assert_eq!(app.restarted(Request::OpenMenu).shows("► Continue").press("Enter").moves(), moves);
    assert_eq!(app.restarted(Request::Continue).shows("Your move").moves(), moves);
}

#[test]
fn resuming_nothing_opens_the_menu_and_says_so() {
    TestApp::at_menu().restarted(Request::Continue).shows("no unfinished game").shows("► Play");
}

#[test]
fn a_new_game_discards_nothing() {
    let mut app = TestApp::playing(Setup::default(), "");
    app.press("1 n 9 n n");
    let first_moves: Vec<_> = app
        .store()
        .list()
        .games
        .iter()
        .map(|game| game.record.game().moves()[0].to_string())
        .collect();
    assert_eq!(first_moves, ["c3", "a1"]);
}

#[test]
fn an_unfinished_game_carries_on_in_its_own_file() {
    let mut app = with_history().restarted(Request::OpenMenu);
    app.choose("History")
        .shows("► Unfinished")
        .press("Enter Left")
        .shows("Move 1 of 2")
        .press("Enter 9");
    let games = app.store().list().games;
    assert_eq!((games.len(), games[0].record.game().moves().len()), (3, 4));
    assert!(!games[0].record.assisted);
}

#[test]
fn playing_on_from_a_finished_game_leaves_it_and_its_result() {
    let mut app = with_history();
    app.choose("History")
        .press("Down Enter Left Left Enter 3")
        .shows("You win")
        .shows("Won 1  Drawn 0  Lost 1");
    let games = app.store().list().games;
    assert_eq!(
        games.iter().map(|game| game.record.practice).collect::<Vec<_>>(),
        [true, false, false, false]
    );
}

#[test]
fn deleting_asks_first_and_takes_the_game_out_of_everything() {
    let mut app = with_history();
    app.choose("History").click_on("Delete").shows("for good?").press("Enter");
    app.click_on("Delete").press("Esc").hides("for good?").shows("1/3");
    app.click_on("Delete").press("Right Enter").shows("1/2").hides("Unfinished");
    app.click_on("Delete").press("Right Enter Esc").hides("Continue");
    assert_eq!(
        app.controller().scores().rows().map(|(.., tally)| (tally.wins, tally.losses)).next(),
        Some((1, 0))
    );
}

#[test]
fn a_damaged_file_is_named_and_the_rest_are_listed() {
    let mut app = with_history();
    std::fs::write(app.folder.path().join("finished/torn.json"), "{").unwrap();
    app.choose("History").shows("torn.json").shows("Unfinished");
    assert_eq!(app.controller().listing().games.len(), 3);
}

#[test]
fn a_long_history_opens_on_its_latest_games_and_then_has_them_all() {
    let mut app = with_history();
    let games = app.store().list().games;
    let won = games.iter().find(|game| game.record.outcome() == Some(Outcome::Win)).unwrap().file();
    for time in 1..=300 {
        std::fs::copy(&won, app.folder.path().join(format!("finished/{time}-00000000.json")))
            .unwrap();
    }
    app.choose("History").shows("► Unfinished").press("Down").shows("2/200+");
    let wins = |app: &TestApp| app.controller().scores().rows().next().unwrap().2.wins;
    assert!(wins(&app) <= 1, "a part of the games must not pass for the scores");
    app.finish_listing().shows("2/303").hides("303+");
    assert_eq!(wins(&app), 301);
}
