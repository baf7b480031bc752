//! Colours and characters.
//!
//! Only the six plain hues are used. Black, white and the bright colours vanish on one palette or
//! another, and many terminals turn a bold colour into its bright one.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::game::Mark;

pub(in crate::tui) const GRID: Style = Style::new().fg(Color::Blue);
pub(in crate::tui) const CURSOR: Style = Style::new().fg(Color::Yellow);
pub(in crate::tui) const GOOD: Style = Style::new().fg(Color::Green);
pub(in crate::tui) const BAD: Style = Style::new().fg(Color::Red);
pub(in crate::tui) const STRONG: Style = Style::new().bold();
pub(in crate::tui) const FAINT: Style = Style::new().dim();
pub(in crate::tui) const SELECTED: Style = Style::new().fg(Color::Cyan).reversed();

pub(in crate::tui) const fn of_mark(mark: Mark) -> Style {
    Style::new().fg(match mark {
        Mark::X => Color::Cyan,
        Mark::O => Color::Magenta,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Look {
    pub(in crate::tui) ascii: bool,
    pub(in crate::tui) colour: bool,
}

impl Look {
    /// Screens draw in full, and this takes away what the terminal cannot show.
    pub(super) fn apply(self, buffer: &mut Buffer) {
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
        "·" => '.',
        "◆" => '@',
        "×" => 'x',
        "►" | "›" => '>',
        "◄" | "‹" => '<',
        _ => return None,
    })
}
