//! The pictures of the two sides, at each size.

use crate::game::{Mark, Variant};

pub(crate) struct Pictures {
    /// For a cell of one row, by `Mark`.
    signs: [&'static str; 2],
    /// A block of `|X|O|` rows for each height, the lowest first.
    file: &'static str,
    /// The tallest first.
    pub(super) heights: &'static [u16],
}

pub(super) const MARKS: Pictures = Pictures {
    signs: ["X", "O"],
    file: include_str!("../../../../assets/marks.txt"),
    heights: &[15, 11, 9, 7, 5, 4, 3, 2],
};
const ASCII_MARKS: Pictures =
    Pictures { file: include_str!("../../../../assets/marks-ascii.txt"), ..MARKS };
/// `large_stones.rs` draws the other sizes.
const STONES: Pictures = Pictures { signs: ["●", "○"], file: "", heights: &[] };

impl Pictures {
    pub(crate) fn of(variant: Variant, ascii: bool) -> &'static Self {
        match (ascii, variant.has_stones()) {
            (true, _) => &ASCII_MARKS,
            (false, true) => &STONES,
            (false, false) => &MARKS,
        }
    }

    pub(crate) fn sign(&self, mark: Mark) -> &'static str {
        self.signs[mark as usize]
    }

    /// The largest picture that has at most this many rows.
    pub(super) fn rows(&self, mark: Mark, most: u16) -> Vec<&'static str> {
        let mut heights = self.heights.iter().filter(|&&height| height <= most);
        let Some(&height) = heights.next() else { return vec![self.sign(mark)] };
        let rows =
            self.file.lines().filter(|line| !line.is_empty()).skip(heights.sum::<u16>().into());
        rows.take(height.into()).filter_map(|line| line.split('|').nth(1 + mark as usize)).collect()
    }
}
