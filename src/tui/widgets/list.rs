//! A list with one row selected, which scrolls to keep that row in view.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Canvas, look, row_of};
use crate::text::pad;
use crate::tui::keys::Action;

/// The rows to show when only `height` of them fit.
pub(in crate::tui) fn window(rows: usize, selected: usize, height: u16) -> Range<usize> {
    let height = usize::from(height);
    let first = selected.saturating_sub(height / 2).min(rows.saturating_sub(height));
    first..rows.min(first + height)
}

/// The selected row has a pointer as well as a bar, so it shows without colour.
pub(in crate::tui) fn row(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    index: usize,
    selected: bool,
) {
    let line = if selected {
        Line::styled(pad(&format!("► {label}"), area.width.into()), look::SELECTED)
    } else {
        Line::raw(format!("  {label}"))
    };
    canvas.lines([line], area);
    canvas.button(area, Action::Row(index));
}

pub(in crate::tui) fn draw(canvas: &mut Canvas, area: Rect, labels: &[String], selected: usize) {
    for (place, index) in window(labels.len(), selected, area.height).enumerate() {
        row(canvas, row_of(area, place), &labels[index], index, index == selected);
    }
}
