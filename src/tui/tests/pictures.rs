//! The pictures in the docs are real frames. This test fails when one is out of date, and
//! `UPDATE_PICTURES=1 cargo test pictures` draws them again.

use std::fs;

use ratatui::buffer::Buffer;

use super::remote::hosting;
use super::scenes::{
    LOST, ULTIMATE, after, against, at_puzzle, from_menu, two_people_at, with_branches,
};
use super::svg::picture;
use super::test_app::TestApp;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{GameKind, Rules, Variant};
use crate::play::{Language, Setup};

const MILLISECONDS_A_FRAME: u64 = 60;
const FIVE_IN_A_ROW: &str = "h7 h6 g6 i7 f5 e4 j9 i8 j8 j6 i6 j5 g4 k5 h8 i5 h5 j7 g7 j4";

#[test]
fn the_pictures_in_the_readmes_are_up_to_date() {
    for (language, ending) in
        [(Language::ENGLISH, ""), (Language::from_name("zh-Hans").unwrap(), "-zh")]
    {
        let still = |setup, moves, keys| {
            let mut app = TestApp::playing(setup, moves);
            // Stones are larger, and round, where the window has room.
            if app.game().unwrap().variant().has_stones() {
                app.resize(120, 38);
            }
            app.set_language(language);
            vec![app.press(keys).frame()]
        };
        let pictures = [
            ("game", a_first_game(language)),
            ("ultimate", still(two_people_at(GameKind::Ultimate), ULTIMATE, "Left")),
            ("five", still(against(Level::Hard, Rules::GOMOKU), FIVE_IN_A_ROW, "t")),
            ("review", still(Setup::default(), LOST, "v")),
        ];
        for (name, frames) in pictures {
            check(&format!("{name}{ending}"), &frames);
        }
    }
}

#[test]
fn the_pictures_in_the_manual_are_up_to_date() {
    let screens = [
        ("history", from_menu("History", "Down")),
        ("hosting", hosting()),
        ("analysis", with_branches("< r r ]")),
        ("puzzle", after(at_puzzle(Variant::Classic(Rules::GOMOKU), 3), "t")),
    ];
    for (name, app) in screens {
        check(name, &[app.frame()]);
    }
}

fn check(name: &str, frames: &[Buffer]) {
    let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let svg = picture(frames, MILLISECONDS_A_FRAME);
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&path, &svg).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap().lines().eq(svg.lines()), "{path} is stale");
}

/// From the menu to a win.
fn a_first_game(language: Language) -> Vec<Buffer> {
    let (mut app, mut frames) = (TestApp::at_menu().timed(), Vec::new());
    app.set_language(language);
    let mut film = |app: &mut TestApp, milliseconds: u64| {
        for _ in 0..milliseconds / MILLISECONDS_A_FRAME {
            frames.push(app.frame());
            app.wait(MILLISECONDS_A_FRAME);
        }
    };
    film(&mut app, 1_500);
    for key in "Enter Enter Up Left Enter Down Down Right Right Enter".split(' ') {
        film(app.press(key), if key == "Enter" { 1_200 } else { 300 });
    }
    film(&mut app, 1_800);
    assert!(app.game().unwrap().is_over(), "{}", app.screen());
    frames
}
