//! The main menu.

use super::test_app::TestApp;
use crate::controller::Request;
use crate::play::{Opponent, Setup, Starter};
use crate::testing::rules;

#[test]
fn the_board_setting_goes_through_the_presets_to_custom() {
    let mut app = TestApp::at_menu();
    app.select("Board");
    for preset in ["4×4, four in a row", "10×10, five in a row", "15×15, five in a row"] {
        app.press("Right").shows(preset).hides("Width");
    }
    app.press("Enter")
        .shows("Custom")
        .select("Width")
        .press("Left")
        .select("In a row")
        .press("Right");
    app.choose("Play").shows("14×15, six in a row");
}

#[test]
fn a_run_shrinks_with_its_board() {
    let mut app = TestApp::at_menu();
    app.select("Board")
        .press("Left")
        .select("Width")
        .press("Right Right")
        .select("In a row")
        .press("Left");
    app.shows("5×3, five in a row").select("Width").press("Left").shows("4×3, four in a row");
}

#[test]
fn the_menu_remembers_every_choice() {
    let mut app = TestApp::at_menu();
    app.choose("Board")
        .choose("First move")
        .select("Opponent")
        .press("Left")
        .choose("Look")
        .press("Up Enter");
    let again = app.restarted(Request::OpenMenu);
    let expected = Setup {
        rules: rules(4, 4, 4),
        opponent: Opponent::Human,
        starter: Starter::Computer,
        ..Setup::default()
    };
    let settings = again.controller().settings();
    assert_eq!((settings.setup, settings.ascii), (expected, true));
    assert!(again.screen().contains("开始游戏"));
}

#[test]
fn flags_do_not_change_what_the_menu_remembers() {
    let mut app = TestApp::playing(Setup { rules: rules(9, 9, 5), ..Setup::default() }, "");
    app.press("Esc").choose("Main menu").choose("First move");
    assert_eq!(
        app.store().settings().unwrap().setup,
        Setup { starter: Starter::Computer, ..Setup::default() }
    );
}

#[test]
fn the_mouse_works_the_menu() {
    let mut app = TestApp::at_menu();
    app.click_on("Classic")
        .shows("Sliding")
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
    first.choose("Board");
    second.choose("First move");
    let expected = Setup { rules: rules(4, 4, 4), starter: Starter::Computer, ..Setup::default() };
    assert_eq!(first.store().settings().unwrap().setup, expected);
}
