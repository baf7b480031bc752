//! Cells, move lists and board sizes as people type them.

mod cell;
mod list;
mod token;

use unicode_normalization::UnicodeNormalization;

pub use cell::ParseCellError;
pub(crate) use cell::{Refusal, counted_from_one, read_move};
pub(crate) use list::{ListError, read_list, write_list};

/// The most bytes that one typed line may have.
pub(crate) const LONGEST_LINE: usize = 4096;

/// Text in one spelling: lower case, trimmed, and with full-width characters made ASCII.
pub(crate) fn fold(text: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let plain = text.nfkc().filter(|&c| c != BYTE_ORDER_MARK);
    plain.flat_map(char::to_lowercase).collect::<String>().trim().to_owned()
}

/// Reads `WxH` or `N` as a width and a height.
pub(crate) fn read_size(text: &str) -> Option<(usize, usize)> {
    let text = fold(text);
    let (width, height) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// A closed set of choices, each with the name that flags and files know it by.
pub(crate) trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(text: &str) -> Option<Self> {
        let text = fold(text);
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(&text))
    }
}

#[cfg(test)]
mod tests;
