//! The parts of the panel beside a board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Canvas, columns, list, look};
use crate::game::{Cell, Game, Mark};
use crate::play::Players;
use crate::text::{Text, wrap};

/// Lines that are stacked from the top down.
pub(in crate::tui) struct Panel {
    area: Rect,
    lines: Vec<Line<'static>>,
}

impl Panel {
    pub(in crate::tui) fn new(area: Rect) -> Self {
        Self { area, lines: Vec::new() }
    }

    /// Both players, with a pointer at the one whose turn it is.
    pub(in crate::tui) fn players(&mut self, text: &Text, players: Players, game: &Game) {
        for mark in Mark::BOTH {
            let has_turn = !game.is_over() && game.to_move() == mark;
            self.lines.push(Line::from(vec![
                Span::styled(if has_turn { "► " } else { "  " }, look::CURSOR),
                Span::styled(format!("{mark} "), look::of_mark(mark)),
                Span::styled(
                    text.player(players, mark),
                    if has_turn { look::STRONG } else { Style::new() },
                ),
            ]));
        }
        self.gap();
    }

    pub(in crate::tui) fn paragraph(&mut self, words: &str, style: Style) {
        let lines = wrap(words, self.area.width.into());
        self.lines.extend(lines.into_iter().map(|line| Line::styled(line, style)));
    }

    /// A paragraph that stands apart. What there is no room for is left out whole.
    pub(in crate::tui) fn aside(&mut self, words: &str, style: Style) {
        let room = usize::from(self.area.height).saturating_sub(self.lines.len());
        let needed = wrap(words, self.area.width.into()).len();
        if needed < room {
            self.gap();
        }
        if needed <= room {
            self.paragraph(words, style);
        }
    }

    /// A blank line, unless the panel is too low to spare one.
    pub(in crate::tui) fn gap(&mut self) {
        if self.area.height > 10 {
            self.lines.push(Line::default());
        }
    }

    /// Fills the rest with numbered moves, around the last of the `shown` that are on the board.
    pub(in crate::tui) fn moves(&mut self, text: &Text, moves: &[Cell], shown: usize) {
        let room = self.area.height.saturating_sub(columns(self.lines.len() + 1));
        if moves.is_empty() || room == 0 {
            return;
        }
        self.lines.push(Line::styled(text.game.moves, look::STRONG));
        let entry = |index: usize| {
            let style = if index < shown { look::of_mark(Mark::after(index)) } else { look::FAINT };
            let (open, close) = if index + 1 == shown { ("(", ")") } else { (" ", " ") };
            let cell = moves.get(index).map(|cell| format!("{open}{cell}{close}"));
            // Each move has a number of its own, as in a review.
            let number = Span::raw(format!("{:>3}.", index + 1));
            cell.into_iter()
                .flat_map(move |cell| [number.clone(), Span::styled(format!("{cell:5}"), style)])
        };
        for pair in list::window(moves.len().div_ceil(2), shown.saturating_sub(1) / 2, room) {
            self.lines.push(entry(2 * pair).chain(entry(2 * pair + 1)).collect());
        }
    }

    pub(in crate::tui) fn draw(self, canvas: &mut Canvas) {
        canvas.lines(self.lines, self.area);
    }
}
