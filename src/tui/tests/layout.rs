//! What must hold of every screen at every size.

use ratatui::layout::Position;
use ratatui::style::Color;

use super::rig::{Rig, text_of};
use super::scenes::{scenes, two_people};
use crate::game::notation::Named;
use crate::game::{Game, Rules};
use crate::play::Setup;
use crate::testing::rules;
use crate::text::Language;
use crate::tui::event::Event;
use crate::tui::keys::Action;

#[test]
fn every_screen_draws_at_every_small_size_and_a_huge_one() {
    for (index, (name, mut rig)) in scenes().into_iter().enumerate() {
        rig.app.language = Language::ALL[index % Language::ALL.len()];
        let small = (0..=50).flat_map(|width| (0..=26).map(move |height| (width, height)));
        for (width, height) in small.chain([(1000, 300), (1000, 1), (1, 300)]) {
            let frame = rig.resize(width, height).app.render();
            let is_blank = frame.content.iter().all(|cell| cell.symbol() == " ");
            assert!(!is_blank || width < 2 || height == 0, "{name} is blank at {width}×{height}");
        }
    }
}

#[test]
fn no_text_is_clipped_in_any_language() {
    let mut clipped = Vec::new();
    for (name, mut rig) in scenes() {
        for &language in Language::ALL {
            rig.app.language = language;
            for (width, height) in [(80, 24), (120, 40), (200, 60)] {
                let lost = rig.resize(width, height).laid_out().clipped;
                clipped.extend(
                    lost.into_iter().map(|line| format!("{name} {width}×{height}: {line}")),
                );
                rig.hides("too small");
            }
        }
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
fn the_ascii_look_has_nothing_else() {
    for (name, mut rig) in scenes() {
        rig.app.look.ascii = true;
        for (width, height) in [(20, 5), (40, 12), (60, 18), (80, 24), (120, 40), (200, 60)] {
            assert!(rig.resize(width, height).screen().is_ascii(), "{name}:\n{}", rig.screen());
        }
    }
}

#[test]
fn no_color_takes_away_colour_and_nothing_else() {
    for (_, mut rig) in scenes() {
        let coloured = rig.app.render();
        rig.app.look.colour = false;
        let plain = rig.app.render();
        assert_eq!(text_of(&plain), text_of(&coloured));
        for (plain, coloured) in plain.content.iter().zip(&coloured.content) {
            assert_eq!(
                (plain.fg, plain.bg, plain.modifier),
                (Color::Reset, Color::Reset, coloured.modifier)
            );
        }
    }
}

#[test]
fn every_board_fits_80x24_with_its_panel() {
    let mut rig = Rig::at_menu();
    for (width, height) in
        Rules::SIDES.flat_map(|width| Rules::SIDES.map(move |height| (width, height)))
    {
        rig.app.series.change_to(Setup { rules: rules(width, height, 3), ..Setup::default() });
        rig.press("n").shows("Your move").shows("Computer (random)");
        assert_eq!(rig.laid_out().clipped, [""; 0]);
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
        let mut rig = Rig::playing(two_people(rules), "");
        let canvas = rig.resize(width, height).laid_out();
        for cell in rules.cells() {
            let target: Vec<Position> = rig
                .app
                .area()
                .positions()
                .filter(|&at| canvas.action_at(at) == Some(Action::Place(cell)))
                .collect();
            rig.app.start_from(Game::new(rules));
            rig.send(Event::Click(target[target.len() / 3]));
            assert_eq!(rig.moves(), cell.to_string());
            let frame = rig.app.render();
            assert!(
                target.iter().any(|&at| frame[at].fg == Color::Cyan),
                "{cell}:\n{}",
                rig.screen()
            );
        }
    }
}

#[test]
fn too_small_a_window_says_what_it_needs_and_keeps_the_game() {
    let mut rig = Rig::playing(two_people(rules(20, 20, 5)), "a1");
    rig.resize(60, 23).shows("too small: needs 43×24, is 60×23").press("Enter");
    rig.press("Esc").shows("Main menu").press("Esc");
    rig.resize(43, 24).shows("O to move");
    assert_eq!(rig.moves(), "a1");
}

#[test]
fn a_long_page_scrolls_to_its_end_and_back() {
    let mut rig = Rig::at_menu();
    rig.resize(40, 12).press("?").hides("Ctrl-L").press(&"Down ".repeat(60)).shows("Ctrl-L");
    rig.press("Up Up Up").hides("Ctrl-L");
}
