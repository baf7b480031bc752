//! The game's name in large letters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::area::render_lines;
use super::look::{self, Look};
use crate::game::Mark;

const LETTERS: &str = include_str!("../../../assets/banner.txt");
const ASCII_LETTERS: &str = include_str!("../../../assets/banner-ascii.txt");
/// The columns in which the second and the third word begin.
const WORD_STARTS: [usize; 2] = [10, 23];

pub(crate) struct Banner(pub(crate) Look);

/// The three words take the colours of the marks in turn.
impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let coloured = |row: &'static str| {
            let byte_at = |column| row.char_indices().nth(column).map_or(row.len(), |(at, _)| at);
            let [second, third] = WORD_STARTS.map(byte_at);
            let words = [&row[..second], &row[second..third], &row[third..]];
            let spans = words.into_iter().zip(Mark::X.in_turn());
            spans.map(|(word, mark)| Span::styled(word, look::of_mark(mark))).collect::<Line>()
        };
        let letters = if self.0.ascii { ASCII_LETTERS } else { LETTERS };
        render_lines(letters.lines().map(coloured), area, buffer);
    }
}
