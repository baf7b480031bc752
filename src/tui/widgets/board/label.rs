//! What the coach writes in free cells. Each kind has a sign of its own, so none needs colour.

use ratatui::style::Style;

use crate::engine::Value;
use crate::game::Mark;
use crate::text::Text;
use crate::tui::widgets::look;

#[derive(Clone)]
pub(in crate::tui) struct Label {
    pub(in crate::tui) sign: String,
    /// Follows the sign where a cell has room.
    pub(in crate::tui) word: &'static str,
    pub(in crate::tui) style: Style,
}

impl Label {
    pub(in crate::tui) fn proven(value: Value, text: &Text) -> Self {
        let (sign, style) = match value {
            Value::Win => ("+", look::GOOD),
            Value::Draw => ("=", Style::new()),
            Value::Loss => ("-", look::BAD),
        };
        Self { sign: sign.to_owned(), word: (text.coach.value)(Some(value)), style }
    }

    /// An estimate, with 1 for the most promising cell.
    pub(in crate::tui) fn guess(rank: usize) -> Self {
        Self { sign: format!("{rank}?"), word: "", style: look::CURSOR }
    }

    pub(in crate::tui) fn worth_a_try() -> Self {
        Self { sign: "?".to_owned(), word: "", style: look::CURSOR }
    }

    pub(in crate::tui) fn advised() -> Self {
        Self { sign: "◆".to_owned(), word: "", style: look::GOOD }
    }

    /// A move of a line of play, counted from 1.
    pub(in crate::tui) fn step(number: usize, mark: Mark) -> Self {
        Self { sign: number.to_string(), word: "", style: look::of_mark(mark) }
    }

    /// Both in one cell. The number comes first, or it could run into the next cell's.
    pub(in crate::tui) fn numbered(self, step: &Self) -> Self {
        Self { sign: format!("{}{}", step.sign, self.sign), ..self }
    }

    pub(in crate::tui) fn in_full(&self) -> String {
        format!("{} {}", self.sign, self.word).trim_end().to_owned()
    }
}
