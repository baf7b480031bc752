//! The main menu.

use std::collections::BTreeSet;

use super::scenes::with_history;
use super::test_app::TestApp;
use crate::controller::Request;
use crate::play::{Opponent, Setup, Starter};
use crate::testing::rules;

fn at_game_options() -> TestApp {
    let mut app = TestApp::at_menu();
    app.choose("Game");
    app
}

#[test]
fn the_first_screen_has_nine_rows_each_with_help_of_its_own() {
    let mut app = with_history();
    let rows = [
        "Continue", "Play", "Game", "Opponent", "Today's", "Puzzles", "History", "Settings", "Quit",
    ];
    let help_of = |row| {
        app.shows(&format!("► {row}")).press("Down").screen().lines().nth(21).map(String::from)
    };
    assert_eq!(BTreeSet::from(rows.map(help_of)).len(), rows.len());
    app.shows("► Continue     3×3, three in a row");
}

#[test]
fn the_board_setting_goes_through_the_presets_to_custom() {
    let mut app = at_game_options();
    app.hides("In a row").hides("Rule").select("Board");
    for preset in ["4×4, four in a row", "5×5, four in a row", "6×6, four in a row"] {
        app.press("Right").shows(preset).hides("Width");
    }
    app.press("Enter")
        .shows("Custom")
        .select("Width")
        .press("Right")
        .select("In a row")
        .press("Right");
    app.choose("Play").shows("7×6, six in a row");
}

#[test]
fn five_in_a_row_is_a_game_with_rules_and_no_run() {
    let mut app = at_game_options();
    app.choose("Game").shows("15×15, five in a row").shows("Opening").hides("In a row");
    app.choose("Rule").choose("Board").shows("19×19 standard");
    app.select("Game").press("Left").shows("3×3").press("Right").shows("19×19 standard");
}

#[test]
fn a_run_shrinks_with_its_board() {
    let mut app = at_game_options();
    app.select("Board").press("Left").select("Width").press("Right Right Right");
    app.select("In a row").press("Left").shows("6×3, six in a row");
    app.select("Width").press("Left").shows("4×3, four in a row");
}

#[test]
fn the_game_for_puzzles_is_not_the_one_that_play_starts() {
    let mut app = TestApp::at_menu();
    app.choose("Puzzles").choose("Game").choose("Rule").press("Esc").choose("Play").shows("3×3");
    app.restarted(Request::OpenMenu).choose("Puzzles").shows("15×15 standard");
}

#[test]
fn the_menu_remembers_every_choice() {
    let mut app = at_game_options();
    app.choose("Board").choose("First move").press("Esc").select("Opponent").press("Left");
    app.choose("Settings").choose("Look").press("Up Enter");
    let again = app.restarted(Request::OpenMenu);
    let expected = Setup {
        rules: rules(4, 4, 4),
        opponent: Opponent::Human,
        starter: Starter::Opponent,
        ..Setup::default()
    };
    let settings = again.controller().settings();
    assert_eq!((settings.setup, settings.ascii), (expected, true));
    assert!(again.screen().contains("开始游戏"));
}

#[test]
fn flags_do_not_change_what_the_menu_remembers() {
    let mut app = TestApp::playing(Setup { rules: rules(9, 9, 5), ..Setup::default() }, "");
    app.press("Esc").choose("Main menu").choose("Game").choose("First move");
    assert_eq!(
        app.store().settings().unwrap().setup,
        Setup { starter: Starter::Opponent, ..Setup::default() }
    );
}

#[test]
fn the_mouse_works_the_menu() {
    let mut app = TestApp::at_menu();
    app.click_on("›")
        .shows("Five in a row")
        .click_on("‹")
        .shows("3×3")
        .click_on("Play")
        .shows("Your move");
}

#[test]
fn esc_only_selects_quit() {
    let mut app = TestApp::at_menu();
    assert!(!app.press("Esc Esc").has_quit());
    assert!(app.press("Enter").has_quit());
}

#[test]
fn two_open_menus_keep_each_others_choices() {
    let mut first = TestApp::at_menu();
    let mut second = first.restarted(Request::OpenMenu);
    first.choose("Game").choose("Board");
    second.choose("Game").choose("First move");
    let expected = Setup { rules: rules(4, 4, 4), starter: Starter::Opponent, ..Setup::default() };
    assert_eq!(first.store().settings().unwrap().setup, expected);
}
