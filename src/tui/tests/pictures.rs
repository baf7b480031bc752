//! The pictures in the READMEs are real frames. This test fails when one is out of date, and
//! `UPDATE_PICTURES=1 cargo test pictures` draws them again.

use std::fmt::Write;
use std::fs;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::colours::rgb;
use super::scenes::LOST;
use super::test_app::TestApp;
use crate::play::{Language, Setup};
use crate::text::width;

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const BACKGROUND: &str = "#14161c";

#[test]
fn the_pictures_are_up_to_date() {
    let pictures = [
        ("game", Language::English, "b2 b1 a1 c3", "Left Down"),
        ("game-zh", Language::SimplifiedChinese, "b2 b1 a1 c3", "t"),
        ("review", Language::English, LOST, "v"),
    ];
    for (name, language, moves, keys) in pictures {
        let mut app = TestApp::playing(Setup::default(), moves);
        app.set_language(language);
        let picture = svg(&app.press(keys).frame());
        let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap().lines().eq(picture.lines()), "{path} is stale");
    }
}

fn svg(frame: &Buffer) -> String {
    let (width, height) = ((frame.area.width + 2) * WIDTH, (frame.area.height + 1) * HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='16' \
         text-anchor='middle' shape-rendering='crispEdges'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='{BACKGROUND}'/>\n"
    );
    for at in frame.area.positions().filter(|&at| frame[at].symbol() != " ") {
        let corner = ((at.x + 1) * WIDTH, at.y * HEIGHT + HEIGHT / 2);
        writeln!(svg, "{}", element(&frame[at], corner)).unwrap();
    }
    svg + "</svg>\n"
}

/// Fonts leave gaps between blocks and between lines, so those are drawn as shapes.
fn element(cell: &Cell, (x, y): (u16, u16)) -> String {
    assert!(!cell.modifier.contains(Modifier::REVERSED), "reversed cells are not drawn");
    let colour = colour(cell);
    let shape = match cell.symbol() {
        "█" => "h10v20h-10z",
        "▀" => "h10v10h-10z",
        "▄" => "m0 10h10v10h-10z",
        "─" => "m0 9h10v2h-10z",
        "│" => "m4 0h2v20h-2z",
        "┼" => "m4 0h2v9h4v2h-4v9h-2v-9h-4v-2h4z",
        "┬" => "m0 9h10v2h-4v9h-2v-9h-4z",
        "┴" => "m4 0h2v9h4v2h-10v-2h4z",
        "├" => "m4 0h2v9h4v2h-4v9h-2z",
        "┤" => "m4 0h2v20h-2v-9h-4v-2h4z",
        "╭" => "m4 9h6v2h-4v9h-2z",
        "╮" => "m0 9h6v11h-2v-9h-4z",
        "╰" => "m4 0h2v9h4v2h-6z",
        "╯" => "m4 0h2v11h-6v-2h4z",
        symbol => {
            let (x, y) = (x + width(symbol) as u16 * WIDTH / 2, y + HEIGHT * 3 / 4);
            let bold =
                if cell.modifier.contains(Modifier::BOLD) { " font-weight='bold'" } else { "" };
            let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
            return format!("<text x='{x}' y='{y}' fill='{colour}'{bold}>{symbol}</text>");
        }
    };
    format!("<path d='M{x} {y}{shape}' fill='{colour}'/>")
}

fn colour(cell: &Cell) -> String {
    let [red, green, blue] = if cell.fg == Color::Reset { [0xdd; 3] } else { rgb(cell.fg) };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
