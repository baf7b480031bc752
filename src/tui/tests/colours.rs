//! Every screen can be read on white, on black and with no colour.

use ratatui::style::{Color, Modifier};

use super::scenes::scenes;
use super::test_app::text_of;

/// A colour's red, green and blue in xterm. Only those that no theme changes are allowed.
pub(super) fn rgb(colour: Color) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => panic!("{colour} depends on the terminal's theme"),
    }
}

/// Relative luminance, as the Web Content Accessibility Guidelines define it.
fn luminance(colour: Color) -> f32 {
    let [red, green, blue] =
        rgb(colour).map(|level| ((f32::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn everything_has_a_contrast_of_three_on_white_and_on_black() {
    for (name, app) in scenes() {
        for cell in app.frame().content {
            assert!(cell.bg == Color::Reset && !cell.modifier.contains(Modifier::DIM), "{name}");
            if cell.fg != Color::Reset {
                let own = luminance(cell.fg) + 0.05;
                assert!(own / 0.05 >= 3.0 && 1.05 / own >= 3.0, "{} in {name}", cell.fg);
            }
        }
    }
}

#[test]
fn no_color_takes_away_colour_and_only_dims_what_was_grey() {
    for (_, mut app) in scenes() {
        let coloured = app.frame();
        app.inner.has_colour = false;
        let plain = app.frame();
        assert_eq!(text_of(&plain), text_of(&coloured));
        for (plain, coloured) in plain.content.iter().zip(&coloured.content) {
            let is_grey = coloured.fg != Color::Reset && rgb(coloured.fg)[0] == rgb(coloured.fg)[1];
            let dim = if is_grey { Modifier::DIM } else { Modifier::empty() };
            assert_eq!((plain.fg, plain.modifier), (Color::Reset, coloured.modifier | dim));
        }
    }
}
