//! What a screen draws on. It also notes where clicks land, so the two cannot drift apart.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Look;
use crate::tui::keys::Action;

pub(in crate::tui) struct Canvas {
    area: Rect,
    /// `None` when only the places of the buttons are wanted.
    buffer: Option<Buffer>,
    buttons: Vec<(Rect, Action)>,
    /// Lines that did not fit, for the tests to object to.
    #[cfg(test)]
    pub(in crate::tui) clipped: Vec<String>,
}

impl Canvas {
    pub(in crate::tui) fn for_drawing(area: Rect) -> Self {
        Self { buffer: Some(Buffer::empty(area)), ..Self::for_pointing(area) }
    }

    pub(in crate::tui) fn for_pointing(area: Rect) -> Self {
        Self {
            area,
            buffer: None,
            buttons: Vec::new(),
            #[cfg(test)]
            clipped: Vec::new(),
        }
    }

    pub(in crate::tui) fn area(&self) -> Rect {
        self.area
    }

    pub(in crate::tui) fn widget(&mut self, widget: impl Widget, area: Rect) {
        if let Some(buffer) = &mut self.buffer {
            widget.render(area.intersection(self.area), buffer);
        }
    }

    /// Draws lines from the top of an area down. What does not fit is left out.
    pub(in crate::tui) fn lines<'a>(
        &mut self,
        lines: impl IntoIterator<Item = Line<'a>>,
        area: Rect,
    ) {
        for (row, line) in lines.into_iter().enumerate() {
            let place = row_of(area, row).intersection(self.area);
            #[cfg(test)]
            if line.width() > usize::from(place.width * place.height) {
                self.clipped.push(line.to_string());
            }
            self.widget(line, place);
        }
    }

    pub(in crate::tui) fn button(&mut self, area: Rect, action: Action) {
        self.buttons.push((area, action));
    }

    /// A button that was placed later lies on top.
    pub(in crate::tui) fn action_at(&self, position: Position) -> Option<Action> {
        self.buttons.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }

    pub(in crate::tui) fn finish(self, look: Look) -> Buffer {
        let mut buffer = self.buffer.unwrap_or_default();
        look.apply(&mut buffer);
        buffer
    }
}

/// A count of characters or lines as a distance on the screen.
pub(in crate::tui) fn columns(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// One row of an area. It is empty if the area has no such row.
pub(in crate::tui) fn row_of(area: Rect, row: usize) -> Rect {
    let height = u16::from(row < usize::from(area.height));
    Rect { y: area.y + columns(row).min(area.height), height, ..area }
}

/// The middle of an area, as large as `size` if there is room.
pub(in crate::tui) fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
