//! How boards and pages fit their windows.

use std::collections::BTreeMap;

use ratatui::layout::Position;

use super::scenes::{renju, two_people, two_people_at};
use super::test_app::{TestApp, input};
use crate::controller::Request;
use crate::game::notation::Named;
use crate::game::{GameKind, Mark, Rules, Variant};
use crate::play::Language;
use crate::testing::{rules, set_up};
use crate::tui::keys::{Action, Input};
use crate::tui::widgets::{Colours, Look, as_on_the_board, look};

const IN_COLOUR: Look = Look { ascii: false, colours: Colours::All, numbers: false };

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
            let ink =
                as_on_the_board("", look::of_mark(Mark::X), Variant::Classic(rules), IN_COLOUR)
                    .style
                    .fg;
            assert!(
                target.iter().any(|&at| Some(frame[at].fg) == ink),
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
    app.resize(43, 24).shows("White to move");
    assert_eq!(app.moves(), "a1");
}

#[test]
fn a_long_page_scrolls_to_its_end_and_back() {
    let mut app = TestApp::at_menu();
    app.resize(40, 8)
        .press("? Right Right")
        .hides("1 2 3")
        .press(&"Down ".repeat(90))
        .shows("1 2 3");
    app.press("Up Up Up").hides("1 2 3");
}

#[test]
fn the_help_of_every_game_fits_80x24_down_to_its_last_sign() {
    let games = GameKind::ALL.iter().map(|&kind| two_people_at(kind));
    for setup in games.chain([two_people(Rules::GOMOKU), renju()]) {
        for &language in Language::ALL {
            let mut app = TestApp::playing(setup, "");
            app.set_language(language);
            for (key, last) in [("?", "Ctrl-C"), ("Right", "Ctrl-L"), ("Right", "1 2 3")] {
                assert_eq!(app.press(key).shows(last).clipped(), [""; 0]);
            }
        }
    }
}

#[test]
fn stones_grow_with_the_window_keep_apart_and_are_level_with_their_labels() {
    let mut app = TestApp::playing(two_people(Rules::GOMOKU), "h8 h9 i8 i9 h7 i10 a1");
    let mut sizes = Vec::new();
    for (width, height) in [(120, 40), (200, 50)] {
        let frame = app.resize(width, height).frame();
        let is_of_a_stone =
            |at: &Position| frame[*at].symbol().starts_with(|c| ('▀'..='▟').contains(&c));
        let mut stones: BTreeMap<String, usize> = BTreeMap::new();
        for at in frame.area.positions().filter(is_of_a_stone) {
            let Some(Action::Place(cell)) = app.clicks().action_at(at) else { panic!("{at}") };
            *stones.entry(cell.to_string()).or_default() += 1;
        }
        // Were any part in a neighbour's cell, the counts would differ. The last move has a sign.
        assert!(
            ["h9", "i8", "i9", "h7", "i10"].iter().all(|&cell| stones[cell] == stones["h8"]),
            "{stones:?}"
        );
        sizes.push(stones["h8"]);
        assert!(app.screen().lines().any(|line| line.contains(" 12 ") && line.contains("─╋─")));
    }
    assert!(sizes[0] < sizes[1]);
}
