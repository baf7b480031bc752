//! Colours and characters.
//!
//! Of a terminal's own sixteen colours, too few can be read on both white and black. So these come
//! from the fixed part of the 256, and each has a contrast of at least 3:1 on either.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::game::{Mark, Variant};

const BLUE: Color = Color::Indexed(33);
const PINK: Color = Color::Indexed(169);
const GOLD: Color = Color::Indexed(136);
const GREEN: Color = Color::Indexed(29);
const RED: Color = Color::Indexed(196);
const SLATE: Color = Color::Indexed(60);
const GREY: Color = Color::Indexed(244);

pub(crate) const GRID: Style = Style::new().fg(SLATE);
pub(crate) const CURSOR: Style = Style::new().fg(GOLD).bold();
pub(crate) const GOOD: Style = Style::new().fg(GREEN);
pub(crate) const BAD: Style = Style::new().fg(RED);
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().fg(GREY);
pub(crate) const SELECTED: Style = Style::new().fg(BLUE).reversed();
/// The terminal's own text colour is the strongest on any background.
pub(crate) const STROKE: Style = Style::new().fg(Color::Reset).bold();

pub(crate) const fn of_mark(mark: Mark) -> Style {
    Style::new().fg(match mark {
        Mark::X => BLUE,
        Mark::O => PINK,
    })
}

/// One style, with the colour of another behind it.
pub(crate) fn on(ink: Style, paper: Style) -> Style {
    ink.bg(paper.fg.unwrap_or_default())
}

/// For a player's moves in a list. Black and White have no colours that suit every background.
pub(crate) fn of_moves(mark: Mark, variant: Variant) -> Style {
    if variant.has_stones() { Style::new() } else { of_mark(mark) }
}

/// How many the terminal shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colours {
    #[default]
    None,
    /// Those of an old Windows console. None of them passes for wood.
    #[cfg_attr(not(windows), expect(dead_code))]
    Sixteen,
    All,
}

/// How things are drawn, by the player's choice or the terminal's limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) ascii: bool,
    pub(crate) colours: Colours,
    /// Each mark shows the number of its move.
    pub(crate) numbers: bool,
}

impl Look {
    pub(crate) fn has_wood(self) -> bool {
        self.colours == Colours::All
    }

    /// Screens draw in full, and this takes away what the terminal cannot show.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        let has_colour = self.colours != Colours::None;
        if has_colour && !self.ascii {
            return;
        }
        for cell in &mut buffer.content {
            if !has_colour && matches!(std::mem::take(&mut cell.fg), SLATE | GREY) {
                cell.modifier.insert(Modifier::DIM);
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
        "┼" | "┬" | "┴" | "├" | "┤" | "╭" | "╮" | "╰" | "╯" => '+',
        "┏" | "┗" => '[',
        "┓" | "┛" => ']',
        "•" | "·" | "…" | "┄" => '.',
        "┆" | "░" => ':',
        "╱" => '/',
        "╲" => '\\',
        "◆" => '@',
        "◇" => '&',
        "▲" => '^',
        "▼" => 'v',
        "✓" => '+',
        "█" => '#',
        "▀" => '"',
        "▄" => '_',
        "×" => 'x',
        "►" | "›" => '>',
        "◄" | "‹" => '<',
        _ => return None,
    })
}
