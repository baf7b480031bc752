//! How boards and pages fit their windows.

use ratatui::layout::Position;

use super::scenes::{renju, two_people, two_people_at};
use super::test_app::{TestApp, input};
use crate::controller::Request;
use crate::game::notation::Named;
use crate::game::{GameKind, Mark, Rules, Variant};
use crate::play::Language;
use crate::testing::{rules, set_up};
use crate::tui::keys::{Action, Input};
use crate::tui::widgets::look;

#[test]
fn every_board_fits_80x24_with_its_panel() {
    let mut app = TestApp::at_menu();
    for (width, height) in
        Rules::SIDES.flat_map(|width| Rules::SIDES.map(move |height| (width, height)))
    {
        app.request(Request::SetUp(set_up(Variant::Classic(rules(width, height, 3)), "")));
        app.shows("Your move").shows("Computer (random)");
        assert_eq!(app.clipped(), [""; 0]);
    }
}

/// Finds each mark by what changed on the screen, not by asking the layout where it is.
#[test]
fn a_click_on_a_cell_puts_the_mark_under_the_pointer() {
    let cases = [
        (3, 3, 40, 12),
        (3, 3, 80, 24),
        (4, 3, 200, 60),
        (10, 10, 80, 24),
        (7, 20, 80, 24),
        (12, 6, 120, 40),
    ];
    for (columns, rows, width, height) in cases {
        let rules = rules(columns, rows, 3);
        let mut app = TestApp::playing(two_people(rules), "");
        let window = app.resize(width, height).frame().area;
        for cell in rules.cells() {
            let target: Vec<Position> = window
                .positions()
                .filter(|&at| app.clicks().action_at(at) == Some(Action::Place(cell)))
                .collect();
            app.request(Request::NewGame);
            app.send(input(Input::Click(target[target.len() / 3])));
            assert_eq!(app.moves(), cell.to_string());
            let frame = app.frame();
            assert!(
                target.iter().any(|&at| Some(frame[at].fg) == look::of_mark(Mark::X).fg),
                "{cell}:\n{}",
                app.screen()
            );
        }
    }
}

#[test]
fn too_small_a_window_says_what_it_needs_and_keeps_the_game() {
    let mut app = TestApp::playing(two_people(rules(20, 20, 5)), "a1");
    app.resize(60, 23).shows("too small: needs 43×24, is 60×23").press("Enter");
    app.press("Esc").shows("Main menu").press("Esc");
    app.resize(43, 24).shows("O to move");
    assert_eq!(app.moves(), "a1");
}

#[test]
fn a_long_page_scrolls_to_its_end_and_back() {
    let mut app = TestApp::at_menu();
    app.resize(40, 12).press("?").hides("1 2 3").press(&"Down ".repeat(90)).shows("1 2 3");
    app.press("Up Up Up").hides("1 2 3");
}

#[test]
fn the_help_of_every_game_fits_80x24_down_to_its_last_sign() {
    let games = GameKind::ALL.iter().map(|&kind| two_people_at(kind));
    for setup in games.chain([two_people(Rules::GOMOKU), renju()]) {
        for &language in Language::ALL {
            let mut app = TestApp::playing(setup, "");
            app.set_language(language);
            assert_eq!(app.press("?").shows("Ctrl-L").shows("1 2 3").clipped(), [""; 0]);
        }
    }
}
