//! Stones of more than one row, made round with the blocks that fill eighths of a character.
//!
//! Each has a whole row of text for its face, which is level with its grid line and its label.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::grid::Grid;
use super::square::put;
use crate::game::{Cell, Mark};
use crate::tui::widgets::area::columns;
use crate::tui::widgets::look::{self, Look};

/// A solid stone and a hollow one, a row at a time. Fonts have eighths only for the bottom of a
/// character, so from the face down those of a solid stone are drawn reversed, and show what is cut away.
type Picture = &'static [[&'static str; 2]];

/// A character has only two colours, so this one keeps out of the row below, which is the next stone's.
const SMALL: Picture = &[
    [" ▃▄▃ ", " ▄▄▄ "], //
    ["▝▁█▁▘", "▝▄▄▄▘"],
];
const MEDIUM: Picture = &[
    ["▂▅▆▅▂", "▗▞▀▚▖"], //
    ["█████", "█   █"],
    ["▆▃▂▃▆", "▝▚▄▞▘"],
];
const LARGE: Picture = &[
    [" ▁▄▆▆▆▄▁ ", "  ▄▄▄▄▄  "],
    ["▄███████▄", "▄▀     ▀▄"],
    ["█████████", "█       █"],
    ["▄███████▄", "▀▄     ▄▀"],
    [" ▇▄▂▂▂▄▇ ", "  ▀▀▀▀▀  "],
];

pub(super) struct LargeStone {
    pub(super) cell: Cell,
    pub(super) mark: Mark,
    pub(super) style: Style,
}

impl LargeStone {
    /// With no colour, a white stone is hollow.
    pub(super) fn draw(&self, grid: &Grid, look: Look, buffer: &mut Buffer) {
        let centre = grid.centre_of(self.cell);
        if look.ascii {
            return put(buffer, centre.x - 1, centre.y, &format!(" {} ", self.mark), self.style);
        }
        let picture = match grid.pitch().height {
            2 => SMALL,
            3 => MEDIUM,
            _ => LARGE,
        };
        let is_hollow = !look.has_wood() && self.mark == Mark::O;
        for (y, [solid, hollow]) in (centre.y - columns(picture.len() / 2)..).zip(picture) {
            let left = centre.x - columns(solid.chars().count() / 2);
            for (x, block) in (left..).zip(if is_hollow { hollow } else { solid }.chars()) {
                let is_cut_away = !is_hollow && y >= centre.y && ('▁'..='▇').contains(&block);
                let style = if is_cut_away { self.style.reversed() } else { self.style };
                put(buffer, x, y, block.encode_utf8(&mut [0; 4]), style);
            }
        }
    }

    /// Gives what has been written on its face the stone's own colour behind it.
    pub(super) fn fill_behind_signs(&self, grid: &Grid, look: Look, buffer: &mut Buffer) {
        let is_a_block = |symbol: &str| symbol.starts_with(|c| ('▀'..='▟').contains(&c));
        let face = grid.face_of(self.cell);
        let has_a_sign = face
            .positions()
            .filter_map(|at| buffer.cell(at))
            .any(|cell| !is_a_block(cell.symbol()));
        // A sign takes the bottom off a small hollow stone, so there an underline closes it.
        let is_opened =
            has_a_sign && !look.has_wood() && self.mark == Mark::O && grid.pitch().height == 2;
        for at in face.positions() {
            let Some(cell) = buffer.cell_mut(at) else { continue };
            if is_a_block(cell.symbol()) && !is_opened {
                continue;
            } else if is_a_block(cell.symbol()) {
                cell.set_char(' ');
            }
            let is_stroke = Some(cell.fg) == look::BAD.fg;
            let ink = if is_stroke { look::BAD } else { look::of_mark(self.mark.other()) };
            cell.set_style(match (look.has_wood(), self.mark) {
                (true, _) => look::on(ink, self.style).not_reversed(),
                (false, Mark::X) => Style::new().reversed(),
                (false, Mark::O) if is_opened && !look.ascii => Style::new().underlined(),
                (false, Mark::O) => Style::new(),
            });
        }
    }
}
