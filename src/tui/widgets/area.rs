//! Areas of the screen: finding them, writing in them, and what a click on them does.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::keys::Action;

#[cfg(test)]
thread_local! {
    /// The lines that did not fit, for the tests to object to.
    pub(crate) static CLIPPED: std::cell::RefCell<Vec<String>> = const { std::cell::RefCell::new(Vec::new()) };
}

/// Widgets fill this in as they draw, so what is shown and what can be clicked cannot disagree.
#[derive(Default)]
pub(crate) struct ClickMap(Vec<(Rect, Action)>);

impl ClickMap {
    pub(crate) fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    /// An area that was added later lies on top.
    pub(crate) fn action_at(&self, position: Position) -> Option<Action> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }

    pub(crate) fn area_of(&self, wanted: Action) -> Option<Rect> {
        self.0.iter().find(|(_, action)| *action == wanted).map(|&(area, _)| area)
    }
}

/// Draws lines from the top of an area down. What does not fit is left out.
pub(crate) fn render_lines<'a>(
    lines: impl IntoIterator<Item = Line<'a>>,
    area: Rect,
    buffer: &mut Buffer,
) {
    for (row, line) in lines.into_iter().enumerate() {
        let place = row_of(area, row).intersection(buffer.area);
        #[cfg(test)]
        note_if_clipped(&line, place);
        line.render(place, buffer);
    }
}

#[cfg(test)]
pub(super) fn note_if_clipped(line: &Line, row: Rect) {
    if line.width() > row.area() as usize {
        CLIPPED.with_borrow_mut(|all| all.push(line.to_string()));
    }
}

/// A count of characters or lines as a distance on the screen.
pub(crate) fn columns(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// One row of an area. It is empty if the area has no such row.
pub(crate) fn row_of(area: Rect, row: usize) -> Rect {
    let height = u16::from(row < usize::from(area.height));
    Rect { y: area.y + columns(row).min(area.height), height, ..area }
}

/// The middle of an area, as large as `size` if there is room. Unlike `Rect::centered`, it rounds
/// the way that a centred `Line` does, so boards and their captions line up.
pub(crate) fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
