//! What must hold of every screen, at every size and in every language and look.

use ratatui::backend::CrosstermBackend;
use ratatui::style::{Color, Modifier};
use ratatui::{Terminal, TerminalOptions, Viewport};
use unicode_width::UnicodeWidthChar;

use super::monkey::send_random_events;
use super::snapshots::{looks_as_in_its_snapshot, rgb};
use super::test_app::TestApp;
use crate::game::SeededRng;
use crate::game::notation::Named;
use crate::play::Language;
use crate::tui::widgets::Colours;

pub(super) fn check_scene(name: &str, mut app: TestApp) {
    let app = &mut app;
    has_a_contrast_of_three_on_any_background(name, app);
    without_colour_only_dims_what_was_grey(name, app);
    reaches_a_terminal_as_it_was_drawn(name, app);
    clips_no_text_in_any_language(name, app);
    // There are too many sizes to try in every language, so the scenes share the languages out.
    app.set_language(Language::ALL[name.len() % Language::ALL.len()]);
    draws_at_small_sizes_and_a_huge_one(name, app);
    looks_as_in_its_snapshot(name, app);
    app.set_ascii();
    has_only_ascii_in_english(name, app);
    has_no_character_of_doubtful_width_in_chinese(name, app);
    send_random_events(app, &mut SeededRng::new(name.bytes().map(u64::from).sum()), 30);
}

fn has_a_contrast_of_three_on_any_background(name: &str, app: &TestApp) {
    for cell in app.frame().content {
        assert!(!cell.modifier.contains(Modifier::DIM), "{name}");
        let is_a_grid_line = cell.symbol().starts_with(|c| "·•╋─│┼┬┴├┤╭╮╰╯".contains(c));
        let backgrounds = match (cell.fg, cell.bg) {
            (Color::Reset, Color::Reset) => continue,
            (_, Color::Reset) => [0.0, 1.0],
            // The grid on wood is meant to be quiet.
            _ if is_a_grid_line || cell.symbol() == " " => continue,
            (_, own) => [luminance(own); 2],
        };
        for background in backgrounds {
            let ratio = (luminance(cell.fg) + 0.05) / (background + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 3.0, "{} on {} in {name}", cell.fg, cell.bg);
        }
    }
}

/// Relative luminance, as the Web Content Accessibility Guidelines define it.
fn luminance(colour: Color) -> f32 {
    let [red, green, blue] =
        rgb(colour).map(|level| ((f32::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn without_colour_only_dims_what_was_grey(name: &str, app: &mut TestApp) {
    let coloured = app.frame();
    app.event_loop.app.colours = Colours::None;
    let plain = app.redraw().frame();
    app.event_loop.app.colours = Colours::All;
    app.redraw();
    assert!(
        plain.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
        "{name}"
    );
    // With no colour, what is on wood has other signs. The snapshots have those.
    if coloured.content.iter().any(|cell| cell.bg != Color::Reset) {
        return;
    }
    for (plain, coloured) in plain.content.iter().zip(&coloured.content) {
        let is_grey = coloured.fg != Color::Reset && rgb(coloured.fg)[0] == rgb(coloured.fg)[1];
        let dim = if is_grey { Modifier::DIM } else { Modifier::empty() };
        assert_eq!(
            (plain.symbol(), plain.modifier),
            (coloured.symbol(), coloured.modifier | dim),
            "{name}"
        );
    }
}

/// A frame goes out as its changes from the last, which wide characters make easy to get wrong.
fn reaches_a_terminal_as_it_was_drawn(name: &str, app: &mut TestApp) {
    let area = app.frame().area;
    let size = |length: u16| length.try_into().unwrap();
    for (&before, &after) in Language::ALL.iter().zip(Language::ALL.iter().cycle().skip(1)) {
        let mut bytes = Vec::new();
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let mut terminal =
            Terminal::with_options(CrosstermBackend::new(&mut bytes), options).unwrap();
        for language in [before, after] {
            app.set_language(language);
            terminal.draw(|frame| app.event_loop.app.draw(frame)).unwrap();
        }
        drop(terminal);
        let mut emulator = vt100::Parser::new(size(area.height), size(area.width), 0);
        emulator.process(&bytes);
        let rows =
            emulator.screen().rows(0, area.width).map(|row| row.trim_end().to_owned() + "\n");
        assert_eq!(rows.collect::<String>(), app.screen(), "{name}");
    }
}

fn clips_no_text_in_any_language(name: &str, app: &mut TestApp) {
    for &language in Language::ALL {
        app.set_language(language);
        for (width, height) in [(80, 24), (120, 40), (200, 60)] {
            let clipped = app.resize(width, height).hides("too small").clipped();
            assert_eq!(clipped, [""; 0], "{name} at {width}×{height}");
        }
    }
}

fn draws_at_small_sizes_and_a_huge_one(name: &str, app: &mut TestApp) {
    // Every other size, as on a chessboard, still has every width and every height.
    let heights = |width: u16| (width % 2..=26).step_by(2).map(move |height| (width, height));
    let small = (0..=50).flat_map(heights);
    for (width, height) in small.chain([(1000, 300), (1000, 1), (1, 300)]) {
        let frame = app.resize(width, height).event_loop.terminal.backend().buffer();
        let is_blank = frame.content.iter().all(|cell| cell.symbol() == " ");
        assert!(!is_blank || width < 2 || height == 0, "{name} is blank at {width}×{height}");
    }
}

fn has_only_ascii_in_english(name: &str, app: &mut TestApp) {
    app.set_language(Language::ENGLISH);
    for (width, height) in [(20, 5), (40, 12), (60, 18), (80, 24), (120, 40), (200, 60)] {
        assert!(app.resize(width, height).screen().is_ascii(), "{name}:\n{}", app.screen());
    }
}

/// Some Chinese terminals draw these characters two columns wide, and others one.
fn has_no_character_of_doubtful_width_in_chinese(name: &str, app: &mut TestApp) {
    for language in
        [Language::from_name("zh-Hans").unwrap(), Language::from_name("zh-Hant").unwrap()]
    {
        app.set_language(language);
        let screen = app.resize(80, 24).screen();
        let doubtful: String = screen.chars().filter(|c| c.width() != c.width_cjk()).collect();
        assert_eq!(doubtful, "", "{name}");
    }
}
