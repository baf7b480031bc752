//! Labels side by side in the middle of a row, which can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::StatefulWidget;

use super::area::{ClickMap, centred, columns, render_lines};
use crate::tui::keys::Action;

pub(crate) struct ButtonRow {
    /// Each label, and what a click on it does.
    pub(crate) buttons: Vec<(Line<'static>, Option<Action>)>,
    pub(crate) gap: u16,
}

impl ButtonRow {
    pub(crate) fn width(&self) -> u16 {
        let labels = self.buttons.iter().map(|(label, _)| label.width()).sum();
        columns(labels) + self.gap * columns(self.buttons.len().saturating_sub(1))
    }
}

impl StatefulWidget for ButtonRow {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let mut x = centred(area, Size::new(self.width(), 1)).x;
        for (label, action) in self.buttons {
            let place = Rect { x, width: columns(label.width()), ..area };
            render_lines([label], place, buffer);
            if let Some(action) = action {
                clicks.add(place, action);
            }
            x = place.right() + self.gap;
        }
    }
}
