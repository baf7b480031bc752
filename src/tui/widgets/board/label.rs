//! What the coach writes in free cells. Each kind has a sign of its own, so none needs colour.

use ratatui::style::Style;

use crate::engine::Value;
use crate::text::{BRANCH_SIGN, Texts};
use crate::tui::widgets::look;

#[derive(Clone)]
pub(crate) struct Label {
    pub(crate) sign: String,
    /// Follows the sign where a cell has room.
    pub(crate) word: &'static str,
    pub(crate) style: Style,
}

impl Label {
    pub(crate) fn proven(value: Value, text: Texts) -> Self {
        let style = match value {
            Value::Win => look::GOOD,
            Value::Draw => Style::new(),
            Value::Loss => look::BAD,
        };
        Self { sign: value.sign().into(), word: text.value(Some(value)), style }
    }

    /// An estimate, with A for the most promising move. A digit would pass for a key to press.
    pub(crate) fn guess(index: usize) -> Self {
        Self { sign: ('A'..).nth(index).unwrap_or('?').to_string(), word: "", style: look::CURSOR }
    }

    pub(crate) fn advised() -> Self {
        Self { sign: "◆".to_owned(), word: "", style: look::GOOD }
    }

    /// A move that has been tried here.
    pub(crate) fn branch() -> Self {
        Self { sign: BRANCH_SIGN.to_owned(), word: "", style: look::STRONG }
    }

    pub(crate) fn in_full(&self) -> String {
        format!("{} {}", self.sign, self.word).trim_end().to_owned()
    }
}
