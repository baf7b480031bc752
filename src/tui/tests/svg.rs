//! Frames as an SVG picture, which moves if there are several.

use std::collections::BTreeMap;
use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::snapshots::rgb;
use crate::text::width;

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const BACKGROUND: &str = "#14161c";

/// The frames are this many milliseconds apart. A viewer that cannot animate shows the last.
pub(super) fn picture(frames: &[Buffer], milliseconds: u64) -> String {
    let area = frames[0].area;
    let (width, height) = ((area.width + 2) * WIDTH, (area.height + 1) * HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' \
         font-size='16' text-anchor='middle' shape-rendering='crispEdges'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='{BACKGROUND}'/>\n"
    );
    let (count, length) = (frames.len(), frames.len() as u64 * milliseconds);
    for ((from, until), [backs, fronts]) in drawings_by_time(frames) {
        let at_rest = if until == count { "visible" } else { "hidden" };
        write!(svg, "<g visibility='{at_rest}'>").unwrap();
        if until - from < count {
            let [from, until] = [from, until].map(|frame| frame as f32 / count as f32);
            write!(
                svg,
                "<animate attributeName='visibility' values='hidden;visible;hidden' \
                 keyTimes='0;{from:.4};{until:.4}' calcMode='discrete' dur='{length}ms' \
                 repeatCount='indefinite'/>"
            )
            .unwrap();
        }
        writeln!(svg, "{backs}{fronts}</g>").unwrap();
    }
    svg + "</svg>\n"
}

/// A cell is drawn once for as long as it stays the same. The key is its first frame and the one
/// after its last, and the value has the backgrounds and then what goes on them.
fn drawings_by_time(frames: &[Buffer]) -> BTreeMap<(usize, usize), [String; 2]> {
    let mut drawings = BTreeMap::<_, [String; 2]>::new();
    for at in frames[0].area.positions() {
        let (mut from, (x, y)) = (0, ((at.x + 1) * WIDTH, at.y * HEIGHT + HEIGHT / 2));
        for same in frames.chunk_by(|earlier, later| earlier[at] == later[at]) {
            let (cell, time) = (&same[0][at], (from, from + same.len()));
            if let Some(paper) = paper(cell) {
                let across = WIDTH * width(cell.symbol()) as u16;
                drawings.entry(time).or_default()[0] +=
                    &format!("<path d='M{x} {y}h{across}v{HEIGHT}H{x}z' fill='{paper}'/>");
            }
            if cell.symbol() != " " {
                drawings.entry(time).or_default()[1] += &element(cell, (x, y));
            }
            from = time.1;
        }
    }
    drawings
}

fn is_reversed(cell: &Cell) -> bool {
    cell.modifier.contains(Modifier::REVERSED)
}

/// `None` where the picture's own background shows.
fn paper(cell: &Cell) -> Option<String> {
    if is_reversed(cell) {
        Some(colour(cell.fg))
    } else {
        (cell.bg != Color::Reset).then(|| colour(cell.bg))
    }
}

/// Fonts leave gaps between blocks and between lines, so those are drawn as shapes.
fn element(cell: &Cell, (x, y): (u16, u16)) -> String {
    let colour = match (is_reversed(cell), cell.bg) {
        (true, Color::Reset) => BACKGROUND.to_owned(),
        (true, behind) => colour(behind),
        (false, _) => colour(cell.fg),
    };
    let eighths = ('▁'..='█').position(|block| cell.symbol().starts_with(block));
    let lower_block = eighths.map(|index| format!("m0 20h10v-{}h-10z", 2.5 * (index + 1) as f32));
    let shape = match cell.symbol() {
        _ if lower_block.is_some() => &lower_block.unwrap_or_default(),
        "▝" => "m5 0h5v10h-5z",
        "▘" => "h5v10h-5z",
        "▀" => "h10v10h-10z",
        "─" => "m0 9h10v2h-10z",
        "│" => "m4 0h2v20h-2z",
        "┼" => "m4 0h2v9h4v2h-4v9h-2v-9h-4v-2h4z",
        "╋" => "m3 0h4v8h3v4h-3v8h-4v-8h-3v-4h3z",
        "┬" => "m0 9h10v2h-4v9h-2v-9h-4z",
        "┴" => "m4 0h2v9h4v2h-10v-2h4z",
        "├" => "m4 0h2v9h4v2h-4v9h-2z",
        "┤" => "m4 0h2v20h-2v-9h-4v-2h4z",
        "╭" => "m4 9h6v2h-4v9h-2z",
        "╮" => "m0 9h6v11h-2v-9h-4z",
        "╰" => "m4 0h2v9h4v2h-6z",
        "━" => "m0 8h10v4h-10z",
        "┃" => "m3 0h4v20h-4z",
        "┏" => "m3 8h7v4h-3v8h-4z",
        "┓" => "m0 8h7v12h-4v-8h-3z",
        "┗" => "m3 0h4v8h3v4h-7z",
        "┛" => "m3 0h4v12h-7v-4h3z",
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

fn colour(colour: Color) -> String {
    let [red, green, blue] = if colour == Color::Reset { [0xdd; 3] } else { rgb(colour) };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
