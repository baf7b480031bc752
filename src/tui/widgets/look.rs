//! Colours and characters.
//!
//! Only the six plain hues are used. Black, white and the bright colours vanish on one palette or
//! another, and many terminals turn a bold colour into its bright one.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::game::Mark;

pub(crate) const GRID: Style = Style::new().fg(Color::Blue);
pub(crate) const CURSOR: Style = Style::new().fg(Color::Yellow);
pub(crate) const GOOD: Style = Style::new().fg(Color::Green);
pub(crate) const BAD: Style = Style::new().fg(Color::Red);
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dim();
pub(crate) const SELECTED: Style = Style::new().fg(Color::Cyan).reversed();

pub(crate) const fn of_mark(mark: Mark) -> Style {
    Style::new().fg(match mark {
        Mark::X => Color::Cyan,
        Mark::O => Color::Magenta,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) ascii: bool,
    pub(crate) colour: bool,
}

impl Look {
    /// Screens draw in full, and this takes away what the terminal cannot show.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        if self.colour && !self.ascii {
            return;
        }
        for cell in &mut buffer.content {
            if !self.colour {
                cell.fg = Color::Reset;
            }
            if let Some(plain) = in_ascii(cell.symbol()).filter(|_| self.ascii) {
                cell.set_char(plain);
            }
        }
    }
}

fn in_ascii(symbol: &str) -> Option<char> {
    Some(match symbol {
        "─" | "━" => '-',
        "│" => '|',
        "┼" | "┬" | "┴" | "├" | "┤" | "╭" | "╮" | "╰" | "╯" | "┏" | "┓" | "┗" | "┛" => {
            '+'
        }
        "·" | "…" | "┄" => '.',
        "┆" | "░" => ':',
        "╱" => '/',
        "╲" => '\\',
        "•" => '+',
        "◆" => '@',
        "×" => 'x',
        "►" | "›" => '>',
        "◄" | "‹" => '<',
        _ => return None,
    })
}
