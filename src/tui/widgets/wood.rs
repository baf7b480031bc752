//! Black and white stones on wood. A board is first drawn in the usual colours, and then recoloured.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::board::Pictures;
use super::look::{self, Look};
use crate::game::{Mark, Variant};

/// Black and white both have a contrast of 3:1 on it.
const WOOD: Color = Color::Indexed(137);
const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const DARK_BROWN: Color = Color::Indexed(236);
const LINE: Color = Color::Indexed(239);
const NAVY: Color = Color::Indexed(19);
const DARK_RED: Color = Color::Indexed(88);
const GREEN: Color = Color::Indexed(28);
const YELLOW: Color = Color::Indexed(227);

pub(super) fn paint_wood(area: Rect, buffer: &mut Buffer) {
    for at in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[at];
        let style = on_wood(cell.style());
        cell.modifier = Modifier::empty();
        cell.set_style(style);
        if cell.symbol() == "○" {
            cell.set_char('●');
        }
    }
}

/// One sign of this game's board, as it looks there.
pub(crate) fn as_on_the_board(
    sign: &str,
    style: Style,
    variant: Variant,
    look: Look,
) -> Span<'static> {
    match variant.has_stones() && look.has_wood() {
        true => Span::styled(sign.replace('○', "●"), on_wood(style)),
        false => Span::styled(sign.to_owned(), style),
    }
}

/// A player's mark or stone, with a space on each side.
pub(super) fn sample_of(mark: Mark, variant: Variant, look: Look) -> Span<'static> {
    let sign = Pictures::of(variant, look.ascii).sign(mark);
    as_on_the_board(&format!(" {sign} "), look::of_mark(mark), variant, look)
}

fn on_wood(style: Style) -> Style {
    let ink = style.fg.unwrap_or_default();
    let paper = match style.bg {
        None | Some(Color::Reset) => WOOD,
        lit if lit == look::GOOD.fg => GREEN,
        Some(paper) => recoloured(paper),
    };
    let is_on_a_stone = paper != WOOD;
    let ink = if is_on_a_stone && Some(ink) == look::BAD.fg { ink } else { recoloured(ink) };
    Style::new().fg(ink).bg(paper).add_modifier(style.add_modifier)
}

fn recoloured(colour: Color) -> Color {
    let pairs = [
        (look::of_mark(Mark::X), BLACK),
        (look::of_mark(Mark::O), WHITE),
        (look::GRID, LINE),
        (look::FAINT, DARK_BROWN),
        (look::CURSOR, NAVY),
        (look::GOOD, YELLOW),
        (look::BAD, DARK_RED),
    ];
    pairs.into_iter().find(|(usual, _)| usual.fg == Some(colour)).map_or(BLACK, |(_, new)| new)
}
