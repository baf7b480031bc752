//! Rendered frames, compared with those under `tests/snapshots/`.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::scenes::scenes;
use crate::game::notation::Named;
use crate::play::Language;

/// One letter for each cell's style: its colour's initial, in capitals if reversed.
fn styles_of(frame: &Buffer) -> String {
    let letter = |cell: &Cell| {
        let letter = match cell.fg {
            Color::Reset if cell.modifier.contains(Modifier::BOLD) => '#',
            Color::Reset if cell.modifier.contains(Modifier::DIM) => '.',
            Color::Reset => ' ',
            colour => colour.to_string().to_lowercase().remove(0),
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

#[test]
fn every_screen_looks_as_it_did() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _guard = settings.bind_to_scope();

    for (name, mut app) in scenes() {
        let mut views = vec![("styles".to_owned(), styles_of(&app.frame()))];
        for &language in Language::ALL.iter().rev() {
            app.set_language(language);
            views.insert(0, (language.name().to_owned(), app.screen()));
        }
        for (width, height) in [(40, 12), (120, 40)] {
            views.push((format!("{width}x{height}"), app.resize(width, height).screen()));
        }
        app.set_ascii();
        views.push(("ASCII".to_owned(), app.resize(80, 24).screen()));
        let all: String = views.iter().map(|(title, view)| format!("== {title}\n{view}")).collect();
        insta::assert_snapshot!(name, all);
    }
}
