//! A list with one row selected, which scrolls to keep that row in the middle.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{HighlightSpacing, List, ListState, StatefulWidget};

use super::area::{ClickMap, row_of};
use super::look;
use crate::tui::keys::Action;

/// The selected row has a pointer as well as a bar, so that it shows without colour.
pub(crate) const POINTER: &str = "► ";

/// A ratatui `List` whose rows can be clicked.
pub(crate) struct ChoiceList {
    /// `None` is a blank row, which cannot be chosen and has no index.
    rows: Vec<Option<String>>,
    selected: usize,
}

impl ChoiceList {
    pub(crate) fn new(rows: Vec<Option<String>>, selected: usize) -> Self {
        Self { rows, selected }
    }
}

impl StatefulWidget for ChoiceList {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let choices: Vec<usize> =
            (0..self.rows.len()).filter(|&row| self.rows[row].is_some()).collect();
        let selected_row = choices.get(self.selected).or(choices.last()).copied().unwrap_or(0);
        let shown = visible_rows(self.rows.len(), selected_row, area.height);
        for (index, row) in choices.into_iter().enumerate().filter(|(_, row)| shown.contains(row)) {
            clicks.add(row_of(area, row - shown.start), Action::Row(index));
        }
        let labels = self.rows.into_iter().map(|label| label.unwrap_or_else(|| " ".to_owned()));
        #[cfg(test)]
        for label in labels.clone() {
            super::area::note_if_clipped(&format!("{POINTER}{label}").into(), row_of(area, 0));
        }
        let list = List::new(labels)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(look::SELECTED);
        let mut state =
            ListState::default().with_offset(shown.start).with_selected(Some(selected_row));
        list.render(area, buffer, &mut state);
    }
}

/// The rows to show when only `height` of them fit.
pub(crate) fn visible_rows(rows: usize, selected: usize, height: u16) -> Range<usize> {
    let height = usize::from(height);
    let first = selected.saturating_sub(height / 2).min(rows.saturating_sub(height));
    first..rows.min(first + height)
}
