//! The large marks. Each file holds one block of `|X|O|` rows for each height of cell.

use crate::game::Mark;

const BLOCKS: &str = include_str!("../../../../assets/marks.txt");
const ASCII: &str = include_str!("../../../../assets/marks-ascii.txt");

/// The heights of cell that have a picture, tallest first.
pub(super) const HEIGHTS: [u16; 8] = [15, 11, 9, 7, 5, 4, 3, 2];

/// The rows of a mark for a cell of this height. There are none if it has no picture.
pub(super) fn rows(mark: Mark, height: u16, ascii: bool) -> impl Iterator<Item = &'static str> {
    let above: u16 = HEIGHTS.into_iter().filter(|&lower| lower < height).sum();
    let count = if HEIGHTS.contains(&height) { height } else { 0 };
    let all = if ascii { ASCII } else { BLOCKS }.lines().filter(|line| !line.is_empty());
    all.skip(above.into())
        .take(count.into())
        .filter_map(move |line| line.split('|').nth(1 + mark as usize))
}
