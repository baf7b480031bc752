//! Rendered frames, compared with those under `tests/snapshots/`.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::scenes::{VANISHING, two_people, two_people_at};
use super::test_app::TestApp;
use crate::game::notation::Named;
use crate::game::{GameKind, Rules};
use crate::play::{Language, Setup};
use crate::testing::rules;
use crate::tui::widgets::Colours;

/// A colour's red, green and blue in xterm. Only those that no theme changes are allowed.
pub(super) fn rgb(colour: Color) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => panic!("{colour} depends on the terminal's theme"),
    }
}

/// One letter for each cell's style, in capitals if reversed.
fn styles_of(frame: &Buffer) -> String {
    let letter = |cell: &Cell| {
        let letter = match cell.fg {
            Color::Reset if cell.modifier.contains(Modifier::BOLD) => '#',
            Color::Reset if cell.modifier.contains(Modifier::REVERSED) => 'w',
            Color::Reset => ' ',
            colour => match rgb(colour) {
                [0, 0, 0] if cell.symbol() == " " => ' ',
                [0, 0, 0] => 'x',
                [255, 255, 255] => 'o',
                [0, 0, _] | [255, 255, _] => 'y',
                [0, _, 255] => 'b',
                [0, ..] => 'g',
                [_, 0, 0] => 'r',
                [.., 0] => 'y',
                [red, green, _] if red > green => 'm',
                [red, _, blue] if red == blue => '.',
                _ => '-',
            },
        };
        if cell.modifier.contains(Modifier::REVERSED) {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    let rows = frame.content.chunks(frame.area.width.into());
    rows.map(|row| row.iter().map(letter).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

fn assert_snapshot(name: &str, views: &[(String, String)]) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let all: String = views.iter().map(|(title, view)| format!("== {title}\n{view}")).collect();
    settings.bind(|| insta::assert_snapshot!(name, all));
}

#[test]
fn each_motion_begins_goes_on_and_ends_as_it_did() {
    let gomoku = two_people(rules(15, 15, 5));
    let motions = [
        ("motion_landing", Setup::default(), "", "5", [330, 180, 90]),
        ("motion_slide", two_people_at(GameKind::Sliding), "", ":a3-b2 Enter", [0, 60, 210]),
        ("motion_fade", two_people_at(GameKind::Vanishing), VANISHING, "4", [0, 120, 150]),
        ("motion_stroke", two_people(Rules::CLASSIC), "a1 a2 b2 b1", "9", [0, 210, 270]),
        ("motion_five", gomoku, "h8 a1 i7 a2 j6 a3 k5 b1", ":g9 Enter", [0, 210, 270]),
    ];
    for (name, setup, moves, keys, waits) in motions {
        let mut app = TestApp::playing(setup, moves).timed();
        app.press(keys);
        let frames = waits.map(|wait| app.wait(wait).screen() + &styles_of(&app.frame()));
        assert!(frames[0] != frames[1] && frames[1] != frames[2], "{name} stands still");
        assert_eq!(app.next_tick(), None, "{name} has not ended");
        let titles = ["first", "middle", "last"].map(str::to_owned);
        assert_snapshot(name, &titles.into_iter().zip(frames).collect::<Vec<_>>());
    }
}

/// The snapshot has the screen in every language, at three sizes, and in ASCII. A board of wood
/// is there with no colour too.
pub(super) fn looks_as_in_its_snapshot(name: &str, app: &mut TestApp) {
    let mut views = Vec::new();
    for &language in Language::ALL {
        app.set_language(language);
        views.push((language.name().to_owned(), app.resize(80, 24).screen()));
    }
    app.set_language(Language::ENGLISH);
    views.push(("styles".to_owned(), styles_of(&app.frame())));
    for (width, height) in [(40, 12), (120, 40)] {
        views.push((format!("{width}x{height}"), app.resize(width, height).screen()));
    }
    if app.frame().content.iter().any(|cell| cell.bg != Color::Reset) {
        app.event_loop.app.colours = Colours::None;
        views.push(("no colour".to_owned(), app.resize(80, 24).screen()));
        app.event_loop.app.colours = Colours::All;
    }
    app.set_ascii();
    views.push(("ASCII".to_owned(), app.resize(80, 24).screen()));
    assert_snapshot(name, &views);
}
